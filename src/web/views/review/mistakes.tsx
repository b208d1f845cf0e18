import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Review } from '../../../coach/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import type { Trace } from './trace.ts';

const text = messages.analysis.review;
const SHOWN_AT_FIRST = 10;

interface MistakesProps {
  readonly trace: Trace;
  readonly review: Review | undefined;
  readonly goTo: (index: number) => void;
}

export function Mistakes({ trace, review, goTo }: MistakesProps): JSX.Element | null {
  const all = useSignal(false);
  if (!review?.mistakes.length) return null;
  const { mistakes } = review;
  return (
    <section class="card review-card">
      <h2>{text.mistakes}</h2>
      <p class="muted small">{text.mistakesNote}</p>
      <ol class="walkthrough-list">
        {(all.value ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST)).map(({ index, played, better }) => {
          const tiles = trace.choices[index]!;
          return (
            <li key={index}>
              <button type="button" onClick={() => goTo(index)}>
                <span>{text.moveMade(index + 1, tiles[played], played)}</span>{' '}
                <b class="review-better">{better && text.better(tiles[better], better)}</b>
              </button>
            </li>
          );
        })}
      </ol>
      {mistakes.length > SHOWN_AT_FIRST && (
        <button type="button" class="button small" onClick={() => (all.value = !all.value)}>
          {all.value ? text.showFewer : text.showAll(mistakes.length)}
        </button>
      )}
    </section>
  );
}
