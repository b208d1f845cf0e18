import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ghostOf, totalDistance } from '../../../../coach/speed/index.ts';
import { manhattanDistance } from '../../../../puzzle/index.ts';
import { keyOf, RELAYS } from '../../../../scoring/discipline.ts';
import { options } from '../../../store/kept/speed.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { findSolve } from '../history/archive.ts';
import { readGame } from '../history/solve.ts';
import { history } from '../history/store.ts';
import type { Run } from '../run.ts';
import { played, run, runningTime, status } from '../session.ts';

/** A blindfold solve must not be told how it is going, and the others have no clock or no whole board. */
const RACED: readonly string[] = ['single', 'marathon', ...RELAYS];
const STEPS = 100;

/** The browser moves the ghost by itself, and a move changes one transform. */
function Race({ raced, shares, timeMs }: { raced: Run; shares: number[]; timeMs: number }): JSX.Element {
  const own = useRef<HTMLElement>(null);
  const ghost = useRef<HTMLElement>(null);
  const closed = useRef(0);
  const distances = useMemo(() => raced.boards.map((_, index) => totalDistance(raced.boards.slice(index))), []);

  useSignalEffect(() => {
    const left = manhattanDistance(raced.session.value.board.value) + (distances[raced.earlier.value.length + 1] ?? 0);
    closed.current = Math.max(closed.current, 1 - left / distances[0]!);
    own.current!.style.scale = `${closed.current} 1`;
  });
  useLayoutEffect(() => {
    const translate = shares.map((share) => `${share * 100}%`);
    ghost.current!.animate({ translate }, { duration: timeMs, fill: 'forwards' }).currentTime = runningTime();
  }, []);

  return (
    <div class="speed-ghost" aria-hidden="true">
      <i ref={own} />
      <b ref={ghost} />
    </div>
  );
}

/** While a solve runs, a line shows how far it has come, and a dot how far the best one had by then. */
export function Ghost(): JSX.Element | null {
  const shown = options.value.ghost && RACED.includes(played.value.mode) && history.value;
  const solves = shown && shown.discipline === keyOf(played.value) ? shown.allTime : undefined;
  const bestMs = solves?.standings.time?.[0]?.best;
  const id = useMemo(() => solves?.solves.find(({ dnf, timeMs }) => !dnf && timeMs === bestMs)?.id, [solves]);
  const { data, stale } = useLoaded(id ?? '', async () => {
    const best = id && (await findSolve(id));
    return best && { timeMs: best.timeMs, shares: ghostOf(best.games.map(readGame), STEPS) };
  });
  return data && !stale && status.value === 'running' ? <Race raced={run.value!} {...data} /> : null;
}
