import type { ComponentChildren, JSX } from 'preact';
import { describeRefusal } from '../../../api/friends/refusals.ts';
import { ApiError } from '../../../api/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/class.ts';
import refusals from '../../../words/compiled/refusals.ts';
import { hrefOf } from '../../platform/router.ts';
import { Button } from '../../ui/button.tsx';
import { ProblemPage } from '../../ui/problem-page.tsx';

const GONE = ['unknown-group', 'unknown-group-code', 'unauthorized'];

export const isGone = (error: unknown): boolean => error instanceof ApiError && GONE.includes(error.code);

/** Why a class cannot be shown, and the way on. */
export function NoClass({ error, children }: { error: unknown; children?: ComponentChildren }): JSX.Element {
  const gone = isGone(error);
  // A class that is asked for by its id may well go on, without this player.
  const why = error instanceof ApiError && error.code === 'unknown-group-code' ? text.gone : refusals['unknown-group'];
  return (
    <ProblemPage title={app.views.class} problem={gone ? why : describeRefusal(error)}>
      {gone ? (
        <Button look="primary" href={hrefOf('friends')}>
          {text.typeCode}
        </Button>
      ) : (
        <Button look="primary" onClick={() => location.reload()}>
          {app.reload}
        </Button>
      )}
      {children}
    </ProblemPage>
  );
}
