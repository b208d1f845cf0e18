import { useLayoutEffect } from 'preact/hooks';
import { worstMoment } from '../../../coach/index.ts';
import type { Task } from '../../engine/use-task.ts';
import { route } from '../../platform/router.ts';
import type { Playback } from '../../playback/playback.ts';
import type { Trace } from './trace.ts';
import type { ReviewState } from './use-review.ts';

/** With `show=worst` in the address, goes to where most was lost once that is known, unless the player has moved on. */
export function useWorstMoment(playback: Playback, { large, tileSteps }: Trace, task: Task<ReviewState>): void {
  const isKnown = large || task.status.value !== 'working';
  useLayoutEffect(() => {
    if (!isKnown || route.peek().params.show !== 'worst' || playback.index.peek() > 0) return;
    // Little of a large board's game can be proven, so there a move loses if it takes its tile farther from home.
    const losing = large
      ? [...tileSteps.keys()].filter((index) => (tileSteps[index + 1] ?? 0) > tileSteps[index]!)
      : (task.state.peek().review?.mistakes ?? []).map(({ index }) => index);
    playback.seek(worstMoment(losing) ?? 0);
  }, [isKnown, playback]);
}
