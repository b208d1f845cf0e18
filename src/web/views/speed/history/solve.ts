import { type Recording, recordingOf } from '../../../../game/index.ts';
import { formatBoard, formatMoves, parseBoard, parseMoves } from '../../../../puzzle/index.ts';
import type { Discipline } from '../../../../scoring/discipline.ts';
import type { Outcome } from '../../../../scoring/index.ts';
import { type Run, totalsOf } from '../run.ts';

/** All that the averages, the chart and the list need of a solve. */
export interface Summary extends Outcome {
  /** Random, and kept through export and import, so that a solve is never held twice. */
  readonly id: string;
  /** `Date.now()` at the first move. */
  readonly at: number;
}

/** A recording in notation. */
export interface WrittenGame {
  readonly board: string;
  readonly moves: string;
  readonly times: readonly number[];
}

/** A run that has ended, as it is stored and exported. A DNF's figures are those at its last move. */
export interface Solve extends Summary, Discipline {
  readonly slides: number;
  /** A game for each board on which a move was made. */
  readonly games: readonly WrittenGame[];
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, '0')).join('');

export const summaryOf = ({ id, at, dnf, timeMs, moves }: Summary): Summary => ({ id, at, dnf, timeMs, moves });

export const oldestFirst = (a: Pick<Summary, 'id' | 'at'>, b: Pick<Summary, 'id' | 'at'>): number =>
  a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);

export const writeGame = ({ start, moves, times }: Recording): WrittenGame => ({
  board: formatBoard(start),
  moves: formatMoves(moves),
  times,
});

export const readGame = ({ board, moves, times }: WrittenGame): Recording => ({
  start: parseBoard(board),
  moves: parseMoves(moves),
  times,
});

export function solveOf(run: Run, discipline: Discipline, { id, at }: Pick<Summary, 'id' | 'at'>): Solve {
  const games = [...run.earlier, run.game].filter(({ moves }) => moves > 0).map((game) => writeGame(recordingOf(game)));
  return { id, at, ...discipline, dnf: run.status !== 'solved', ...totalsOf(run), games };
}
