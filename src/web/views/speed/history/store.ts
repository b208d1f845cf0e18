// The history of the chosen discipline, as the view shows it.
import { computed, effect, signal } from '@preact/signals';
import { keyOf, talliesOf } from '../../../../scoring/discipline.ts';
import {
  AVERAGE_LENGTHS,
  DNF,
  type Scoring,
  type Standings,
  standingsOf,
  type Tally,
} from '../../../../scoring/index.ts';
import { options } from '../../../store/kept/speed.ts';
import { discipline } from '../choice.ts';
import { listSummaries, revision } from './archive.ts';
import { oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';

export interface History {
  readonly discipline: string;
  /** Oldest first. */
  readonly solves: readonly Summary[];
  readonly scoring: Scoring;
  readonly standings: Standings;
}

export interface NewBest {
  readonly by: Tally;
  readonly length: number;
}

const trim = computed(() => options.value.trim);

/** Missing while it loads. */
export const history = signal<History | undefined>(undefined);

/** Keeps `history` in step with the choice and the archive, until the returned function is called. */
export function watchHistory(): () => void {
  return effect(() => {
    const key = keyOf(discipline.value);
    const scoring = { tallies: talliesOf(discipline.value), trim: trim.value };
    void revision.value;
    let wanted = true;
    if (history.peek()?.discipline !== key) history.value = undefined;
    void listSummaries(key).then((solves) => {
      if (wanted)
        history.value = { discipline: key, solves, scoring, standings: standingsOf(solves, undefined, scoring) };
    });
    return () => {
      wanted = false;
    };
  });
}

function bestsBeaten({ scoring, standings: before }: History, after: Standings): NewBest[] {
  return scoring.tallies.flatMap((by) =>
    AVERAGE_LENGTHS.filter((_, row) => {
      const old = before[by]![row]!.best ?? DNF;
      return old !== DNF && after[by]![row]!.best! < old;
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
  const standings = standingsOf(solves, isNewest ? before.standings : undefined, before.scoring);
  history.value = { ...before, solves, standings };
  return bestsBeaten(before, standings);
}
