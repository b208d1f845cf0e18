import { createReadStream } from 'node:fs';
import { MAX_LINK_TEXT } from '../../reading/index.ts';
import { CommandError } from '../errors.ts';

const LINE_BREAK = /\r\n|[\r\n]/;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was refused',
};

/** Windows tools write UTF-16, with or without a byte-order mark. Without one, the zero bytes give it away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      head = Buffer.concat([head, chunk]);
      if (head.length < 2) continue;
      decoder = new TextDecoder(encodingOf(head));
      yield decoder.decode(head, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : head.toString();
}

/** Splits bytes into lines as they arrive, whatever the line ending. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let unfinished = '';
  let endedInReturn = false;
  for await (const text of decode(chunks)) {
    if (text === '') continue;
    if (text.includes('\0')) throw new Error('it is not text. Save a spreadsheet as CSV first');
    const lines = (unfinished + (endedInReturn ? text.replace(/^\n/, '') : text)).split(LINE_BREAK);
    endedInReturn = text.endsWith('\r');
    // A line this long is refused anyway, so the rest of it need not be kept.
    unfinished = lines.pop()!.slice(0, MAX_LINK_TEXT + 1);
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}

export const sourceName = (path: string): string => (path === '-' ? 'standard input' : path);

/** The lines of a file, or of standard input for `-`. */
export async function* readLines(path: string): AsyncGenerator<string> {
  try {
    yield* linesOf(path === '-' ? process.stdin : createReadStream(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new CommandError(`Cannot read ${sourceName(path)}: ${CAUSES[code] ?? message}.`);
  }
}
