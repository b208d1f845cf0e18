import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { describeRefusal } from '../../../api/friends/refusals.ts';

interface Request {
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
  readonly busy: boolean;
  /** Why the last run failed: as words, and ready to draw. */
  readonly refusal: string | undefined;
  readonly problem: JSX.Element | undefined;
}

/** Its message is for the player. */
export class Refusal extends Error {}

export function useRequest(): Request {
  const busy = useSignal(false);
  const refusal = useSignal<string | undefined>(undefined);
  return {
    async run(work) {
      if (busy.peek()) return;
      busy.value = true;
      refusal.value = undefined;
      await work().catch(
        (error) => (refusal.value = error instanceof Refusal ? error.message : describeRefusal(error)),
      );
      busy.value = false;
    },
    busy: busy.value,
    refusal: refusal.value,
    problem: refusal.value ? (
      <p class="notice error" role="alert">
        {refusal.value}
      </p>
    ) : undefined,
  };
}
