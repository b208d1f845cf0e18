import { MAX_BOARD_TEXT, PuzzleError, parseBoard } from '../puzzle/index.ts';
import { readBoardText } from './board.ts';
import { type Entry, EntryReader, type ReadOptions } from './entries.ts';
import { attempt, isRefusal, type Reading, ReadingError } from './faults.ts';
import { boardsOfLink, isLink } from './links/index.ts';
import { movesIn, readScramble } from './moves.ts';
import { plainText } from './plain.ts';

const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;
/** Faults that any text with a title or a second board has, when it is taken for one board. */
const VAGUE = ['bad-tile', 'ragged-rows'];

/** It stops at the second refusal, since only the first is told and a long paste of junk is slow to judge. */
function firstEntries(text: string, options: ReadOptions): Entry[] {
  const reader = new EntryReader(options);
  const entries: Entry[] = [];
  let refusals = 0;
  for (const line of [...text.split(LINE_BREAK), undefined]) {
    for (const entry of line === undefined ? reader.end() : reader.push(line)) {
      entries.push(entry);
      if (entry.kind === 'refusal' && ++refusals > 1) return entries;
    }
  }
  return entries;
}

/** Reads an argument or a paste that holds one board, by the same rules as a file. The board may be unsolvable. */
export function readBoard(text: string, options: ReadOptions = {}): Reading {
  const plain = attempt(() => parseBoard(text));
  if (!isRefusal(plain)) return { board: plain, notes: [] };
  const link = isLink(text) ? attempt(() => boardsOfLink(text)) : undefined;
  if (Array.isArray(link)) {
    if (link.length > 1) throw new ReadingError({ code: 'several-boards', count: link.length });
    return { board: link[0]!, notes: [] };
  }
  if (text.length > MAX_BOARD_TEXT) throw link ?? new PuzzleError({ code: 'too-long', limit: MAX_BOARD_TEXT });
  const moves = movesIn(text);
  if (moves && text.trim().split(LINE_BREAK).length === 1) return readScramble(moves, options.size);

  const entries = firstEntries(text, options);
  const boards = entries.filter((entry) => entry.kind === 'board');
  const refusals = entries.filter((entry) => entry.kind === 'refusal');
  if (refusals.length === 0 && boards.length === 1) {
    return { board: boards[0]!.board, notes: entries.flatMap((entry) => (entry.kind === 'note' ? [entry.note] : [])) };
  }
  // A paste can have empty lines between its rows, or a scramble that wraps.
  const whole = attempt(() => (moves ? readScramble(moves, options.size) : readBoardText(plainText(text))));
  if (!isRefusal(whole)) return whole;
  if (refusals.length === 0 && boards.length > 1)
    throw new ReadingError({ code: 'several-boards', count: boards.length });
  const isOneFault = refusals.length + boards.length === 1;
  throw link ?? (isOneFault || VAGUE.includes(whole.fault.code) ? refusals[0]?.error : undefined) ?? whole;
}
