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
import { nextTask } from '../../../platform/next-task.ts';
import { chosenSession, options } from '../../../store/kept/speed.ts';
import { discipline } from '../choice.ts';
import { listSessions, listSummaries, revision } from './archive.ts';
import { indexSessions, type SessionIndex } from './sessions.ts';
import { groupBy, oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';

interface Scored {
  /** Oldest first. */
  readonly solves: readonly Summary[];
  readonly standings: Standings;
}

/** Its own solves and standings are those of the chosen session. */
export interface History extends Scored {
  readonly discipline: string;
  readonly scoring: Scoring;
  readonly sessions: SessionIndex;
  readonly session: string;
  readonly allTime: Scored;
}

export interface NewBest {
  readonly by: Tally;
  readonly length: number;
}

const trim = computed(() => options.value.trim);

/** Missing while it loads. */
export const history = signal<History | undefined>(undefined);

/** Where sessions took turns, the solves of one's best average are not in a row in the whole history. */
const withBestsOf = (whole: Standings, part: Standings): Standings =>
  Object.fromEntries(
    Object.entries(whole).map(([by, rows]) => [
      by,
      rows.map((standing, row) => {
        const best = part[by as Tally]![row]!.best ?? DNF;
        return best < standing.best! ? { ...standing, best } : standing;
      }),
    ]),
  );

async function load(discipline: string, chosen: string, scoring: Scoring): Promise<History> {
  const sessions = indexSessions(await listSessions());
  const all = (await listSummaries(discipline)).get(discipline) ?? [];
  const session = sessions.homeOf(chosen);
  await nextTask();
  let best = standingsOf(all, undefined, scoring);
  let own: Scored = { solves: [], standings: standingsOf([], undefined, scoring) };
  for (const [id, solves] of groupBy(all, (solve) => sessions.homeOf(solve.session))) {
    await nextTask();
    const standings = solves.length === all.length ? best : standingsOf(solves, undefined, scoring);
    best = withBestsOf(best, standings);
    if (id === session) own = { solves, standings };
  }
  return { discipline, scoring, sessions, session, ...own, allTime: { solves: all, standings: best } };
}

/** Goes up when a solve ends that cannot simply be put at the end of what is shown. */
const reloads = signal(0);
let loading = false;

/** Keeps `history` in step with the choice and the archive, until the returned function is called. */
export function watchHistory(): () => void {
  return effect(() => {
    const key = keyOf(discipline.value);
    const scoring = { tallies: talliesOf(discipline.value), trim: trim.value };
    void [revision.value, reloads.value];
    let wanted = true;
    if (history.peek()?.discipline !== key) history.value = undefined;
    loading = true;
    void load(key, chosenSession.value, scoring).then((loaded) => {
      if (wanted) [history.value, loading] = [loaded, false];
    });
    return () => {
      wanted = false;
    };
  });
}

function bestsBeaten({ tallies }: Scoring, before: Standings, after: Standings): NewBest[] {
  return tallies.flatMap((by) =>
    AVERAGE_LENGTHS.filter((_, row) => {
      const old = before[by]![row]!.best ?? DNF;
      return old !== DNF && after[by]![row]!.best! < old;
    }).map((length) => ({ by, length })),
  );
}

function withSolve(before: Scored, solve: Summary, scoring: Scoring): Scored {
  const last = before.solves.at(-1);
  const isNewest = !last || oldestFirst(last, solve) < 0;
  const solves = isNewest
    ? before.solves.concat(solve)
    : [...before.solves.filter(({ id }) => id !== solve.id), solve].sort(oldestFirst);
  return { solves, standings: standingsOf(solves, isNewest ? before.standings : undefined, scoring) };
}

/** Shows a solve that has just been given to the archive, without reading it all again. Gives its all-time bests. */
export function showSolve(solve: Solve): NewBest[] {
  const before = history.peek();
  // What is being read may lack it, and one that was carried on keeps its own session and note.
  if (loading || solve.carriedOn) reloads.value++;
  if (before?.discipline !== keyOf(solve)) return [];
  const own = withSolve(before, summaryOf(solve), before.scoring);
  const whole = withSolve(before.allTime, summaryOf(solve), before.scoring);
  const standings = withBestsOf(whole.standings, own.standings);
  history.value = { ...before, ...own, allTime: { ...whole, standings } };
  return bestsBeaten(before.scoring, before.allTime.standings, standings);
}
