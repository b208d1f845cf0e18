import { useLayoutEffect, useState } from 'preact/hooks';

/** The latest result of `load`, which runs again when `inputs` change. An answer that comes too late is dropped. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | 'failed' | undefined {
  const [result, setResult] = useState<T | 'failed'>();
  useLayoutEffect(() => {
    let current = true;
    load()
      .catch(() => 'failed' as const)
      .then((loaded) => current && setResult(loaded));
    return () => {
      current = false;
    };
  }, inputs);
  return result;
}
