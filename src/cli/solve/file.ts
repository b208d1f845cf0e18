import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import { type Board, parseBoard } from '../../puzzle/index.ts';
import { type Entry, entriesIn, type ReadOptions, unlessRefused } from '../../reading/index.ts';
import { CommandError } from '../errors.ts';

const MOST_CHARACTERS = 20_000_000;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was refused',
};

/** The boards, if each line is one in our own notation. A lone line without rows may yet be a row of a grid. */
const plainBoards = (lines: readonly string[]): Board[] | undefined =>
  lines.length > 1 || /[/:]/.test(lines[0]!) ? unlessRefused(() => lines.map(parseBoard)) : undefined;

/** A plain list is answered as it arrives. Anything else is read whole, since later lines may change its meaning. */
export async function* entriesOfBytes(bytes: Readable, options?: ReadOptions): AsyncGenerator<Entry> {
  // Three bytes are the byte-order mark and no more.
  const chunks = pipeline(bytes, new DecodeStream({ maxBytes: 3, defaultEncoding: 'utf-8' }), () => {});
  // The last line that was answered stays, because the next may be its solution or its goal.
  let [text, answered, isPlain] = ['', 0, true];
  for await (const chunk of chunks) {
    if (chunk.includes('\0'))
      throw new Error('it is not text, or it is UTF-16 with no byte-order mark. Save it as text or CSV in UTF-8');
    text += chunk;
    if (text.length > MOST_CHARACTERS)
      throw new Error('only a plain list of boards may have over 20 million characters');
    const lines = isPlain ? text.split(/\r\n|\r(?!$)|\n/) : [];
    const unfinished = lines.pop();
    if (lines.length === 0) continue;
    const boards = plainBoards(lines);
    isPlain = boards !== undefined;
    if (!boards) continue;
    for (let at = answered ? 1 : 0; at < lines.length; at++) {
      yield { kind: 'board', line: ++answered, text: lines[at]!, board: boards[at]! };
    }
    text = `${lines.at(-1)}\n${unfinished}`;
  }
  for (const entry of entriesIn(text, options, answered || 1)) {
    if (entry.line > answered || entry.kind !== 'board') yield entry;
  }
}

export const sourceName = (path: string): string => (path === '-' ? 'standard input' : path);

/** The entries of a file, or of standard input for `-`. */
export async function* entriesOfFile(path: string, options: ReadOptions): AsyncGenerator<Entry> {
  try {
    yield* entriesOfBytes(path === '-' ? process.stdin : createReadStream(path), options);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot read ${sourceName(path)}: ${CAUSES[code] ?? message}.`);
  }
}
