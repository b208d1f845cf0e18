import { useEffect, useState } from 'preact/hooks';
import type { FailureCode } from '../../api/index.ts';
import { codeOf, scoresChanged } from './player.ts';

export interface Remote<T> {
  /** The latest answer. It stays while the next one loads, so that the page does not jump. */
  readonly data?: T;
  readonly failure?: FailureCode;
  /** Whether `data` answers an earlier key. */
  readonly stale: boolean;
}

export const reloadScores = (): void => void scoresChanged.value++;

/** Loads from the server, again whenever `key` or the scores change. */
export function useRemote<T>(key: string, load: () => Promise<T>): Remote<T> {
  const [state, setState] = useState<Omit<Remote<T>, 'stale'> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ key, data }),
      (error) => wanted && setState({ key, failure: codeOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, scoresChanged.value]);
  return { ...state, stale: state.key !== key };
}

addEventListener('online', reloadScores);
