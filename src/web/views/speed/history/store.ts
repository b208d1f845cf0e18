// The history of the chosen discipline, as the view shows it.
import { effect, signal } from '@preact/signals';
import { keyOf } from '../../../../scoring/discipline.ts';
import {
  AVERAGE_LENGTHS,
  DNF,
  MEASURES,
  type Measure,
  type Standings,
  standingsOf,
} from '../../../../scoring/index.ts';
import { discipline } from '../choice.ts';
import { listSummaries, revision } from './archive.ts';
import { oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';

export interface History {
  readonly discipline: string;
  /** Oldest first. */
  readonly solves: readonly Summary[];
  readonly standings: Standings;
}

export interface NewBest {
  readonly by: Measure;
  readonly length: number;
}

/** Missing while it loads. */
export const history = signal<History | undefined>(undefined);

/** Keeps `history` in step with the choice and the archive, until the returned function is called. */
export function watchHistory(): () => void {
  return effect(() => {
    const key = keyOf(discipline.value);
    void revision.value;
    let wanted = true;
    if (history.peek()?.discipline !== key) history.value = undefined;
    void listSummaries(key).then((solves) => {
      if (wanted) history.value = { discipline: key, solves, standings: standingsOf(solves) };
    });
    return () => {
      wanted = false;
    };
  });
}

function bestsBeaten(before: Standings, after: Standings): NewBest[] {
  return MEASURES.flatMap((by) =>
    AVERAGE_LENGTHS.filter((_, row) => {
      const old = before[by][row]!.best ?? DNF;
      return old !== DNF && after[by][row]!.best! < old;
    }).map((length) => ({ by, length })),
  );
}

/** Shows a solve that has just been given to the archive, without reading it all again. */
export function showSolve(solve: Solve): NewBest[] {
  const before = history.peek();
  if (before?.discipline !== keyOf(solve)) return [];
  const last = before.solves.at(-1);
  const isNewest = !last || oldestFirst(last, solve) < 0;
  const solves = isNewest
    ? before.solves.concat(summaryOf(solve))
    : [...before.solves.filter(({ id }) => id !== solve.id), summaryOf(solve)].sort(oldestFirst);
  const standings = standingsOf(solves, isNewest ? before.standings : undefined);
  history.value = { ...before, solves, standings };
  return bestsBeaten(before.standings, standings);
}
