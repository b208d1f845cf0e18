import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../../coach/index.ts';
import text from '../../../words/compiled/review-view.ts';
import { type Highlights, LineChart, type Series } from '../../chart/line-chart.tsx';
import type { MomentProps } from './moment.tsx';
import type { Trace } from './trace.ts';

function dataOf(trace: Trace, review: Review | undefined): { series: Series[]; highlights: Highlights } {
  const { fewest, mistakes = [], distances = trace.tileSteps.map(() => undefined) } = review ?? {};
  // A dot stands before its move, so that choosing it shows the choice that was made.
  const highlights = { name: text.ledAway, indices: mistakes.map(({ index }) => index) };
  if (trace.large) return { series: [{ name: text.tileSteps, values: trace.tileSteps, look: 'area' }], highlights };
  const perfect = distances.map((_, index) => (fewest !== undefined && index <= fewest ? fewest - index : undefined));
  return {
    series: [
      { name: text.distance, values: distances, look: 'area' },
      { name: text.perfect, values: perfect, look: 'dashed', colour: 'good' },
    ],
    highlights,
  };
}

export function DistanceChart({
  playback,
  trace,
  review,
  onChoose,
}: MomentProps & { onChoose: (index: number) => void }): JSX.Element {
  const data = useMemo(() => dataOf(trace, review), [trace, review]);
  const title = trace.large ? text.chartOfLarge : text.chart;
  return (
    <section class="card review-card">
      <h2>{title}</h2>
      <LineChart
        {...data}
        label={title}
        placeName={(index) => text.place({ index })}
        firstNumber={0}
        fromZero
        current={playback.index.value}
        onChoose={onChoose}
      />
    </section>
  );
}
