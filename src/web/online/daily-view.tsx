import type { JSX } from 'preact';
import type { Params } from '../app/router.ts';

export default function DailyView(_props: { params: Params }): JSX.Element | null {
  return null;
}
