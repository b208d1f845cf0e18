import type { JSX } from 'preact';
import { describeRefusal } from '../../api/friends/refusals.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/class.ts';
import refusals from '../../words/compiled/refusals.ts';
import { Button } from '../ui/button.tsx';
import { ProblemPage } from '../ui/problem-page.tsx';
import { CodeForm } from './code-form.tsx';
import { isGone, isRefusal } from './refusals.ts';

/** Why a class cannot be shown, and the way on. */
export function NoClass({ error }: { error: unknown }): JSX.Element {
  // A class that is asked for by its id may well go on, without this player.
  const whyGone = isRefusal(error, 'unknown-group-code') ? text.gone : refusals['unknown-group'];
  return (
    <ProblemPage title={app.views.class} problem={isGone(error) ? whyGone : describeRefusal(error)}>
      {isGone(error) ? (
        <CodeForm />
      ) : (
        <Button look="primary" onClick={() => location.reload()}>
          {app.reload}
        </Button>
      )}
    </ProblemPage>
  );
}
