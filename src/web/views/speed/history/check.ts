// Checks a solve from outside by replaying it. What comes out is written afresh, so no foreign text is kept.
import type { Recording } from '../../../../game/index.ts';
import {
  applyMoves,
  countSlides,
  isSolved,
  PuzzleError,
  parseSize,
  requireSolvable,
  type Size,
  sameSize,
} from '../../../../puzzle/index.ts';
import { type Discipline, disciplineOf, isMarathonLength, isMode, sizesOf } from '../../../../scoring/discipline.ts';
import { messages } from '../../../i18n/messages/index.ts';
import { isRecord, isWhole } from '../../../platform/stored.ts';
import { readGame, type Solve, writeGame } from './solve.ts';

const text = messages.speed.problems;
/** The end of the year 9999, after which dates change their written form. */
const LAST_DATE = 253_402_300_799_999;
/** About 30 years, which a replay link can still hold. */
const LONGEST_MS = 1e12;

/** Its message is for the player. */
export class HistoryError extends Error {}

function need(condition: unknown, field: string): asserts condition {
  if (!condition) throw new HistoryError(text.field(field));
}

function checkDiscipline({ size, mode, boards }: Record<string, unknown>): Discipline {
  need(typeof size === 'string', 'size');
  need(isMode(mode), 'mode');
  need(mode !== 'marathon' || isMarathonLength(boards), 'boards');
  const discipline = disciplineOf(parseSize(size), mode, Number(boards));
  need(discipline.boards === boards, 'boards');
  return discipline;
}

function checkGame(game: unknown, size: Size): Recording {
  need(isRecord(game), 'games');
  const { board, moves, times } = game;
  need(typeof board === 'string', 'board');
  need(typeof moves === 'string', 'moves');
  need(Array.isArray(times), 'times');
  const recording = readGame({ board, moves, times });
  need(sameSize(requireSolvable(recording.start), size), 'board');
  need(recording.moves.length > 0, 'moves');
  need(times.length === recording.moves.length, 'times');
  need(
    times.every((time, index) => isWhole(time, index > 0 ? times[index - 1] : 0, LONGEST_MS)),
    'times',
  );
  return recording;
}

function replaySolve(data: Record<string, unknown>): Solve {
  const { id, at, games } = data;
  need(typeof id === 'string' && /^[\w-]{1,64}$/.test(id), 'id');
  need(isWhole(at, 0, LAST_DATE), 'at');
  const discipline = checkDiscipline(data);
  need(Array.isArray(games) && isWhole(games.length, 1, discipline.boards), 'games');
  const sizes = sizesOf(discipline);
  const recordings = games.map((game, index) => checkGame(game, sizes[index]!));
  const solved = recordings.map(({ start, moves }) => isSolved(applyMoves(start, moves)));
  need(solved.slice(0, -1).every(Boolean), 'games');

  const total = (count: (recording: Recording) => number): number =>
    recordings.reduce((sum, recording) => sum + count(recording), 0);
  const figures = {
    dnf: !solved[discipline.boards - 1],
    timeMs: total(({ times }) => times.at(-1)!),
    moves: total(({ moves }) => moves.length),
    slides: total(({ moves }) => countSlides(moves)),
  };
  for (const [field, value] of Object.entries(figures)) {
    if (data[field] !== value) throw new HistoryError(text.mismatch(field));
  }
  return { id, at, ...discipline, ...figures, games: recordings.map(writeGame) };
}

/** Throws a `HistoryError` that names the first thing wrong. */
export function checkSolve(data: unknown): Solve {
  try {
    return replaySolve(isRecord(data) ? data : {});
  } catch (error) {
    throw error instanceof PuzzleError ? new HistoryError(messages.app.fault(error.fault)) : error;
  }
}
