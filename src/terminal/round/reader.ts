import { type Board, boardRows, columnOf, homeOf, rowOf, type Size } from '../../puzzle/index.ts';
import { formatList } from '../../words/catalogue.ts';
import text from '../../words/compiled/terminal.ts';
import { isBlank, type Key } from '../input/keys.ts';

/** Counted from 1. */
interface Place {
  readonly row: number;
  readonly column: number;
}

const listed = (tiles: readonly number[]): string => formatList(tiles.map((tile) => String(tile || text.reading.gap)));

export const placeOf = (size: Size, cell: number): Place => ({
  row: rowOf(size, cell) + 1,
  column: columnOf(size, cell) + 1,
});

function whereIs(board: Board, tile: number): string {
  const { reading } = text;
  const cell = board.tiles.indexOf(tile);
  if (cell < 0) return reading.absent({ tile, highest: board.tiles.length - 1 });
  const home = homeOf(board, tile);
  const whereTo = cell === home ? reading.isHome : reading.home(placeOf(board, home));
  return `${reading.where({ tile, ...placeOf(board, cell) })} ${whereTo}`;
}

/**
 * Answers questions about the board. Its keys are punctuation, so every stray letter still brings up help,
 * and none of them waits for a key that could be a move.
 */
export class Reader {
  /** The digits typed so far, while "where is…?" is open. */
  #digits: string | undefined;
  /** The last key read, and how many times it has been repeated. */
  #run: { key: Key; repeats: number } | undefined;

  /** The answer to this key, or nothing if the key is not the reader's. */
  read(board: Board, key: Key): string[] | undefined {
    if (this.#digits !== undefined && /^\d$/.test(key)) return this.#addDigit(board, key);
    if (isBlank(key)) return this.#digits ? this.finish(board) : undefined;
    if (!['-', '|', '=', '/'].includes(key)) return undefined;
    const repeats = this.#run?.key === key ? this.#run.repeats + 1 : 0;
    const earlier = this.finish(board);
    this.#run = { key, repeats };
    return [...earlier, ...this.#answer(board, key, repeats)];
  }

  /** Makes way for another key, answering a half-typed number as it stands. */
  finish(board: Board): string[] {
    const digits = this.#digits;
    this.#digits = undefined;
    this.#run = undefined;
    return digits ? [whereIs(board, Number(digits))] : [];
  }

  #addDigit(board: Board, digit: string): string[] {
    this.#digits += digit;
    const tile = Number(this.#digits);
    const couldGoOn = tile > 0 && tile * 10 < board.tiles.length;
    return couldGoOn ? [text.reading.typeOn({ tile })] : this.finish(board);
  }

  #answer(board: Board, key: Key, repeats: number): string[] {
    const { reading } = text;
    const rows = boardRows(board);
    if (key === '=') return rows.map((tiles, row) => reading.row({ row: row + 1, tiles: listed(tiles) }));
    if (key === '-') {
      const row = (rowOf(board, board.gap) + repeats) % board.height;
      return [reading.row({ row: row + 1, tiles: listed(rows[row]!) })];
    }
    if (key === '|') {
      const column = (columnOf(board, board.gap) + repeats) % board.width;
      const tiles = rows.map((row) => row[column]!);
      return [reading.column({ column: column + 1, tiles: listed(tiles) })];
    }
    this.#digits = '';
    return [reading.which];
  }
}
