import type { JSX } from 'preact';
import { ApiError } from '../../api/index.ts';
import text from '../../words/compiled/standings.ts';
import { reloadScores } from '../net/ranking.ts';
import { Button } from '../ui/button.tsx';
import { type Action, useAction } from '../ui/use-action.tsx';
import type { Loaded } from '../ui/use-loaded.ts';
import './standings.css';

export function failureText(error: unknown): string {
  if (!(error instanceof ApiError && Object.hasOwn(text.failure, error.code))) return text.unreachable;
  const message = text.failure[error.code as keyof typeof text.failure];
  return typeof message === 'string' ? message : message(error.values as never);
}

/** A word while data loads, or why it did not come and a way to try again. Nothing once all is well. */
export function Waiting({ loaded: { data, error } }: { loaded: Loaded<unknown> }): JSX.Element | null {
  if (!error) return data ? null : <p class="standings-empty muted">{text.loading}</p>;
  return (
    <div class={data ? 'notice row apart' : 'standings-empty stack'}>
      <p role="alert">{failureText(error)}</p>
      <Button look="small" onClick={reloadScores}>
        {text.retry}
      </Button>
    </div>
  );
}

export const useScoresAction = (): Action => useAction(failureText);
