// An attempt with no clock may take an hour, so it waits for its player: one for each size and metric.
import { type Discipline, keyOf } from '../../../scoring/discipline.ts';
import { stored } from '../../platform/stored.ts';
import { checkSolves } from './history/check.ts';
import type { Solve } from './history/solve.ts';

const attempts = stored<readonly Solve[]>('speed.unfinished', { version: 1, initial: [], read: checkSolves });

export const findUnfinished = (discipline: Discipline): Solve | undefined =>
  attempts.value.find((solve) => keyOf(solve) === keyOf(discipline));

export const keepUnfinished = (attempt: Solve): void =>
  attempts.update((all) => [...all.filter((solve) => keyOf(solve) !== keyOf(attempt)), attempt]);

export const dropUnfinished = (solveId: string): void =>
  attempts.update((all) => all.filter(({ id }) => id !== solveId));
