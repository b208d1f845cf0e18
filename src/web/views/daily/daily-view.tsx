import type { JSX } from 'preact';
import type { Daily } from '../../../api/index.ts';
import { formatDate } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/daily.ts';
import scores from '../../../words/compiled/scores.ts';
import { reloadScores } from '../../net/ranking.ts';
import type { Params } from '../../platform/router.ts';
import { Waiting } from '../../standings/feedback.tsx';
import { Leaderboard, MeasureChoice, measureOf, showTable } from '../../standings/leaderboard.tsx';
import { useScores } from '../../standings/remote.ts';
import { NameLink, ServerPage } from '../../standings/server-page.tsx';
import { Choice } from '../../ui/choice.tsx';
import { useTimeout } from '../../ui/timers.ts';
import { Today } from './today.tsx';
import './daily.css';

const DAY_MS = 86_400_000;

/** Such as 2030-01-31, or undefined for a time that is not one. */
const dayAt = (time: number): string | undefined => new Date(time).toJSON()?.slice(0, 10);

function Tables({ daily: { day: today, attempted }, params }: { daily: Daily; params: Params }): JSX.Element {
  const asked = dayAt(Date.parse(params.day ?? ''));
  const day = asked && asked === params.day && asked < today ? asked : today;
  const names = { [today]: text.today, [dayAt(Date.parse(today) - DAY_MS)!]: text.yesterday };
  names[day] ??= formatDate(Date.parse(day), { dateStyle: 'medium', timeZone: 'UTC' });
  const by = measureOf(params);
  return (
    <section class="card stack">
      <h2 class="visually-hidden">{scores.leaders}</h2>
      <div class="table-choices">
        <Choice
          label={text.which}
          hideLabel
          options={Object.keys(names)}
          name={(option) => names[option]!}
          value={day}
          onChange={(option) => showTable({ day: option === today ? undefined : option })}
        />
        <MeasureChoice value={by} />
      </div>
      <Leaderboard
        query={{ daily: day, by }}
        replays={day !== today}
        whenEmpty={<p>{day === today && !attempted ? text.beFirst : text.empty}</p>}
      />
      {day === today && <p class="muted small">{text.hidden}</p>}
    </section>
  );
}

function Day({ params }: { params: Params }): JSX.Element {
  const loaded = useScores('daily', (client) => client.daily());
  const daily = loaded.data;
  // The server says when its day ends, since the device's clock may be wrong.
  useTimeout(reloadScores, daily?.endsInMs, daily);
  if (!daily) {
    return (
      <div class="card">
        <Waiting loaded={loaded} />
      </div>
    );
  }
  return (
    <div class="columns stack">
      <Today daily={daily} current={!loaded.error} />
      <Tables daily={daily} params={params} />
    </div>
  );
}

export default function DailyView({ params }: { params: Params }): JSX.Element {
  return (
    <ServerPage title={text.title} aside={<NameLink />}>
      <Day params={params} />
    </ServerPage>
  );
}
