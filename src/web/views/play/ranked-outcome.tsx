import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ApiError } from '../../../api/index.ts';
import { type Placing, placingOf } from '../../../api/ranked/placing.ts';
import { RANKED_RESULT } from '../../../api/ranked/results.ts';
import { formatSize, type Size } from '../../../puzzle/index.ts';
import { formatTime, MAX_MOVES_PER_SECOND, MAX_TIME_MS, MEASURES } from '../../../scoring/index.ts';
import text from '../../../words/compiled/placing.ts';
import words from '../../../words/compiled/ranked.ts';
import { deliveryOf, type Noted, watched } from '../../net/deliveries.ts';
import { identity, ranked, scoresChanged, type Ticket } from '../../net/ranking.ts';
import { hrefOf } from '../../platform/router.ts';
import { NameForm } from '../../standings/name-form.tsx';
import { useOwnName } from '../../standings/remote.ts';
import { loadTops } from '../../standings/tops.ts';
import { WorldBests } from '../../standings/world-bests.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stat } from '../../ui/stats.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import './ranked-outcome.css';

interface OutcomeProps {
  readonly ticket: Ticket;
  readonly size: Size;
}

function refusalText({ code, values }: Pick<ApiError, 'code' | 'values'>): string {
  const { tooSlow, tooFast, dropped, erased, other } = text.refused;
  if (code === 'too-slow') return tooSlow({ minutes: Math.ceil(MAX_TIME_MS / 60_000), ...values });
  if (code === 'too-fast') return tooFast({ limit: MAX_MOVES_PER_SECOND, ...values });
  if (code === 'unknown-attempt') return dropped;
  return code === 'unauthorized' ? erased : other;
}

function noteOn(delivery: Noted | undefined): string | undefined {
  if (!delivery) return text.sending;
  if (delivery.state === 'refused') return `${refusalText(delivery.error)} ${text.stillCounts}`;
  if (delivery.state === 'kept') return words.kept;
  return delivery.late ? text.late({ time: formatTime(delivery.answer.timeMs, 2) }) : undefined;
}

function Headline({ placing: { headline, ranks }, daily }: { placing: Placing; daily: boolean }): JSX.Element {
  const message = text.headline[headline];
  const said = typeof message === 'string' ? message : message({ daily, rank: ranks!.time });
  if (!headline.startsWith('top')) return <p class="small">{said}</p>;
  return (
    <p class="badge gold">
      <Icon icon="trophy" />
      {said}
    </p>
  );
}

function Details({ ticket: { daily }, size, placing }: OutcomeProps & { placing: Placing }): JSX.Element {
  const { ranks } = placing;
  const open = useSignal(false);
  const name = useOwnName();
  const title = name ? text.ranks : text.join;
  return (
    <>
      <Button look="plain" opensDialog onClick={() => (open.value = true)}>
        {title}
      </Button>
      {open.value && (
        <Dialog title={title} onClose={() => (open.value = false)}>
          <Headline placing={placing} daily={Boolean(daily)} />
          {!name && <NameForm />}
          {name && ranks && (
            <dl class="stats">
              {MEASURES.map((by) => (
                <Stat key={by} label={text.rankBy[by]}>
                  {text.rank({ rank: ranks[by] })}
                </Stat>
              ))}
            </dl>
          )}
          <WorldBests size={size} />
          <Button href={daily ? hrefOf('daily', { day: daily }) : hrefOf('scores', { size: formatSize(size) })}>
            {daily ? text.seeDaily : text.seeScores}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** One true line on how a win ranks, with the rest a tap away. */
export default function RankedOutcome({ ticket, size }: OutcomeProps): JSX.Element | null {
  const { attemptId, daily } = ticket;
  useLayoutEffect(() => {
    watched.value = attemptId;
    return () => {
      watched.value = undefined;
    };
  }, [attemptId]);

  const delivery = deliveryOf(attemptId);
  const own = identity.value;
  const answer = own && delivery?.state === 'ranked' ? delivery.answer : undefined;
  const tops = useLoaded(
    `${attemptId} ${Boolean(answer)}`,
    async () => answer && loadTops(ranked.line(own?.token), daily ? `daily=${daily}` : `size=${formatSize(size)}`),
    scoresChanged.value,
  );
  const unsent = ranked.device.outbox.waiting(RANKED_RESULT).some(({ id }) => id === attemptId);
  // Its player was erased or switched away.
  if (!unsent && !answer && delivery?.state !== 'refused') return null;

  const placing = answer && placingOf({ attemptId, answer, named: Boolean(own?.name), tops: tops.data });
  const note = noteOn(delivery);
  return (
    <div class="ranked-outcome">
      {/* A region of its own, so that it is spoken after the win and not in place of it. */}
      <div role="status">
        {placing && !tops.stale && <Headline placing={placing} daily={Boolean(daily)} />}
        {note && <p class="muted small">{note}</p>}
      </div>
      {placing && <Details ticket={ticket} size={size} placing={placing} />}
    </div>
  );
}
