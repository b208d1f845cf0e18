import type { JSX } from 'preact';
import app from '../../../words/compiled/app.ts';

export default function FriendsView(): JSX.Element {
  return <h1>{app.views.friends}</h1>;
}
