import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareResults, type Measure, scoreOf } from '../../../../scoring/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { IconButton } from '../../../ui/icon.tsx';
import { formatPace, formatScore, formatWhen, NONE } from '../figures.ts';
import type { Summary } from './solve.ts';
import { openSolve } from './solve-dialog.tsx';
import type { History } from './store.ts';

const PAGE_ROWS = 10;
const ORDERS = ['latest', 'time', 'moves'] as const;

// Outside the component, so that coming back from a replay finds the same page.
const order = signal<(typeof ORDERS)[number]>('latest');
const place = signal({ listing: '', page: 0 });

/** The indices of the solves, best first. */
function ranking(solves: readonly Summary[], by: Measure): number[] {
  return Array.from(solves.keys()).sort(
    (a, b) => Number(solves[a]!.dnf) - Number(solves[b]!.dnf) || compareResults(by, solves[a]!, solves[b]!),
  );
}

function Row({ solve, number }: { solve: Summary; number: number }): JSX.Element {
  const title = text.solveNumber({ index: number });
  return (
    <tr>
      <th scope="row">
        <button type="button" aria-label={title} aria-haspopup="dialog" onClick={() => openSolve(solve.id, title)}>
          {formatNumber(number)}
        </button>
      </th>
      <td class={solve.dnf ? 'time dnf' : 'time'}>{formatScore(scoreOf(solve, 'time'), 'time')}</td>
      <td>{solve.dnf ? NONE : formatNumber(solve.moves)}</td>
      <td>{solve.dnf ? NONE : formatPace(solve)}</td>
      <td class="when muted">{formatWhen(solve.at)}</td>
    </tr>
  );
}

export function SolveList({ history: { discipline, solves } }: { history: History }): JSX.Element {
  const by = order.value;
  const ranked = useMemo(() => (by === 'latest' ? undefined : ranking(solves, by)), [solves, by]);
  const listing = `${discipline} ${by}`;
  const pages = Math.ceil(solves.length / PAGE_ROWS);
  const page = place.value.listing === listing ? Math.min(place.value.page, pages - 1) : 0;
  const indices = Array.from({ length: Math.min(PAGE_ROWS, solves.length - page * PAGE_ROWS) }, (_, row) => {
    const rank = page * PAGE_ROWS + row;
    return ranked?.[rank] ?? solves.length - 1 - rank;
  });

  const turnTo = (icon: keyof typeof text.pages, target: number): JSX.Element => (
    <IconButton
      icon={icon}
      label={text.pages[icon]}
      disabled={target === page || target < 0 || target >= pages}
      onClick={() => {
        place.value = { listing, page: target };
        announce(text.page({ index: target + 1, total: pages }));
      }}
    />
  );

  return (
    <div class="card speed-list">
      <Choice
        label={text.order}
        hideLabel
        options={ORDERS}
        name={(option) => text.orders[option]}
        value={by}
        onChange={(option) => (order.value = option)}
      />
      <table class="table" aria-labelledby="speed-history">
        <thead>
          <tr>
            <th scope="col">{text.solve}</th>
            <th scope="col">{app.time}</th>
            <th scope="col">{app.moves}</th>
            <th scope="col">{text.pace}</th>
            <th scope="col" class="when">
              {text.date}
            </th>
          </tr>
        </thead>
        <tbody>
          {indices.map((index) => (
            <Row key={solves[index]!.id} solve={solves[index]!} number={index + 1} />
          ))}
        </tbody>
      </table>
      {pages > 1 && (
        <div class="speed-pages">
          {turnTo('first', 0)}
          {turnTo('back', page - 1)}
          <span class="muted small">{text.page({ index: page + 1, total: pages })}</span>
          {turnTo('next', page + 1)}
          {turnTo('last', pages - 1)}
        </div>
      )}
    </div>
  );
}
