import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';

export default function PuzzleView(): JSX.Element {
  return <h1>{app.views.puzzle}</h1>;
}
