import { printable } from '../puzzle/index.ts';
import type { Note } from './note.ts';

export function print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printNote({ text, tone }: Note): void {
  print([text], tone === 'error' ? process.stderr : process.stdout);
}
