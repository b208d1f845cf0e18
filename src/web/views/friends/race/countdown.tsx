import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Race } from '../../../../api/friends/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import text from '../../../../words/compiled/race.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { now } from '../../../platform/now.ts';
import { announce } from '../../../ui/announcer.tsx';
import { playSound } from '../../../ui/sounds.ts';
import { useInterval } from '../../../ui/timers.ts';
import { boardLabel } from './news.ts';

const COUNT_FROM = 3;
const COLOURS = ['teal', 'sun', 'coral'];

/** Counts down to the server's moment. It says no "Go!" itself, since that comes with the board. */
export function Countdown({ live, race }: { live: LiveGroup; race: Race }): JSX.Element {
  const secondsLeft = (): number => Math.max(1, Math.ceil((live.startsAt() - now()) / 1000));
  const [seconds, setSeconds] = useState(secondsLeft);
  const counting = seconds <= COUNT_FROM;

  useLayoutEffect(() => {
    for (const line of [text.getReady, `${boardLabel(race)}.`, `${text.by[race.by]}.`]) announce(line);
  }, []);
  useInterval(() => setSeconds(secondsLeft), 50);
  useEffect(() => {
    if (!counting) return;
    announce(formatNumber(seconds));
    playSound('tick');
  }, [seconds]);

  return (
    <div class="countdown" aria-hidden="true">
      <b key={seconds} class={counting ? 'count' : 'ready'} style={`--tile:var(--${COLOURS[seconds - 1] ?? 'sun'})`}>
        {counting ? formatNumber(seconds) : text.getReady}
      </b>
      <p>{text.by[race.by]}</p>
    </div>
  );
}
