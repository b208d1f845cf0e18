import { useLayoutEffect, useRef } from 'preact/hooks';
import friends from '../../../../words/compiled/friends.ts';
import text from '../../../../words/compiled/race.ts';
import { celebrate } from '../../../board/celebrate.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { announce } from '../../../ui/announcer.tsx';
import { playSound } from '../../../ui/sounds.ts';
import { newsOf, outcome } from '../race/news.ts';
import type { Screen } from '../race/racers.ts';

/** Speaks and sounds what has changed since the last render. Opening the page says nothing. */
export function useNews(live: LiveGroup, screen: Screen, watching: boolean): void {
  const { group } = live.snapshot.value!;
  const lost = live.lost.value;
  const last = useRef({ group, screen, lost });

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { group, screen, lost };
    const { race } = group;
    if (lost !== before.lost) announce(lost ? friends.reconnecting : friends.reconnected);
    const news = newsOf(before.group, group);
    news.forEach(announce);
    if (news.length > 0) playSound('star');
    if (race?.board && before.group.race?.board === null && screen !== 'lobby') {
      announce(text.go);
      playSound('go');
    }
    if (race?.over && screen === 'lobby' && before.screen !== 'lobby') {
      scrollTo(0, 0);
      outcome(race, watching ? undefined : group.you).forEach(announce);
      // A racer has had their confetti.
      if (watching && race.results.length > 0) celebrate();
    }
  }, [group, screen, lost]);
}
