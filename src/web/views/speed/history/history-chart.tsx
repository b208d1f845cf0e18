import { signal } from '@preact/signals';
import type { ComponentProps, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { rollingAverages, type Tally, type Trim } from '../../../../scoring/index.ts';
import { formatDate, formatNumber } from '../../../../words/catalogue.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/speed.ts';
import words from '../../../../words/compiled/speed-sessions.ts';
import { LineChart, type Series } from '../../../chart/line-chart.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { Select } from '../../../ui/form.tsx';
import { formatScore } from '../figures.ts';
import type { Summary } from './solve.ts';
import { daysOf, histogramOf } from './spread.ts';
import type { History } from './store.ts';

type Chart = Omit<ComponentProps<typeof LineChart>, 'label'>;
/** A number stands for that many of the latest solves. */
type Kind = number | 'all' | 'days' | 'histogram';

const SPANS = [100, 1000];

const measure = signal<Tally>('time');
const kind = signal<Kind>(SPANS[0]!);

/** The latest solves, and two averages long enough to show their trend. */
function solvesChart(solves: readonly Summary[], count: number, by: Tally, trim: Trim): Chart {
  const [short, long] = count > 200 ? [12, 100] : [5, 12];
  const firstNumber = solves.length - count + 1;
  const lineOf = (length: number, style: Pick<Series, 'look' | 'colour'>): Series => {
    const averages = rollingAverages(solves.slice(-(count + length - 1)), length, by, trim);
    const values = new Array<number | undefined>(count - averages.length).fill(undefined).concat(Array.from(averages));
    return { name: text.average({ length }), values, ...style };
  };
  return {
    series: [
      lineOf(1, { look: 'dots', colour: 'soft' }),
      lineOf(short, { look: 'dashed', colour: 'good' }),
      lineOf(long, { look: 'line', colour: 'accent' }),
    ],
    firstNumber,
    formatValue: (value) => formatScore(value, by),
    offScale: text.dnf,
    placeName: (index) => text.solveNumber({ index: firstNumber + index }),
  };
}

function daysChart(solves: readonly Summary[], by: Tally): Chart {
  const days = daysOf(solves, by);
  return {
    series: [
      {
        name: words.mean,
        values: days.map(({ total, count }) => (by === 'time' ? Math.floor(total / count) : total / count)),
      },
      { name: text.best, values: days.map(({ best }) => best), look: 'dots', colour: 'good' },
    ],
    formatValue: (value) => formatScore(value, by),
    tickName: (index) => formatDate(days[index]!.at, { day: 'numeric', month: 'numeric' }),
    placeName: (index) =>
      days[index] ? `${formatDate(days[index].at, { dateStyle: 'medium' })} · ${text.count(days[index])}` : '',
  };
}

function histogramChart(solves: readonly Summary[], by: Tally): Chart {
  const { first, step, counts } = histogramOf(solves, by);
  const edge = (index: number): string => formatNumber(((first + index) * step) / (by === 'time' ? 1000 : 1));
  return {
    series: [{ name: words.solves, values: counts, look: 'bars' }],
    fromZero: true,
    firstNumber: first,
    formatValue: formatNumber,
    tickName: edge,
    placeName: (index) => (index < counts.length - 1 ? `${edge(index)} – ${edge(index + 1)}` : `≥ ${edge(index)}`),
    current: counts.indexOf(Math.max(...counts)),
  };
}

function chartOf(shown: Kind, solves: readonly Summary[], by: Tally, trim: Trim): Chart {
  if (shown === 'days') return daysChart(solves, by);
  if (shown === 'histogram') return histogramChart(solves, by);
  return solvesChart(solves, shown === 'all' ? solves.length : shown, by, trim);
}

function kindName(each: Kind): string {
  if (typeof each === 'number') return text.lastSolves({ count: each });
  return each === 'all' ? text.allSolves : words[each];
}

export function HistoryChart({ solves, scoring: { tallies, trim } }: History): JSX.Element {
  const by = tallies.includes(measure.value) ? measure.value : tallies[0]!;
  const kinds: Kind[] = [...SPANS.filter((count) => count < solves.length), 'all', 'days', 'histogram'];
  const shown = kinds.includes(kind.value) ? kind.value : 'all';
  const chart = useMemo(() => chartOf(shown, solves, by, trim), [shown, solves, by, trim]);
  // Made anew, so that it goes back to the latest solve when there is a new one.
  const cursor = useMemo(() => signal(chart.current ?? Number.POSITIVE_INFINITY), [chart]);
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
        <Select
          aria-label={text.span}
          options={kinds}
          name={kindName}
          value={shown}
          onChange={(each) => (kind.value = each)}
        />
      </div>
      <LineChart {...chart} label={text.chart} current={cursor.value} onChoose={(index) => (cursor.value = index)} />
    </div>
  );
}
