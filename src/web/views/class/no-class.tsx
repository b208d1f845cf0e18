import type { ComponentChildren, JSX } from 'preact';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import { ApiError } from '../../../api/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/class.ts';
import refusals from '../../../words/compiled/refusals.ts';
import { hrefOf } from '../../platform/router.ts';

const GONE = ['unknown-group', 'unknown-group-code', 'unauthorized'];

export const isGone = (error: unknown): boolean => error instanceof ApiError && GONE.includes(error.code);

/** Why a class cannot be shown, and the way on. */
export function NoClass({ error, children }: { error: unknown; children?: ComponentChildren }): JSX.Element {
  const gone = isGone(error);
  // A class that is asked for by its id may well go on, without this player.
  const why = error instanceof ApiError && error.code === 'unknown-group-code' ? text.gone : refusals['unknown-group'];
  return (
    <div class="card stack problem-page">
      <h1>{app.views.class}</h1>
      <p class="notice error" role="alert">
        {gone ? why : describeRefusal(error)}
      </p>
      {gone ? (
        <a class="button primary" href={hrefOf('friends')}>
          {text.typeCode}
        </a>
      ) : (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {app.reload}
        </button>
      )}
      {children}
    </div>
  );
}
