import { findPhase, type Phase } from '../../../../coach/speed/index.ts';
import type { Recording } from '../../../../game/index.ts';
import { countSlides, formatBoard, formatMoves, parseBoard, parseMoves, parseSize } from '../../../../puzzle/index.ts';
import type { Discipline } from '../../../../scoring/discipline.ts';
import type { Outcome } from '../../../../scoring/index.ts';

/** All that the averages, the chart and the list need of a solve. Those that version 1 stored lack `slides`. */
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
  /** How often it was taken up again after a DNF, and brought back after a deletion: see `versions.ts`. */
  readonly carriedOn?: number | undefined;
  readonly restored?: number | undefined;
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, '0')).join('');

export const summaryOf = ({ id, at, dnf, timeMs, moves, slides }: Solve): Summary => ({
  id,
  at,
  dnf,
  timeMs,
  moves,
  slides,
});

/** The phase that a drill is for. */
export const phaseOf = ({ size, phase }: Discipline): Phase | undefined =>
  phase === undefined ? undefined : findPhase(parseSize(size), phase);

export const oldestFirst = (a: Pick<Summary, 'id' | 'at'>, b: Pick<Summary, 'id' | 'at'>): number =>
  a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);

const writeGame = ({ start, moves, times }: Recording): WrittenGame => ({
  board: formatBoard(start),
  moves: formatMoves(moves),
  times,
});

export const readGame = ({ board, moves, times }: WrittenGame): Recording => ({
  start: parseBoard(board),
  moves: parseMoves(moves),
  times,
});

export function solveOf(
  { id, at, carriedOn, restored }: Pick<Solve, 'id' | 'at' | 'carriedOn' | 'restored'>,
  discipline: Discipline,
  recordings: readonly Recording[],
  dnf: boolean,
): Solve {
  const total = (count: (recording: Recording) => number): number =>
    recordings.reduce((sum, recording) => sum + count(recording), 0);
  return {
    id,
    at,
    ...discipline,
    dnf,
    timeMs: total(({ times }) => times.at(-1)!),
    moves: total(({ moves }) => moves.length),
    slides: total(({ moves }) => countSlides(moves)),
    games: recordings.map(writeGame),
    ...(carriedOn && { carriedOn }),
    ...(restored && { restored }),
  };
}
