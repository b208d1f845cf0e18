import type { JSX } from 'preact';
import type { Params } from '../app/router.ts';

export default function ProfileView(_props: { params: Params }): JSX.Element | null {
  return null;
}
