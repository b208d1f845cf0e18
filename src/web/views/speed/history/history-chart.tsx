import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rollingAverages, type Tally, type Trim } from '../../../../scoring/index.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import { LineChart, type Series } from '../../../chart/line-chart.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { formatScore } from '../figures.ts';
import type { Summary } from './solve.ts';
import type { History } from './store.ts';

const ALL = Number.POSITIVE_INFINITY;
const SPANS = [100, 1000, ALL];

const measure = signal<Tally>('time');
const span = signal(SPANS[0]!);

/** The solves from `first` on, and two averages long enough to show their trend. */
function seriesOf(solves: readonly Summary[], first: number, by: Tally, trim: Trim): Series[] {
  const count = solves.length - first;
  const [short, long] = count > 200 ? [12, 100] : [5, 12];
  const lineOf = (length: number, style: Pick<Series, 'look' | 'colour'>): Series => {
    const averages = rollingAverages(solves.slice(-(count + length - 1)), length, by, trim);
    const values = new Array<number | undefined>(count - averages.length).fill(undefined).concat(Array.from(averages));
    return { name: text.average({ length }), values, ...style };
  };
  return [
    lineOf(1, { look: 'dots', colour: 'soft' }),
    lineOf(short, { look: 'dashed', colour: 'good' }),
    lineOf(long, { look: 'line', colour: 'accent' }),
  ];
}

export function HistoryChart({ solves, scoring: { tallies, trim } }: History): JSX.Element {
  const by = tallies.includes(measure.value) ? measure.value : tallies[0]!;
  const formatValue = useMemo(() => (value: number) => formatScore(value, by), [by]);
  const first = Math.max(0, solves.length - span.value);
  const spans = SPANS.filter((count) => count < solves.length || count === ALL);
  const series = useMemo(() => seriesOf(solves, first, by, trim), [solves, first, by, trim]);
  // Made anew, so that it goes back to the latest solve when there is a new one.
  const cursor = useMemo(() => signal(solves.length - first - 1), [solves, first]);
  return (
    <div class="card stack speed-chart">
      <div class="row apart">
        {tallies.length > 1 && (
          <Choice
            label={text.measure}
            hideLabel
            options={tallies}
            name={(option) => app[option]}
            value={by}
            onChange={(option) => (measure.value = option)}
          />
        )}
        {spans.length > 1 && (
          <Choice
            label={text.span}
            hideLabel
            options={spans}
            name={(count) => (count === ALL ? text.allSolves : text.lastSolves({ count }))}
            value={first > 0 ? span.value : ALL}
            onChange={(option) => (span.value = option)}
          />
        )}
      </div>
      <LineChart
        label={text.chart}
        series={series}
        current={cursor.value}
        onChoose={(index) => (cursor.value = index)}
        firstNumber={first + 1}
        formatValue={formatValue}
        offScale={text.dnf}
        placeName={(index) => text.solveNumber({ index: first + index + 1 })}
      />
    </div>
  );
}
