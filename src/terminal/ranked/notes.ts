import type { OutboxItem } from '../../api/outbox.ts';
import { type Evidence, placingOf } from '../../api/ranked/placing.ts';
import { type Delivery, logIn } from '../../api/ranked/results.ts';
import { formatTime } from '../../scoring/index.ts';
import text from '../../words/compiled/terminal-server.ts';
import { type Note, note } from '../note.ts';
import { failureText } from './failure.ts';

/** Words the server's last word on a result. `earlier` marks one that was kept from an earlier game. */
export function notesOn(delivery: Delivery, item: OutboxItem, server: string, earlier: boolean): Note[] {
  const { result } = text;
  if (delivery.state === 'kept') return [];
  if (delivery.state === 'refused') {
    return [
      note((earlier ? result.refusedLate : result.refused)({ why: failureText(delivery.error, server) }), 'notice'),
    ];
  }
  const { timeMs, moves } = delivery.answer;
  const accepted = note((earlier ? result.acceptedLate : result.accepted)({ time: formatTime(timeMs, 3), moves }));
  return delivery.late
    ? [accepted, note(result.delayed({ time: formatTime(logIn(item).times.at(-1)!, 3) }))]
    : [accepted];
}

/** Where the player stands. With no rival there is nothing to say. */
export function placingNotes(evidence: Evidence, daily: boolean): Note[] {
  const { headline, ranks } = placingOf(evidence);
  if (!ranks || headline === 'listed' || headline === 'unlisted') return [];
  const places = note(text.result.ranks({ ...ranks, named: evidence.named }));
  return headline === 'topTime' || headline === 'topMoves'
    ? [note(text.result[headline]({ daily }), 'good'), places]
    : [places];
}
