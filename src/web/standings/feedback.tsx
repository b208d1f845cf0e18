import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { ApiError, MAX_NAME_LENGTH } from '../../api/index.ts';
import text from '../../words/compiled/standings.ts';
import { reloadScores } from '../net/ranking.ts';
import type { Loaded } from '../ui/use-loaded.ts';
import './standings.css';

/** An older server sends no figures with its errors. These are the ones that it goes by. */
const USUAL_VALUES = { seconds: 60, limit: MAX_NAME_LENGTH, minutes: 10 };

function failureText(error: unknown): string {
  if (!(error instanceof ApiError && Object.hasOwn(text.failure, error.code))) return text.unreachable;
  const message = text.failure[error.code as keyof typeof text.failure];
  return typeof message === 'string' ? message : message({ ...USUAL_VALUES, ...error.values });
}

/** A word while data loads, or why it did not come and a way to try again. Nothing once all is well. */
export function Waiting({ loaded: { data, error } }: { loaded: Loaded<unknown> }): JSX.Element | null {
  if (!error) return data ? null : <p class="standings-empty muted">{text.loading}</p>;
  return (
    <div class={data ? 'notice row apart' : 'standings-empty stack'}>
      <p role="alert">{failureText(error)}</p>
      <button type="button" class="button small" onClick={reloadScores}>
        {text.retry}
      </button>
    </div>
  );
}

export interface Action {
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
  readonly busy: boolean;
  /** Why the last run failed: as words, and ready to draw. */
  readonly failure: string | undefined;
  readonly problem: JSX.Element | undefined;
}

/** Something that the player asks the server to do. */
export function useAction(describe = failureText): Action {
  const busy = useSignal(false);
  const failure = useSignal<string | undefined>(undefined);
  return {
    async run(work) {
      if (busy.peek()) return;
      busy.value = true;
      failure.value = undefined;
      await work().catch((error) => (failure.value = describe(error)));
      busy.value = false;
    },
    busy: busy.value,
    failure: failure.value,
    problem: failure.value ? (
      <p class="notice error" role="alert">
        {failure.value}
      </p>
    ) : undefined,
  };
}
