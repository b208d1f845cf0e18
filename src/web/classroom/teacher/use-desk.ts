import { useLayoutEffect, useState } from 'preact/hooks';
import { classesOn, type Grid, type Group, type TaskSet, type Term, taskKey } from '../../../api/friends/index.ts';
import { visitorLine } from '../../net/groups.ts';
import { type LiveGroup, useLiveGroup } from '../../net/live-group.ts';
import { now } from '../../platform/now.ts';
import { useInterval, useTimeout } from '../../ui/timers.ts';
import { byName } from '../face.tsx';

const ASK_MS = 5000;
/** The live channel does not tell of closed sets, which the other teacher may change. */
const TERM_MS = 15_000;

export const classes = classesOn(visitorLine);

interface LiveGrid {
  readonly live: LiveGroup;
  readonly grid: Grid | undefined;
  /** The server cannot be reached, so the grid is as it last was. */
  readonly stale: boolean;
  refresh(): Promise<void>;
}

/** The grid as it is now. Working and stuck lapse here too, so that they do so with the server away. */
function useGrid(id: string): LiveGrid {
  const [heard, setHeard] = useState<{ grid: Grid; at: number }>();
  const [failed, setFailed] = useState(false);
  const [, redraw] = useState({});
  const live = useLiveGroup(id, true, (message) => message.type === 'grid' && take(message.grid, now()));
  const lost = live.lost.value;

  function take(grid: Grid, at: number): void {
    setHeard((old) => (old && old.at > at ? old : { grid, at }));
    setFailed(false);
  }

  async function refresh(): Promise<void> {
    const askedAt = now();
    await classes.grid(id).then(
      (grid) => take(grid, askedAt),
      () => setFailed(true),
    );
  }

  useLayoutEffect(() => void (lost && refresh()), [lost]);
  useInterval(refresh, lost && ASK_MS);

  const age = heard ? now() - heard.at : 0;
  const pupils = heard?.grid.pupils.map((pupil) =>
    pupil.now && pupil.now.lapsesInMs <= age ? { ...pupil, now: null } : pupil,
  );
  const waits = (pupils ?? []).flatMap((pupil) => (pupil.now ? [pupil.now.lapsesInMs - age] : []));
  useTimeout(() => redraw({}), waits.length > 0 && Math.min(...waits) + 1, age);

  return { live, grid: heard && { ...heard.grid, pupils: pupils! }, stale: lost && failed, refresh };
}

/** All that the teacher's pages show of a class. */
export interface Desk extends Pick<LiveGrid, 'stale' | 'refresh'> {
  readonly group: Group;
  /** Its pupils are in the order of their names. */
  readonly grid: Grid;
  readonly term: Term;
}

/** The term is asked for again whenever `page` changes, so that a report is as of now. */
export function useDesk(
  first: Group,
  page: unknown,
): { desk?: Desk | undefined; isGone: boolean; isUnreachable: boolean } {
  const { live, grid, stale, refresh: refreshGrid } = useGrid(first.id);
  const [heard, setHeard] = useState<{ term: Term; at: number }>();
  const [failed, setFailed] = useState(false);

  async function refreshTerm(): Promise<void> {
    const at = now();
    await classes.term(first.id).then(
      (term) => setHeard((old) => (old && old.at > at ? old : { term, at })),
      () => setFailed(true),
    );
  }

  useLayoutEffect(() => void refreshTerm(), [page, grid?.tasks.map(taskKey).join()]);
  useInterval(refreshTerm, TERM_MS);

  const refresh = async (): Promise<void> => void (await Promise.all([refreshGrid(), refreshTerm()]));
  const group = live.snapshot.value?.group ?? first;
  const desk = grid &&
    heard && { group, grid: { ...grid, pupils: byName(grid.pupils) }, term: heard.term, stale, refresh };
  return { desk, isGone: Boolean(live.farewell.value), isUnreachable: stale || (failed && !heard) };
}

export const saveSet = ({ group, refresh }: Desk, set: TaskSet): Promise<void> =>
  classes.saveSet(group.id, set).then(refresh);
