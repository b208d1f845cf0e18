// slidysim's replay links. Only boards, moves and times leave this file: the name and the HTML title do not.
import {
  applyMoves,
  type Board,
  type Direction,
  parseBoard,
  parseMoves,
  requireSolvable,
  solvedBoard,
} from '../../puzzle/index.ts';
import { ReadingError } from '../faults.ts';
import { oppositeMoves } from '../moves.ts';
import { inflateText } from './inflate.ts';
import type { LinkedSolve, Replays } from './types.ts';

const LONG_FORM_ITEMS = 10;
const MAX_SOLVES = 2000;
const MAX_MOVES = 500_000;
const LONGEST_MS = 1e10;
/** The pace given to moves when not even the whole time is known. */
const UNTIMED_MOVE_MS = 300;

const damaged = (): ReadingError => new ReadingError({ code: 'damaged-link' });
const isTime = (value: unknown): value is number => typeof value === 'number' && value >= 0 && value <= LONGEST_MS;

function textOf(value: unknown): string {
  if (typeof value !== 'string') throw damaged();
  return value;
}

function solveOf(start: Board, moves: Direction[], times: unknown, statedMs: number | undefined): LinkedSolve {
  if (moves.length > MAX_MOVES) throw new ReadingError({ code: 'large-link' });
  const timed =
    Array.isArray(times) &&
    times.length === moves.length &&
    times.every((time, index) => isTime(time) && time >= (times[index - 1] ?? 0));
  const timeMs = isTime(statedMs) ? Math.round(statedMs) : undefined;
  const paceMs = timeMs === undefined ? UNTIMED_MOVE_MS : timeMs / moves.length;
  const shown = moves.map((_, index) => Math.round(timed ? times[index] : (index + 1) * paceMs));
  return { recording: { start, moves, times: shown }, timed, timeMs };
}

/** `[moves, moves a second × 1000, board, times or -1]` */
function readShortForm([movesText, speed, boardText, times]: readonly unknown[]): Replays {
  const start = requireSolvable(parseBoard(textOf(boardText)));
  const moves = parseMoves(textOf(movesText));
  applyMoves(start, moves);
  const timeMs = Array.isArray(times) && times.length > 0 ? times.at(-1) : (moves.length * 1e6) / Number(speed);
  return { kind: 'single', solves: [solveOf(start, moves, times, timeMs)] };
}

function kindOf(mode: unknown, count: number): Replays['kind'] {
  if (mode === '2-N relay') return 'relay';
  // The sizes of the boards are not in the link, and only these modes are known to keep one size.
  if (count > 1 && !/^(Standard|BLD|Marathon( \d+)?)$/.test(String(mode)))
    throw new ReadingError({ code: 'link-mode' });
  if (count === 1) return 'single';
  return String(mode).startsWith('Marathon') ? 'marathon' : 'average';
}

/** The data is `SOLUTIONS;SECONDS;…;[TIMES;TIMES]`. It holds no boards, so each is found by undoing its moves. */
function readLongForm([about, packed, , , width, height]: readonly unknown[]): Replays {
  const [lists = '', bracketed = ''] = inflateText(textOf(packed)).split(/[[\]]/, 2);
  const [solutions = [], seconds = []] = lists.split(';', 2).map((list) => list.split(',', MAX_SOLVES + 1));
  if (solutions.length > MAX_SOLVES) throw new ReadingError({ code: 'large-link' });
  const moveTimes = bracketed.split(';', MAX_SOLVES);
  const mode = (about as { gameMode?: unknown } | null)?.gameMode;
  const kind = kindOf(typeof mode === 'string' ? mode : '', solutions.length);
  if (typeof width !== 'number' || typeof height !== 'number') throw damaged();
  let total = 0;
  const solves = solutions.map((solution, index) => {
    const moves = parseMoves(solution);
    if (moves.length === 0) throw damaged();
    if ((total += moves.length) > MAX_MOVES) throw new ReadingError({ code: 'large-link' });
    const shrunk = kind === 'relay' ? index : 0;
    const goal = solvedBoard({ width: width - shrunk, height: height - shrunk });
    const times = moveTimes[index] ? moveTimes[index].split(',').map(Number) : undefined;
    const timeMs = seconds[index] ? Number(seconds[index]) * 1000 : times?.at(-1);
    return solveOf(applyMoves(goal, oppositeMoves(moves).reverse()), moves, times, timeMs);
  });
  return { kind, solves };
}

/** Reads the `r` of a link, once its percent signs are decoded. */
export function readSlidysim(payload: string): Replays {
  const json = inflateText(payload);
  let items: unknown;
  try {
    items = JSON.parse(json);
  } catch {
    throw damaged();
  }
  if (!Array.isArray(items)) throw damaged();
  return items.length < LONG_FORM_ITEMS ? readShortForm(items) : readLongForm(items);
}
