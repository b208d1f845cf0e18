import type { JSX } from 'preact';
import type { Params } from '../app/router.ts';

export default function ReviewView(_props: { params: Params }): JSX.Element | null {
  return null;
}
