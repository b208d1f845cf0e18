import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Daily } from '../../../api/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import { formatDate, formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/daily.ts';
import standings from '../../../words/compiled/standings.ts';
import { keptDaily } from '../../current/left-games.ts';
import { goBack, startGame, starting } from '../../current/store.ts';
import { ranked, type WhyPractice } from '../../net/ranking.ts';
import { absoluteUrl, hrefOf, navigate } from '../../platform/router.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { copyText } from '../../ui/sharing.ts';
import { Stat } from '../../ui/stats.tsx';

function reasonFor(why: WhyPractice): string {
  const reasons: Partial<Record<WhyPractice, string>> = text.failed;
  return reasons[why] ?? standings.unreachable;
}

function PlayButton({ daily: { day, attempted, result } }: { daily: Daily }): JSX.Element {
  const refusal = useSignal<WhyPractice | undefined>(undefined);
  const busy = starting.value;
  const kept = keptDaily(day);
  if (kept) {
    return (
      <Button look="primary large" href={hrefOf('play')} onClick={() => goBack(kept)}>
        {text.carryOn}
      </Button>
    );
  }
  const lost = !result && ranked.lostDailyStart();
  const used = attempted && !lost;

  async function play(): Promise<void> {
    refusal.value = undefined;
    if (await startGame({ daily: true, onRefused: (why) => (refusal.value = why) })) navigate('play');
  }

  return (
    <>
      {!result && <p>{used ? text.used : lost && !busy ? text.lost : text.rules}</p>}
      <Button look={used ? undefined : 'primary large'} busy={busy} onClick={play}>
        {used ? text.again : text.play}
      </Button>
      {refusal.value && <Alert>{reasonFor(refusal.value)}</Alert>}
    </>
  );
}

/** `current` is false while the server cannot be asked, when the time left is not known. */
export function Today({ daily, current }: { daily: Daily; current: boolean }): JSX.Element {
  const { day, result, streak, endsInMs } = daily;
  const date = (options: Intl.DateTimeFormatOptions): string =>
    formatDate(Date.parse(day), { ...options, timeZone: 'UTC' });
  const minutes = Math.ceil(endsInMs / 60_000);
  const time = result && formatTime(result.timeMs, 2);
  const link = absoluteUrl(hrefOf('daily'));
  return (
    <section class="card stack today">
      <div class="date">
        <div class="leaf" aria-hidden="true">
          {formatNumber(Number(day.slice(-2)))}
        </div>
        <div>
          <h2>{date({ weekday: 'long', day: 'numeric', month: 'long' })}</h2>
          {current && (
            <p class="muted small">{text.next({ hours: Math.floor(minutes / 60), minutes: minutes % 60 })}</p>
          )}
        </div>
      </div>
      {(result || streak > 0) && (
        <dl class="stats">
          {result && <Stat label={app.time}>{time}</Stat>}
          {result && <Stat label={app.moves}>{formatNumber(result.moves)}</Stat>}
          <Stat label={text.streak}>{text.days({ count: streak })}</Stat>
        </dl>
      )}
      {result && (
        <Button
          look="primary"
          icon="copy"
          onClick={() => copyText(text.shareText({ day, moves: result.moves, time: time!, streak, link }))}
        >
          {text.share}
        </Button>
      )}
      <PlayButton daily={daily} />
    </section>
  );
}
