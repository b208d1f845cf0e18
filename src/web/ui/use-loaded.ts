import { useLayoutEffect, useState } from 'preact/hooks';

export interface Loaded<T> {
  /** The latest answer. It stays while the next one loads, and if that fails for the same key. */
  readonly data?: T;
  /** Why the latest load failed. */
  readonly error?: unknown;
  /** Nothing has come for the present key yet, so any `data` answers an earlier one. */
  readonly stale: boolean;
}

/** Loads when `key` changes, and loads the same again when `refresh` does. An answer that comes too late is dropped. */
export function useLoaded<T>(key: string, load: () => Promise<T>, refresh?: unknown): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, 'stale'> & { key?: string }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ key, data }),
      (error) => wanted && setState((old) => ({ key, error, data: old.key === key ? old.data : undefined })),
    );
    return () => {
      wanted = false;
    };
  }, [key, refresh]);
  return { ...state, stale: state.key !== key };
}
