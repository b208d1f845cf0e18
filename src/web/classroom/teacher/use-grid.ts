import { useLayoutEffect, useState } from 'preact/hooks';
import { classesOn, type Grid } from '../../../api/friends/index.ts';
import { visitorLine } from '../../net/groups.ts';
import { type LiveGroup, useLiveGroup } from '../../net/live-group.ts';
import { now } from '../../platform/now.ts';
import { useInterval, useTimeout } from '../../ui/timers.ts';

const ASK_MS = 5000;

export const classes = classesOn(visitorLine);

export interface LiveGrid {
  readonly live: LiveGroup;
  readonly grid: Grid | undefined;
  /** The server cannot be reached, so the grid is as it last was. */
  readonly stale: boolean;
  refresh(): Promise<void>;
}

/** The grid as it is now. Working and stuck lapse here too, so that they do so with the server away. */
export function useGrid(id: string): LiveGrid {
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
