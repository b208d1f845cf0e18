import type { Delivery, Letter } from '../../api/ranked/device.ts';
import { messages } from '../messages.ts';
import { type Note, note } from '../note.ts';

/** Words the server's last word on a result. `earlier` marks one that was kept from an earlier game. */
export function notesOn(verdict: Exclude<Delivery, { state: 'kept' }>, { log }: Letter, earlier: boolean): Note[] {
  const { ranked } = messages;
  if (verdict.state === 'refused') {
    return [note((earlier ? ranked.refusedLate : ranked.refused)(verdict.error.message), 'notice')];
  }
  const { answer, late } = verdict;
  const { standing, records } = answer;
  const result = (earlier ? ranked.acceptedLate : ranked.accepted)(answer);
  const place = standing ? ` ${ranked.ranks(standing.time.rank, standing.moves.rank)}` : '';
  const praise = [records.time && ranked.worldTime, records.moves && ranked.worldMoves].filter(Boolean).join(' ');
  return [
    note(result + place),
    ...(praise ? [note(praise, 'good')] : []),
    ...(late ? [note(ranked.delayed(log.times.at(-1)!))] : []),
  ];
}
