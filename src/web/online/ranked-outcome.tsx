import type { JSX } from 'preact';
import type { Ticket } from '../play/session.ts';

export default function RankedOutcome(_props: { ticket: Ticket }): JSX.Element | null {
  return null;
}
