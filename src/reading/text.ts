import { MAX_BOARD_TEXT, PuzzleError, parseBoard } from '../puzzle/index.ts';
import { faultOf } from './board.ts';
import { entriesIn, type ReadOptions } from './entries.ts';
import { type Reading, ReadingError, unlessRefused } from './faults.ts';
import { boardsOfLink, isLink } from './links/index.ts';
import { movesIn, readScramble } from './moves.ts';

/** Reads an argument or a paste that holds one board, by the same rules as a file. The board may be unsolvable. */
export function readBoard(text: string, options: ReadOptions = {}): Reading {
  if (text.length > MAX_BOARD_TEXT && !isLink(text)) throw new PuzzleError({ code: 'too-long', limit: MAX_BOARD_TEXT });
  const plain = unlessRefused(() => parseBoard(text));
  if (plain) return { board: plain, notes: [] };
  // A scramble or a link may have been wrapped over several lines.
  const moves = movesIn(text);
  if (moves) return readScramble(moves, options.size);
  const isOneLink = isLink(text) && !/^[^:]*\d\s+\d|\n.*\d\s+\d/.test(text);
  const entries = isOneLink ? [] : [...entriesIn(text, options)];
  const refusal = entries.find((entry) => entry.kind === 'refusal');
  if (refusal) throw refusal.error;
  const boards = isOneLink
    ? boardsOfLink(text)
    : entries.flatMap((entry) => (entry.kind === 'board' ? entry.board : []));
  if (boards.length > 1) throw new ReadingError({ code: 'several-boards', count: boards.length });
  if (!boards[0]) throw faultOf(text);
  return { board: boards[0], notes: entries.flatMap((entry) => (entry.kind === 'note' ? entry.note : [])) };
}
