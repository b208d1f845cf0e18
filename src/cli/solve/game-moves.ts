// The moves of a game on a known board, which may be numbered, counted, or given as the tiles to slide.
import {
  applyMoves,
  type Board,
  countSlides,
  type Direction,
  MAX_MOVES_TEXT,
  movesOfSlide,
  slideFromCell,
} from '../../puzzle/index.ts';
import { oppositeMoves, plainText, readMoves } from '../../reading/index.ts';
import { CommandError, EXIT_USAGE } from '../errors.ts';

const ORDINAL = /(?:(?:move|step) *|(?<!\w))(\d+)(?:[.):]|(?<=^ *\d+)[ \t]+(?=[^\d\s]))/gim;
const COUNT_FIRST = /^\s*(\d+)(?: *(?:moves?|steps?|slides?))?[\s:,]+(?=\S)/i;
const TILE_LIST = /^[^\p{L}\d]*\d(?:\d|[\s,;"'[\](){}]|-?>|→|-)*$/u;

function slideTiles(start: Board, text: string): Direction[] {
  let board = start;
  return text.match(/\d+/g)!.flatMap((tile, index) => {
    const slide = slideFromCell(board, board.tiles.indexOf(Number(tile)));
    if (!slide) throw new CommandError(`Move ${index + 1} is illegal: tile ${tile} is not in the gap's row or column.`);
    board = applyMoves(board, movesOfSlide(slide));
    return movesOfSlide(slide);
  });
}

/** Gives where the tiles go. `ofGap` says that written directions are those of the gap. */
export function readGameMoves(start: Board, written: string, ofGap = false): Direction[] {
  if (written.length > MAX_MOVES_TEXT) return readMoves(written);
  const plain = plainText(written);
  const isNumbered = [...plain.matchAll(ORDINAL)].every(([, number], index) => Number(number) === index + 1);
  const text = isNumbered ? plain.replace(ORDINAL, (ordinal) => ' '.repeat(ordinal.length)) : plain;
  function read(moves: string): Direction[] | Error {
    try {
      if (TILE_LIST.test(moves)) return slideTiles(start, moves);
      return ofGap ? oppositeMoves(readMoves(moves)) : readMoves(moves);
    } catch (error) {
      return error as Error;
    }
  }
  const [head = '', count] = COUNT_FIRST.exec(text) ?? [];
  const [whole, rest] = [read(text), read(text.slice(head.length).padStart(text.length))];
  const isCounted = Array.isArray(rest) && [rest.length, countSlides(rest)].includes(Number(count));
  const moves = isCounted || !TILE_LIST.test(text) ? rest : whole;
  if (moves instanceof Error) throw moves;
  // The first number of a list of tiles may be a count or a tile. If it can be either, both must mean the same.
  if (!head || (Array.isArray(whole) ? String(whole) === String(moves) : isCounted)) return moves;
  throw new CommandError(
    `It is not clear that ${count} is the number of moves after it. Give the moves alone, as in D2LU.`,
    EXIT_USAGE,
  );
}
