import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MEASURES, type Measure, rollingAverages } from '../../../../scoring/index.ts';
import { formatNumber } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import { LineChart, type Series } from '../../../chart/line-chart.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { formatSolveTime } from '../figures.ts';
import type { Summary } from './solve.ts';

const ALL = Number.POSITIVE_INFINITY;
const SPANS = [100, 1000, ALL];
const FORMATS: Record<Measure, (value: number) => string> = { time: formatSolveTime, moves: formatNumber };

const measure = signal<Measure>('time');
const span = signal(SPANS[0]!);

/** The solves from `first` on, and two averages long enough to show their trend. */
function seriesOf(solves: readonly Summary[], first: number, by: Measure): Series[] {
  const count = solves.length - first;
  const [short, long] = count > 200 ? [12, 100] : [5, 12];
  const lineOf = (length: number, style: Pick<Series, 'look' | 'colour'>): Series => {
    const averages = rollingAverages(solves.slice(-(count + length - 1)), length, by);
    const values = new Array<number | undefined>(count - averages.length).fill(undefined).concat(Array.from(averages));
    return { name: text.average({ length }), values, ...style };
  };
  return [
    lineOf(1, { look: 'dots', colour: 'soft' }),
    lineOf(short, { look: 'dashed', colour: 'good' }),
    lineOf(long, { look: 'line', colour: 'accent' }),
  ];
}

export function HistoryChart({ solves }: { solves: readonly Summary[] }): JSX.Element {
  const by = measure.value;
  const first = Math.max(0, solves.length - span.value);
  const spans = SPANS.filter((count) => count < solves.length || count === ALL);
  const series = useMemo(() => seriesOf(solves, first, by), [solves, first, by]);
  // Made anew, so that it goes back to the latest solve when there is a new one.
  const cursor = useMemo(() => signal(solves.length - first - 1), [solves, first]);
  return (
    <div class="card stack speed-chart">
      <div class="row apart">
        <Choice
          label={text.measure}
          hideLabel
          options={MEASURES}
          name={(option) => app[option]}
          value={by}
          onChange={(option) => (measure.value = option)}
        />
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
        formatValue={FORMATS[by]}
        placeName={(index) => text.solveNumber({ index: first + index + 1 })}
      />
    </div>
  );
}
