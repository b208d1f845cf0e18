import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';

export default function ClassView(): JSX.Element {
  return <h1>{app.views.class}</h1>;
}
