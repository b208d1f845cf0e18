import { formatSize, type Size } from '../puzzle/index.ts';
import text from '../words/compiled/terminal.ts';
import type { Face } from './face.ts';
import { note } from './note.ts';
import type { Round } from './round/round.ts';
import { beats, claimRecord, type RecordFile } from './storage/records.ts';

export async function recordHeading(file: RecordFile, size: Size): Promise<string> {
  const data = await file.read();
  if (!data) return text.record.unknown;
  const sizeName = formatSize(size);
  const held = data.records[sizeName];
  return held ? text.record.holder({ ...held, size: sizeName }) : text.record.none({ size: sizeName });
}

/** Compares a solved game with the record, and saves it if it is better. A name given already is not asked again. */
export async function offerRecord(face: Face, file: RecordFile, round: Round, givenName?: string): Promise<void> {
  const { record } = text;
  const { keystrokes } = round;
  const size = formatSize(round.board);
  // Read afresh, because another game may have finished since this one began.
  const data = await file.read();
  if (!data) return;
  const held = data.records[size];
  if (held && !beats(keystrokes, held)) {
    face.say(note(held.keystrokes === keystrokes ? record.tied(held) : record.stands(held)));
    return;
  }
  face.say(note(record.beaten, 'good'));
  const name = givenName ?? (await face.ask(record.askName)) ?? record.anonymous;
  const outcome = await claimRecord(file, size, { name, keystrokes });
  if (outcome === 'saved') face.say(note(record.saved({ name, keystrokes })));
  else if (outcome !== 'failed') face.say(note(record.overtaken(outcome)));
}
