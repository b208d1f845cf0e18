import { useLayoutEffect } from 'preact/hooks';

/** Keeps the screen on while `wanted`. Browsers drop the lock when a tab is hidden, so it is taken again on return. */
export function useWakeLock(wanted = true): void {
  useLayoutEffect(() => {
    if (!wanted) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    function take(): void {
      release();
      // Plain HTTP has no lock, and a low battery may refuse one.
      lock = document.hidden ? undefined : navigator.wakeLock?.request('screen').catch(() => undefined);
    }
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      release();
    };
  }, [wanted]);
}
