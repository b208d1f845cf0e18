import type { JSX } from 'preact';
import type { Params } from '../app/router.ts';

export default function SolveView(_props: { params: Params }): JSX.Element | null {
  return null;
}
