import { join } from 'node:path';
import type { Say } from '../note.ts';
import { isObject, JsonFile } from './json-file.ts';

export interface KeystrokeRecord {
  readonly name: string;
  readonly keystrokes: number;
}

interface Records {
  readonly version: 1;
  /** By size, such as `3x3`. */
  readonly records: Readonly<Record<string, KeystrokeRecord>>;
}

export type RecordFile = JsonFile<Records>;

function isRecord(value: unknown): boolean {
  if (!isObject(value)) return false;
  return typeof value.name === 'string' && Number.isSafeInteger(value.keystrokes) && Number(value.keystrokes) > 0;
}

export function recordFile(folder: string, say: Say): RecordFile {
  return new JsonFile<Records>(
    join(folder, 'records.json'),
    {
      empty: { version: 1, records: {} },
      isValid: ({ records }) => isObject(records) && Object.values(records).every(isRecord),
    },
    say,
  );
}

/** A tie is no record. */
export const beats = (keystrokes: number, held: KeystrokeRecord | undefined): boolean =>
  !held || keystrokes < held.keystrokes;

/** Saves a record, unless another game has got there first: then it gives that game's record. */
export async function claimRecord(
  file: RecordFile,
  size: string,
  claim: KeystrokeRecord,
): Promise<'saved' | 'failed' | KeystrokeRecord> {
  const before = await file.update((data) =>
    beats(claim.keystrokes, data.records[size]) ? { ...data, records: { ...data.records, [size]: claim } } : data,
  );
  if (!before) return 'failed';
  const held = before.records[size];
  return held && !beats(claim.keystrokes, held) ? held : 'saved';
}
