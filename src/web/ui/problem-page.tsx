import type { JSX } from 'preact';
import text from '../../words/compiled/app.ts';
import { hrefOf } from '../platform/router.ts';

/** A whole view that says why it has nothing to show, with a way out. */
export function ProblemPage({ title, problem }: { title: string; problem: string }): JSX.Element {
  return (
    <div class="card stack problem-page">
      <h1>{title}</h1>
      <p class="notice error" role="alert">
        {problem}
      </p>
      <a class="button" href={hrefOf('play')}>
        {text.backToGame}
      </a>
    </div>
  );
}
