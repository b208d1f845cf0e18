import type { Signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Returns a function that closes the dialog that `open` holds, and acts once it has gone. Any sooner, and the
 * dialog would swallow what the action announces and take back the focus that it moves.
 */
export function useAfterClosing<T>(open: Signal<T | undefined>): (action: () => void) => void {
  const waiting = useRef<(() => void) | undefined>(undefined);
  useLayoutEffect(() => {
    const action = waiting.current;
    waiting.current = undefined;
    action?.();
  }, [open.value]);
  return (action) => {
    waiting.current = action;
    open.value = undefined;
  };
}
