import type { ComponentChildren, JSX } from 'preact';
import type { Entry, LeaderboardQuery } from '../../api/index.ts';
import { formatTime, MEASURES, type Measure } from '../../scoring/index.ts';
import { formatNumber } from '../../words/catalogue.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/scores.ts';
import { reloadScores } from '../net/ranking.ts';
import { hrefOf, navigate, type Params, route } from '../platform/router.ts';
import { spokenTime } from '../platform/spoken-time.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Icon } from '../ui/icon.tsx';
import { Name } from '../ui/name.tsx';
import { Waiting } from './feedback.tsx';
import { useScores } from './remote.ts';
import './leaderboard.css';

const PAGE = 25;

/** A table's filters and page live in the address, so that Back and a reload keep them. A new filter starts at the top. */
export function showTable(change: Params): void {
  const { view, params } = route.peek();
  navigate(view, { ...params, page: undefined, ...change }, { replace: true });
}

export const measureOf = ({ by }: Params): Measure => (by === 'moves' ? by : 'time');

export const MeasureChoice = ({ value }: { value: Measure }): JSX.Element => (
  <Choice
    label={text.by}
    hideLabel
    options={MEASURES}
    name={(option) => text.measures[option]}
    value={value}
    onChange={(by) => showTable({ by })}
  />
);

export function ReplayLink({ entry, children }: { entry: Omit<Entry, 'rank'>; children?: JSX.Element }): JSX.Element {
  return (
    <a
      href={hrefOf('attempt', { id: entry.attemptId })}
      aria-label={text.watch({ ...entry, time: spokenTime(entry.timeMs) })}
    >
      <Name of={entry} />
      {children}
    </a>
  );
}

interface RowProps {
  readonly entry: Entry;
  readonly by: Measure;
  readonly own: boolean;
  readonly replays: boolean;
}

function Row({ entry, by, own, replays }: RowProps): JSX.Element {
  return (
    <tr class={own ? 'own' : undefined}>
      <td>
        <span class={`place place-${entry.rank}`}>{formatNumber(entry.rank)}</span>
      </td>
      <th scope="row">
        {replays ? (
          <ReplayLink entry={entry}>
            <Icon icon="play" />
          </ReplayLink>
        ) : (
          <Name of={entry} />
        )}
        {own && <span class="badge">{text.you}</span>}
      </th>
      <td class={by === 'time' ? 'number ranked-by' : 'number'}>{formatTime(entry.timeMs, 3)}</td>
      <td class={by === 'moves' ? 'number ranked-by' : 'number'}>{formatNumber(entry.moves)}</td>
    </tr>
  );
}

function Pager({ page, pages, go }: { page: number; pages: number; go(page: number): void }): JSX.Element {
  return (
    <div class="row apart">
      <Button look="small" icon="back" disabled={page <= 1} onClick={() => go(page - 1)}>
        {text.previous}
      </Button>
      <Button look="small" disabled={page >= pages} onClick={() => go(page + 1)}>
        {text.next}
        <Icon icon="next" />
      </Button>
    </div>
  );
}

interface LeaderboardProps {
  readonly query: LeaderboardQuery & { readonly by: Measure };
  /** False while the replays are hidden. */
  readonly replays?: boolean;
  readonly whenEmpty: ComponentChildren;
}

/** One page of a leaderboard. The player's own row is always there, however far away it stands. */
export function Leaderboard({ query, replays = true, whenEmpty }: LeaderboardProps): JSX.Element {
  const wanted = Number(/^[1-9]\d{0,3}$/.exec(route.value.params.page ?? '') ?? 1);
  // The page is no part of the key, so that one which fails to come leaves the last in place.
  const loaded = useScores(
    JSON.stringify(query),
    async (client) => {
      const load = async (page: number) => ({
        ...(await client.leaderboard({ ...query, limit: PAGE, offset: (page - 1) * PAGE })),
        page,
      });
      const table = await load(wanted);
      return table.total > 0 && table.entries.length === 0 ? load(Math.ceil(table.total / PAGE)) : table;
    },
    wanted,
  );
  if (!loaded.data) return <Waiting loaded={loaded} />;
  const { entries, total, you, page } = loaded.data;
  if (total === 0 && !loaded.error) return <div class="standings-empty stack">{whenEmpty}</div>;

  const elsewhere = you && !entries.some(({ attemptId }) => attemptId === you.attemptId) ? [you] : [];
  const rows = [...entries, ...elsewhere].sort((a, b) => a.rank - b.rank);
  const go = (to: number): void => (to === wanted ? reloadScores() : showTable({ page: `${to}` }));
  return (
    <>
      {total > 0 && (
        <table class="table leaderboard" aria-busy={loaded.stale}>
          <caption class="muted small" aria-live="polite">
            {text.players({ count: total })}
          </caption>
          <thead>
            <tr>
              <th scope="col">{text.rank}</th>
              <th scope="col">{text.player}</th>
              <th scope="col" class="number">
                {app.time}
              </th>
              <th scope="col" class="number">
                {app.moves}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((entry) => (
              <Row
                key={entry.attemptId}
                {...{ entry, replays }}
                by={query.by}
                own={entry.attemptId === you?.attemptId}
              />
            ))}
          </tbody>
        </table>
      )}
      {total > PAGE && <Pager page={page} pages={Math.ceil(total / PAGE)} go={go} />}
      <Waiting loaded={loaded} />
    </>
  );
}
