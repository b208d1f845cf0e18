import { once } from 'node:events';

/** Writes a line of results, waiting for a slow reader so that long output never piles up in memory. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
