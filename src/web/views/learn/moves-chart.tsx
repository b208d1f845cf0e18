import type { JSX } from 'preact';
import { formatDate } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/parents.ts';
import { LineChart } from '../../chart/line-chart.tsx';
import type { Result } from '../../store/kept/lessons.ts';

const CHARTED_BOARDS = 120;
const LISTED_DAYS = 14;
/** The line is the ratio over this many boards, since single boards vary a lot. */
const SMOOTHING = 5;

const dayOf = ({ at }: Result): string => formatDate(at, { day: 'numeric', month: 'short', year: 'numeric' });
const sum = (results: readonly Result[], count: 'moves' | 'par'): number =>
  results.reduce((total, one) => total + one[count], 0);
const ratioOf = (results: readonly Result[]): number => sum(results, 'moves') / sum(results, 'par');

function byDay(results: readonly Result[]): [string, Result[]][] {
  const days = new Map<string, Result[]>();
  for (const result of results) {
    const day = dayOf(result);
    if (!days.get(day)?.push(result)) days.set(day, [result]);
  }
  return [...days];
}

function Chart({ results }: { results: readonly Result[] }): JSX.Element {
  const trend = results.map((_, index) => ratioOf(results.slice(Math.max(0, index + 1 - SMOOTHING), index + 1)));
  return (
    <LineChart
      label={text.chartTitle}
      placeName={(index) => dayOf(results[index]!)}
      formatValue={(ratio) => text.ratio({ ratio })}
      series={[
        { name: text.eachBoard, values: results.map((result) => ratioOf([result])), look: 'dots', colour: 'soft' },
        { name: text.trend, values: trend },
        { name: text.fewest, values: results.map(() => 1), look: 'dashed', colour: 'good' },
      ]}
      highlights={{
        name: text.withHint,
        colour: 'accent',
        indices: results.flatMap(({ helped }, index) => (helped ? [index] : [])),
      }}
    />
  );
}

/** Moves as a multiple of the fewest: a dot for each recent board, and the same figures day by day. */
export function MovesChart({ results }: { results: readonly Result[] }): JSX.Element {
  if (results.length === 0) return <p class="muted">{text.noResults}</p>;
  return (
    <>
      <Chart results={results.slice(-CHARTED_BOARDS)} />
      <div class="days">
        <table class="table">
          <thead>
            <tr>
              {text.columns.map((column, index) => (
                <th key={column} scope="col" class={index > 0 ? 'number' : undefined}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byDay(results)
              .slice(-LISTED_DAYS)
              .reverse()
              .map(([day, played]) => (
                <tr key={day}>
                  <th scope="row">{day}</th>
                  <td class="number">{played.length}</td>
                  <td class="number">{sum(played, 'moves')}</td>
                  <td class="number">{sum(played, 'par')}</td>
                  <td class="number">{text.ratio({ ratio: ratioOf(played) })}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
