import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Review } from '../../../coach/index.ts';
import text from '../../../words/compiled/review-view.ts';
import { Button } from '../../ui/button.tsx';
import { namedMove, type Trace } from './trace.ts';
import '../../ui/button-list.css';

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
      <ol class="button-list">
        {(all.value ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST)).map(({ index, played, better, within }) => (
          <li key={index}>
            <button type="button" onClick={() => goTo(index)}>
              <span>
                {text.moveMade(namedMove(trace, index, played))}
                {within && <small class="muted">{text.within(within)}</small>}
              </span>{' '}
              <b class="review-better">{better && text.better(namedMove(trace, index, better))}</b>
            </button>
          </li>
        ))}
      </ol>
      {mistakes.length > SHOWN_AT_FIRST && (
        <Button look="small" onClick={() => (all.value = !all.value)}>
          {all.value ? text.showFewer : text.showAll({ count: mistakes.length })}
        </Button>
      )}
    </section>
  );
}
