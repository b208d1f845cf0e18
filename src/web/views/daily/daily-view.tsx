import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Daily } from '../../../api/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/daily.ts';
import placing from '../../../words/compiled/placing.ts';
import { reloadScores } from '../../net/ranking.ts';
import { hasServer } from '../../net/server.ts';
import { DAY_MS, dayAt, isDay } from '../../platform/day.ts';
import type { Params } from '../../platform/router.ts';
import { Leaderboard, MeasureChoice, measureOf } from '../../standings/leaderboard.tsx';
import { useScores } from '../../standings/remote.ts';
import { NameLink } from '../../standings/server-page.tsx';
import { days, noteWin } from '../../store/kept/days.ts';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/sharing.ts';
import { useTimeout } from '../../ui/timers.ts';
import { Calendar } from './calendar.tsx';
import { formatDay } from './dates.ts';
import { BoardCard, PictureCard, RiddleCard } from './parts.tsx';
import { shareText } from './results.ts';
import './daily.css';

/** It opens by itself for a player who is on it. */
function Table({ day, daily, params }: { day: string; daily: Daily; params: Params }): JSX.Element {
  const isToday = day === daily.day;
  const [open, setOpen] = useState(Boolean(params.by ?? (isToday && daily.result)));
  const by = measureOf(params);
  return (
    <details class="card more" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{placing.seeDaily}</summary>
      {open && (
        <div class="stack">
          <MeasureChoice value={by} />
          <Leaderboard
            query={{ daily: day, by }}
            replays={!isToday}
            whenEmpty={<p>{isToday && !daily.attempted ? text.beFirst : text.empty}</p>}
          />
          {isToday && <p class="muted small">{text.hidden}</p>}
          <div class="row">
            <NameLink />
          </div>
        </div>
      )}
    </details>
  );
}

export default function DailyView({ params }: { params: Params }): JSX.Element {
  const loaded = useScores('daily', async (client) => (hasServer ? client.daily() : undefined));
  const daily = loaded.error ? undefined : loaded.data;
  // The server says when its day ends, since the device's clock may be wrong.
  const today = daily?.day ?? dayAt(Date.now());
  const endsInMs = daily?.endsInMs ?? DAY_MS - (Date.now() % DAY_MS);
  const day = params.day && isDay(params.day) && params.day < today ? params.day : today;
  const minutes = Math.ceil(endsInMs / 60_000);
  useTimeout(reloadScores, endsInMs, daily ?? today);
  // It may have been won in the terminal, or before this page kept days.
  useLayoutEffect(() => {
    if (daily?.result) noteWin(daily.day, 'board', { moves: daily.result.moves, timeMs: daily.result.timeMs });
  }, [daily]);

  return (
    <div class="day-page">
      <div class="date">
        <div class="leaf" aria-hidden="true">
          {formatNumber(Number(day.slice(-2)))}
        </div>
        <div>
          <h1 translate={false}>{formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}</h1>
          {day === today && (
            <p class="muted small">{text.next({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</p>
          )}
        </div>
        {days.value[day] && (
          <Button icon="copy" onClick={() => copyText(shareText(day))}>
            {text.share}
          </Button>
        )}
      </div>
      <div key={day} class="parts">
        <PictureCard day={day} />
        <RiddleCard day={day} />
        <BoardCard day={day} daily={day === today ? daily : undefined} isAsking={day === today && loaded.stale} />
      </div>
      <div key={`about ${day}`} class="stack">
        <Calendar shown={day} today={today} />
        {daily && <Table day={day} daily={daily} params={params} />}
      </div>
    </div>
  );
}
