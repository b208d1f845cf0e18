import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { FailureCode } from '../../api/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { codeOf } from '../net/player.ts';
import { type Remote, reloadScores } from '../net/remote.ts';

const text = messages.online;

/** Stands in for data that has not come: a word while it loads, or the cause and a way to try again. */
export function Waiting({ remote }: { remote: Remote<unknown> }): JSX.Element {
  if (!remote.failure) return <p class="online-empty muted">{text.loading}</p>;
  return (
    <div class="online-empty stack">
      <p role="alert">{text.failure(remote.failure)}</p>
      <button type="button" class="button" onClick={reloadScores}>
        {text.retry}
      </button>
    </div>
  );
}

interface Action {
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
  /** Why the last run failed, ready to draw. */
  readonly problem: JSX.Element | undefined;
}

/** Something that the player asks the server to do. */
export function useAction(): Action {
  const busy = useSignal(false);
  const failure = useSignal<FailureCode | undefined>(undefined);
  return {
    async run(work) {
      if (busy.peek()) return;
      busy.value = true;
      failure.value = undefined;
      try {
        await work();
      } catch (error) {
        failure.value = codeOf(error);
      }
      busy.value = false;
    },
    problem: failure.value && (
      <p class="notice error" role="alert">
        {text.failure(failure.value)}
      </p>
    ),
  };
}
