import { useLayoutEffect } from 'preact/hooks';
import type { Snapshot } from '../../../../api/friends/index.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import type { Log } from '../../../net/race-logs.ts';
import type { Screen } from '../race/racers.ts';

/** How long a host may touch nothing while somebody waits. Finding the fewest moves takes thought. */
const IDLE_MS = { time: 30_000, moves: 120_000, lobby: 120_000 };

function patienceOf({ group, online }: Snapshot, screen: Screen, log: Log['state'] | undefined): number | undefined {
  const { kind, host, you, race } = group;
  if (kind !== 'friends' || host !== you) return undefined;
  if (screen === 'lobby') return online.some((member) => member !== you) ? IDLE_MS.lobby : undefined;
  const isAwaited = screen === 'board' && log === 'racing' && race!.results.length + race!.gaveUp.length > 0;
  return isAwaited ? IDLE_MS[race!.by] : undefined;
}

/**
 * Nobody else can end a race or start the next while its host is present. So a host who has walked away leaves the
 * live channel, until their next touch. A big screen has no `screen`, since nobody touches it.
 */
export function useSteppingAside(live: LiveGroup, screen: Screen | undefined, log: Log['state'] | undefined): void {
  const patience = screen && patienceOf(live.snapshot.value!, screen, log);
  useLayoutEffect(() => {
    if (!patience) return undefined;
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function touched(): void {
      live.comeBack();
      clearTimeout(timer);
      timer = setTimeout(live.stepAside, patience);
    }
    // A screen reader may send a click and nothing else.
    for (const type of ['keydown', 'pointerdown', 'pointermove', 'click']) addEventListener(type, touched, listening);
    touched();
    return () => {
      listening.abort();
      clearTimeout(timer);
      live.comeBack();
    };
  }, [patience]);
}
