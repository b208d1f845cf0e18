import { useLayoutEffect, useRef } from 'preact/hooks';

type Wait = number | false | undefined;

/** The timer runs while `ms` is a number, starts afresh when that or a key changes, and calls the latest `run`. */
function useTimer(repeats: boolean, run: () => unknown, ms: Wait, keys: unknown[]): void {
  const latest = useRef(run);
  latest.current = run;
  useLayoutEffect(() => {
    if (typeof ms !== 'number') return undefined;
    const timer = (repeats ? setInterval : setTimeout)(() => latest.current(), ms);
    return () => (repeats ? clearInterval : clearTimeout)(timer);
  }, [ms, ...keys]);
}

export const useTimeout = (run: () => unknown, ms: Wait, ...keys: unknown[]): void => useTimer(false, run, ms, keys);
export const useInterval = (run: () => unknown, ms: Wait): void => useTimer(true, run, ms, []);
