import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { compareResults, scoreOf, type Tally } from '../../../../scoring/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import { navigate, route } from '../../../platform/router.ts';
import { announce } from '../../../ui/announcer.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { formatPace, formatScore, formatWhen, NONE } from '../figures.ts';
import type { Summary } from './solve.ts';
import { openSolve } from './solve-dialog.tsx';
import type { History } from './store.ts';

const PAGE_ROWS = 10;

type Column = Tally | 'pace';

function showPage(order: Tally | 'latest', page: number): void {
  const params = { order: order === 'latest' ? undefined : order, page: page > 0 ? String(page + 1) : undefined };
  navigate('speed', params, { replace: true });
}

/** The indices of the solves, best first. */
function ranking(solves: readonly Summary[], by: Tally): number[] {
  const compare = (a: Summary, b: Summary): number =>
    by === 'slides' ? a.slides! - b.slides! : compareResults(by, a, b);
  return Array.from(solves.keys()).sort(
    (a, b) => Number(solves[a]!.dnf) - Number(solves[b]!.dnf) || compare(solves[a]!, solves[b]!),
  );
}

function figureOf(solve: Summary, column: Column): string {
  return column === 'pace' ? formatPace(solve) : formatScore(scoreOf(solve, column), column);
}

function Row({ solve, number, columns }: { solve: Summary; number: number; columns: readonly Column[] }): JSX.Element {
  const title = text.solveNumber({ index: number });
  return (
    <tr>
      <th scope="row">
        <button type="button" aria-label={title} aria-haspopup="dialog" onClick={() => openSolve(solve.id, title)}>
          {formatNumber(number)}
        </button>
        {solve.note && (
          <span class="speed-note muted small" dir="auto">
            {solve.note}
          </span>
        )}
      </th>
      <td class={solve.dnf ? 'time dnf' : 'time'}>{figureOf(solve, columns[0]!)}</td>
      {columns.slice(1).map((column) => (
        <td key={column}>{solve.dnf ? NONE : figureOf(solve, column)}</td>
      ))}
      <td class="when muted">{formatWhen(solve.at)}</td>
    </tr>
  );
}

export function SolveList({
  history: {
    solves,
    scoring: { tallies },
  },
}: {
  history: History;
}): JSX.Element {
  // The order and the page are in the address, so that Back and a reload find them again.
  const { params } = route.value;
  const by = tallies.find((tally) => tally === params.order) ?? 'latest';
  const columns: readonly Column[] = tallies.includes('time') ? [...tallies, 'pace'] : tallies;
  const ranked = useMemo(() => (by === 'latest' ? undefined : ranking(solves, by)), [solves, by]);
  const pages = Math.ceil(solves.length / PAGE_ROWS);
  const page = Math.max(1, Math.min(pages, Math.floor(Number(params.page)) || 1)) - 1;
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
        showPage(by, target);
        announce(text.page({ index: target + 1, total: pages }));
      }}
    />
  );

  return (
    <div class="card speed-list">
      <Choice<Tally | 'latest'>
        label={text.order}
        hideLabel
        options={['latest', ...tallies]}
        name={(option) => text.orders[option]}
        value={by}
        onChange={(option) => showPage(option, 0)}
      />
      <table class="table" aria-labelledby="speed-history">
        <thead>
          <tr>
            <th scope="col">{text.solve}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column === 'pace' ? text.pace : app[column]}
              </th>
            ))}
            <th scope="col" class="when">
              {text.date}
            </th>
          </tr>
        </thead>
        <tbody>
          {indices.map((index) => (
            <Row key={solves[index]!.id} solve={solves[index]!} number={index + 1} columns={columns} />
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
