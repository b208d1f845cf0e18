// Simon Tatham's Fifteen. Its game IDs are plain notation; this reads its saved games.
import { applySlide, type Board, parseBoard, slideFromCell, solvedBoard } from '../puzzle/index.ts';
import { type Reading, ReadingError } from './faults.ts';

/** Such as `4x4#123456789012345`, which only that program's own generator can turn into a board. */
export const TATHAM_SEED = /^\s*\d+x\d+#\S+\s*$/;
/** A name padded to eight characters, the value's length, and the value. */
const FIELD = /([A-Z]+) *:\d+:([^\v]*)/g;
export const SAVE = /^SAVEFILE:.*(\n+(?!SAVEFILE)[A-Z][A-Z ]{0,7}:\d+:.*)*/gm;

function afterMove(board: Board, move: string): Board {
  if (move === 'S') return solvedBoard(board);
  const [, column, row] = /^M(\d+),(\d+)$/.exec(move) ?? [];
  const slide = slideFromCell(board, Number(row) * board.width + Number(column));
  if (!slide) throw new ReadingError({ code: 'damaged-save' });
  return applySlide(board, slide);
}

/** The position that the game was saved in. */
export function readSave(text: string): Reading {
  const fields = [...text.matchAll(FIELD)].map(([, name, value]) => [name!, value!.trim()] as const);
  const { GAME, CPARAMS, DESC, STATEPOS } = Object.fromEntries(fields);
  if (GAME && GAME !== 'Fifteen') throw new ReadingError({ code: 'other-game' });
  if (!CPARAMS || !DESC) throw new ReadingError({ code: 'damaged-save' });
  const start = parseBoard(`${CPARAMS}:${DESC}`);
  // Moves beyond the saved position were undone.
  const made = fields.filter(([name]) => /^(MOVE|SOLVE|RESTART)$/.test(name)).slice(0, Number(STATEPOS ?? 1) - 1);
  const board = made.reduce((now, [name, move]) => (name === 'RESTART' ? start : afterMove(now, move)), start);
  return { board, notes: made.length > 0 ? [{ code: 'saved-position' }] : [] };
}
