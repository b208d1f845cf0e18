import { once } from 'node:events';
import { printable } from '../puzzle/index.ts';

/** Writes a line of results, waiting for a slow reader so that long output never piles up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Writes a row, parted by tabs. Players' text can neither add a field nor steer the terminal. */
export const printFields = (fields: readonly string[]): Promise<void> =>
  printLine(fields.map((field) => printable(field)).join('\t'));
