import { findPhase, type Phase } from '../../../../coach/speed/index.ts';
import type { Recording } from '../../../../game/index.ts';
import { countSlides, formatBoard, formatMoves, parseBoard, parseMoves, parseSize } from '../../../../puzzle/index.ts';
import { type Discipline, disciplineOf, type Mode } from '../../../../scoring/discipline.ts';
import type { Outcome } from '../../../../scoring/index.ts';

/** All that the averages, the chart and the list need of a solve. Those that version 1 stored lack `slides`. */
export interface Summary extends Outcome {
  /** Random, and kept through export and import, so that a solve is never held twice. */
  readonly id: string;
  /** `Date.now()` at the first move. */
  readonly at: number;
  /** The id of the session that it was put in, unless that is the first. */
  readonly session?: string | undefined;
  readonly note?: string | undefined;
}

export const LONGEST_NOTE = 200;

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
  /** When it was last put in another session, and when its note was last changed. */
  readonly moved?: number | undefined;
  readonly noted?: number | undefined;
}

type Labels = Pick<Solve, 'session' | 'moved' | 'note' | 'noted'>;

/** The solve with these in place of its own. They come last and in one order, so that equal solves give equal JSON. */
export function labelled(solve: Solve, { session, moved, note, noted }: Labels): Solve {
  const { session: _session, moved: _moved, note: _note, noted: _noted, ...bare } = solve;
  return Object.assign(bare, session && { session }, moved && { moved }, note && { note }, noted && { noted });
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36).padStart(7, '0')).join('');

export const summaryOf = ({ id, at, dnf, timeMs, moves, slides, session, note }: Solve): Summary => ({
  id,
  at,
  dnf,
  timeMs,
  moves,
  slides,
  ...(session && { session }),
  ...(note && { note }),
});

/** `Map.groupBy`, which Safari has only from 17.4. */
export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.get(key)?.push(item) ?? groups.set(key, [item]);
  }
  return groups;
}

/** The reverse of `keyOf`. */
export function disciplineOfKey(key: string): Discipline {
  const [size, mode, last] = key.split(' ');
  return disciplineOf(parseSize(size!), mode as Mode, Number(last), last);
}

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
  { id, at, carriedOn, restored, ...labels }: Pick<Solve, 'id' | 'at' | 'carriedOn' | 'restored'> & Labels,
  discipline: Discipline,
  recordings: readonly Recording[],
  dnf: boolean,
): Solve {
  const total = (count: (recording: Recording) => number): number =>
    recordings.reduce((sum, recording) => sum + count(recording), 0);
  const solve = {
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
  return labelled(solve, labels);
}
