import { useLayoutEffect } from 'preact/hooks';
import type { Race } from '../../../../api/friends/index.ts';
import type { LiveGroup } from '../../../net/live-group.ts';

/** How long a host may touch nothing while somebody waits. Finding the fewest moves takes thought. */
const IDLE_MS: Record<Race['by'], number> = { time: 30_000, moves: 120_000 };

/**
 * Nobody else can end a race or start the next while its host is present. So a host who has walked away from an
 * unsolved board leaves the live channel, until their next touch.
 */
export function useSteppingAside(live: LiveGroup, race: Race, solved: boolean): void {
  const { host, you } = live.snapshot.value!.group;
  const isAwaited = host === you && !solved && race.results.length + race.gaveUp.length > 0;
  useLayoutEffect(() => {
    if (!isAwaited) return undefined;
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function comeBack(): void {
      clearTimeout(timer);
      live.aside.value = false;
    }
    function touched(): void {
      comeBack();
      timer = setTimeout(() => (live.aside.value = true), IDLE_MS[race.by]);
    }
    for (const type of ['keydown', 'pointerdown', 'pointermove']) addEventListener(type, touched, listening);
    touched();
    return () => {
      listening.abort();
      comeBack();
    };
  }, [isAwaited]);
}
