import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Review } from '../../../coach/index.ts';
import { type Highlights, LineChart, type Series } from '../../chart/line-chart.tsx';
import { messages } from '../../i18n/messages/index.ts';
import type { MomentProps } from './moment.tsx';
import type { Trace } from './trace.ts';

const text = messages.analysis.review;

function dataOf(trace: Trace, review: Review | undefined): { series: Series[]; highlights?: Highlights } {
  if (!trace.judged) return { series: [{ name: text.tileSteps, values: trace.tileSteps, look: 'area' }] };
  const { fewest, mistakes = [], distances = trace.tileSteps.map(() => undefined) } = review ?? {};
  const perfect = distances.map((_, index) => (fewest !== undefined && index <= fewest ? fewest - index : undefined));
  return {
    series: [
      { name: text.distance, values: distances, look: 'area' },
      { name: text.perfect, values: perfect, look: 'dashed', colour: 'good' },
    ],
    // A dot stands before its move, so that choosing it shows the choice that was made.
    highlights: { name: text.ledAway, indices: mistakes.map(({ index }) => index) },
  };
}

export function DistanceChart({ playback, trace, review }: MomentProps): JSX.Element {
  const data = useMemo(() => dataOf(trace, review), [trace, review]);
  const title = trace.judged ? text.chart : text.chartOfLarge;
  return (
    <section class="card review-card">
      <h2>{title}</h2>
      <LineChart
        {...data}
        label={title}
        placeName={text.place}
        firstNumber={0}
        fromZero
        current={playback.index.value}
        onChoose={playback.seek}
      />
    </section>
  );
}
