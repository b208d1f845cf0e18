import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Entry, LeaderboardQuery } from '../../api/index.ts';
import { formatTime, type Measure } from '../../scoring/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { asVisitor } from '../net/player.ts';
import { useRemote } from '../net/remote.ts';
import { hrefOf } from '../platform/router.ts';
import { Icon } from '../ui/icon.tsx';
import { Waiting } from './feedback.tsx';

const text = messages.online.scores;
const PAGE = 25;

interface RowProps {
  readonly entry: Entry;
  readonly by: Measure;
  readonly own: boolean;
  readonly replays: boolean;
}

function Row({ entry, by, own, replays }: RowProps): JSX.Element {
  const name = <bdi>{entry.name}</bdi>;
  return (
    <tr class={own ? 'own' : undefined}>
      <td>
        <span class={`place place-${entry.rank}`}>{messages.app.number(entry.rank)}</span>
      </td>
      <th scope="row">
        {replays ? (
          <a href={hrefOf('attempt', { id: entry.attemptId })} aria-label={text.watch(entry.name, entry)}>
            {name}
            <Icon icon="play" />
          </a>
        ) : (
          name
        )}
        {own && <span class="badge">{text.you}</span>}
      </th>
      <td class={by === 'time' ? 'number ranked-by' : 'number'}>{formatTime(entry.timeMs, 3)}</td>
      <td class={by === 'moves' ? 'number ranked-by' : 'number'}>{messages.app.number(entry.moves)}</td>
    </tr>
  );
}

function Pager({ offset, total, go }: { offset: number; total: number; go(offset: number): void }): JSX.Element {
  // A disabled button would drop the keyboard's focus on the last page.
  const turn = (to: number): object => (to < 0 || to >= total ? { 'aria-disabled': true } : { onClick: () => go(to) });
  return (
    <div class="row apart">
      <button type="button" class="button small" {...turn(offset - PAGE)}>
        <Icon icon="back" />
        {text.previous}
      </button>
      <button type="button" class="button small" {...turn(offset + PAGE)}>
        {text.next}
        <Icon icon="next" />
      </button>
    </div>
  );
}

interface LeaderboardProps {
  readonly query: LeaderboardQuery & { readonly by: Measure };
  /** False while the replays are hidden. */
  readonly replays?: boolean;
}

/** One page of a leaderboard. The player's own row is always there, however far away it stands. */
export function Leaderboard({ query, replays = true }: LeaderboardProps): JSX.Element {
  const key = JSON.stringify(query);
  const turned = useSignal({ key, offset: 0 });
  const offset = turned.value.key === key ? turned.value.offset : 0;
  const remote = useRemote(key + offset, () =>
    asVisitor((client) => client.leaderboard({ ...query, limit: PAGE, offset })),
  );
  if (!remote.data) return <Waiting remote={remote} />;
  const { entries, total, you } = remote.data;
  if (total === 0) return <p class="online-empty muted">{text.empty}</p>;

  const elsewhere = you && !entries.some(({ attemptId }) => attemptId === you.attemptId) ? [you] : [];
  const rows = [...entries, ...elsewhere].sort((a, b) => a.rank - b.rank);
  return (
    <>
      <table class="table leaderboard" aria-busy={remote.stale}>
        <caption class="muted small" aria-live="polite">
          {text.players(total)}
        </caption>
        <thead>
          <tr>
            <th scope="col">{text.rank}</th>
            <th scope="col">{text.player}</th>
            <th scope="col" class="number">
              {messages.app.time}
            </th>
            <th scope="col" class="number">
              {messages.app.moves}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((entry) => (
            <Row key={entry.attemptId} {...{ entry, replays }} by={query.by} own={entry.attemptId === you?.attemptId} />
          ))}
        </tbody>
      </table>
      {(total > PAGE || offset > 0) && (
        <Pager offset={offset} total={total} go={(to) => (turned.value = { key, offset: to })} />
      )}
    </>
  );
}
