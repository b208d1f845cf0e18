import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { ApiError, type Daily } from '../../../api/index.ts';
import { formatTime, MEASURES, type Measure } from '../../../scoring/index.ts';
import { keptDaily } from '../../current/left-games.ts';
import { goBack, startGame, starting } from '../../current/store.ts';
import { messages } from '../../i18n/messages/index.ts';
import { asVisitor } from '../../net/player.ts';
import { reloadScores, useRemote } from '../../net/remote.ts';
import { absoluteUrl, hrefOf, navigate } from '../../platform/router.ts';
import { useAction, Waiting } from '../../standings/feedback.tsx';
import { Leaderboard } from '../../standings/leaderboard.tsx';
import { PageTitle } from '../../standings/page-title.tsx';
import { Choice } from '../../ui/choice.tsx';
import { Icon } from '../../ui/icon.tsx';
import { copyText } from '../../ui/sharing.ts';
import { Stat } from '../../ui/stats.tsx';
import '../../standings/online.css';

const text = messages.online.daily;
const DAY_MS = 86_400_000;
const TICK_MS = 10_000;

/** Counts down from the server's figure, since the device's clock may be wrong, and loads the new day at zero. */
function Countdown({ daily }: { daily: Daily }): JSX.Element {
  const left = useSignal(daily.endsInMs);
  useEffect(() => {
    const end = Date.now() + daily.endsInMs;
    left.value = daily.endsInMs;
    const timer = setInterval(() => {
      left.value = Math.max(0, end - Date.now());
      if (left.value === 0) reloadScores();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [daily]);
  return <p class="muted small">{text.next(left.value)}</p>;
}

async function play(): Promise<void> {
  if (!(await startGame({ daily: true }))) throw new ApiError('unreachable', 'The daily board did not come.');
  navigate('play');
}

function PlayButton({ daily }: { daily: Daily }): JSX.Element {
  const action = useAction();
  const kept = keptDaily(daily.day);
  if (kept) {
    return (
      <a class="button primary large" href={hrefOf('play')} onClick={() => goBack(kept)}>
        {text.carryOn}
      </a>
    );
  }
  return (
    <>
      {!daily.result && <p>{daily.attempted ? text.used : text.rules}</p>}
      <button
        type="button"
        class={daily.attempted ? 'button' : 'button primary large'}
        aria-busy={starting.value}
        onClick={() => action.run(play)}
      >
        {daily.attempted ? text.again : text.play}
      </button>
      {action.problem}
    </>
  );
}

function Today({ daily }: { daily: Daily }): JSX.Element {
  const { day, result, streak } = daily;
  return (
    <section class="card stack daily-card">
      <div class="daily-leaf" aria-hidden="true">
        {Number(day.slice(-2))}
      </div>
      <h2>{text.day(day)}</h2>
      {(result || streak > 0) && (
        <dl class="stats">
          {result && <Stat label={messages.app.time}>{formatTime(result.timeMs, 2)}</Stat>}
          {result && <Stat label={messages.app.moves}>{messages.app.number(result.moves)}</Stat>}
          <Stat label={text.streak}>{text.days(streak)}</Stat>
        </dl>
      )}
      {result && (
        <button
          type="button"
          class="button primary"
          onClick={() => copyText(text.shareText(day, result, streak, absoluteUrl(hrefOf('daily'))))}
        >
          <Icon icon="copy" />
          {text.share}
        </button>
      )}
      <PlayButton daily={daily} />
      <Countdown daily={daily} />
    </section>
  );
}

function Tables({ day }: { day: string }): JSX.Element {
  const { scores } = messages.online;
  const which = useSignal<keyof typeof text.tables>('today');
  const by = useSignal<Measure>('time');
  const today = which.value === 'today';
  const daily = today ? day : new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
  return (
    <section class="card stack">
      <h2>{scores.leaders}</h2>
      <div class="score-filters">
        <Choice
          label={text.which}
          hideLabel
          options={['today', 'yesterday'] as const}
          name={(option) => text.tables[option]}
          value={which.value}
          onChange={(option) => (which.value = option)}
        />
        <Choice
          label={scores.by}
          hideLabel
          options={MEASURES}
          name={(option) => scores.measures[option]}
          value={by.value}
          onChange={(option) => (by.value = option)}
        />
      </div>
      <Leaderboard query={{ daily, by: by.value }} replays={!today} />
      {today && <p class="muted small">{text.hidden}</p>}
    </section>
  );
}

export default function DailyView(): JSX.Element {
  const remote = useRemote('daily', () => asVisitor((client) => client.daily()));
  return (
    <div class="online stack">
      <PageTitle title={text.title} />
      {remote.data ? (
        <div class="score-columns daily-columns">
          <Today daily={remote.data} />
          <Tables day={remote.data.day} />
        </div>
      ) : (
        <div class="card">
          <Waiting remote={remote} />
        </div>
      )}
    </div>
  );
}
