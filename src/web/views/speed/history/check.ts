// Checks a solve from outside by replaying it. What comes out is written afresh, so no foreign text is kept.
import * as z from 'zod/mini';
import { isPhaseDone } from '../../../../coach/speed/index.ts';
import type { Recording } from '../../../../game/index.ts';
import {
  applyMoves,
  type Board,
  isSolved,
  PuzzleError,
  parseSize,
  requireSolvable,
  type Size,
  sameSize,
} from '../../../../puzzle/index.ts';
import { disciplineOf, isMarathonLength, MODES, sizesOf } from '../../../../scoring/discipline.ts';
import text from '../../../../words/compiled/transfer.ts';
import { LONGEST_NAME } from './sessions.ts';
import { LONGEST_NOTE, phaseOf, readGame, type Solve, solveOf, type WrittenGame } from './solve.ts';

/** The end of the year 9999, after which dates change their written form. */
const LAST_DATE = 253_402_300_799_999;
/** About 30 years, which a replay link can still hold. */
const LONGEST_MS = 1e12;

/** Its message is for the player. */
export class HistoryError extends Error {}

export const wrongField = (name: string): HistoryError => new HistoryError(text.problems.field({ name }));

/** One test for the whole list, because a long history holds millions of times. */
const TIMES = z.custom<number[]>((times) => {
  if (!Array.isArray(times)) return false;
  let last = 0;
  for (const time of times) {
    if (!Number.isInteger(time) || time < last) return false;
    last = time;
  }
  return last <= LONGEST_MS;
});

const TIMES_OVER = z.optional(z.int().check(z.gte(1)));

const ID = z.string().check(z.regex(/^[\w-]{1,64}$/));
const DATE = z.int().check(z.gte(0), z.lte(LAST_DATE));
const STAMP = z.optional(z.int().check(z.gte(1), z.lte(LAST_DATE * 2)));

/** The player's own words. */
const wordsUpTo = (length: number): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(z.string().check(z.minLength(1), z.maxLength(length)));

/** What a solve has in common with its deletion. */
export const NAME = z.object({ id: ID, at: DATE, restored: TIMES_OVER });

export const SESSION = z.object({
  id: ID,
  at: DATE,
  name: wordsUpTo(LONGEST_NAME),
  into: z.optional(ID),
  deleted: z.optional(z.literal(true)),
  renamed: STAMP,
  closed: STAMP,
});

const SOLVE = z.extend(NAME, {
  carriedOn: TIMES_OVER,
  session: z.optional(ID),
  moved: STAMP,
  note: wordsUpTo(LONGEST_NOTE),
  noted: STAMP,
  size: z.string(),
  mode: z.enum(MODES),
  boards: z.int(),
  phase: z.optional(z.string()),
  timeMs: z.optional(z.int().check(z.lte(LONGEST_MS))),
  games: z.array(z.object({ board: z.string(), moves: z.string(), times: TIMES })).check(z.minLength(1)),
});

function checkGame(game: WrittenGame, size: Size | undefined): Recording {
  if (!size) throw wrongField('games');
  const recording = readGame(game);
  if (!sameSize(requireSolvable(recording.start), size)) throw wrongField('board');
  if (recording.moves.length === 0) throw wrongField('moves');
  if (recording.moves.length !== game.times.length) throw wrongField('times');
  return recording;
}

function replayGames({ size, mode, boards, phase, games, timeMs = 0, ...name }: z.infer<typeof SOLVE>): Solve {
  const discipline = disciplineOf(parseSize(size), mode, boards, phase);
  if (discipline.boards !== boards || (mode === 'marathon' && !isMarathonLength(boards))) throw wrongField('boards');
  const drilled = phaseOf(discipline);
  if (mode === 'drill' && !drilled) throw wrongField('phase');
  const isDone = (board: Board): boolean => (drilled ? isPhaseDone(drilled, board) : isSolved(board));
  const sizes = sizesOf(discipline);
  const recordings = games.map((game, index) => checkGame(game, sizes[index]));
  const solved = recordings.map(({ start, moves }) => isDone(applyMoves(start, moves)));
  if (solved.slice(0, -1).includes(false)) throw wrongField('games');
  const solve = solveOf(name, discipline, recordings, !solved[boards - 1]);
  // In slidysim a blindfold solve ends when the player says so, after the last move.
  return mode === 'blindfold' && timeMs > solve.timeMs ? { ...solve, timeMs } : solve;
}

/** Works out a solve's result from its games. Throws a `HistoryError` that names the first thing wrong. */
export function replaySolve(data: unknown): Solve {
  const parsed = SOLVE.safeParse(data);
  if (!parsed.success)
    throw wrongField(parsed.error.issues[0]!.path.findLast((key) => typeof key === 'string') ?? 'id');
  try {
    return replayGames(parsed.data);
  } catch (error) {
    throw error instanceof PuzzleError ? new HistoryError(error.message) : error;
  }
}

/** The same for a solve that states its result, which must be right. */
export function checkSolve(data: unknown): Solve {
  const solve = replaySolve(data);
  const name = (['dnf', 'timeMs', 'moves', 'slides'] as const).find((field) => (data as Solve)[field] !== solve[field]);
  if (name) throw new HistoryError(text.problems.mismatch({ name }));
  return solve;
}
