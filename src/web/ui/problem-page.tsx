import type { ComponentChildren, JSX } from 'preact';
import text from '../../words/compiled/app.ts';
import { hrefOf } from '../platform/router.ts';
import { Alert } from './alert.tsx';
import { Button } from './button.tsx';
import { Title } from './title.tsx';

interface ProblemPageProps {
  readonly title: string;
  readonly problem: string;
  /** The ways out, in place of the one back to the game. */
  readonly children?: ComponentChildren;
}

/** A whole view that says why it has nothing to show. */
export function ProblemPage({ title, problem, children }: ProblemPageProps): JSX.Element {
  return (
    <div class="card stack problem-page">
      <Title>{title}</Title>
      <Alert>{problem}</Alert>
      {children ?? <Button href={hrefOf('play')}>{text.backToGame}</Button>}
    </div>
  );
}
