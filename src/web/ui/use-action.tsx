import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Alert } from './alert.tsx';

export interface Action {
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** Takes a failure back, once what it speaks of has changed. */
  dismiss(): void;
  readonly busy: boolean;
  /** Why the last run failed: as it was thrown, as words, and ready to draw. */
  readonly error: unknown;
  readonly failure: string | undefined;
  readonly problem: JSX.Element | undefined;
}

/** Something that the player asks for, which takes time and may fail. */
export function useAction(describe: (error: unknown) => string): Action {
  const state = useSignal<{ busy?: true; error?: unknown; failure?: string }>({});
  const { busy = false, error, failure } = state.value;
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (state.peek().busy) return;
    state.value = { busy: true };
    state.value = await work().then(
      () => ({}),
      (thrown) => ({ error: thrown, failure: describe(thrown) }),
    );
  }
  function dismiss(): void {
    if (state.peek().failure) state.value = {};
  }
  return { run, dismiss, busy, error, failure, problem: failure ? <Alert>{failure}</Alert> : undefined };
}
