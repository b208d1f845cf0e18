// Leads through an answer, one move at a time.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, countSlides, type Direction, formatMoves } from '../../../puzzle/index.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/solve-view.ts';
import { guideMarks, guideWords } from '../../playback/guide.ts';
import type { Playback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { Transport } from '../../playback/transport.tsx';
import { Caption, showBoard } from '../../playback/walkthrough.tsx';
import type { GuideStep } from './search.ts';

interface GuideProps {
  readonly playback: Playback;
  readonly steps: readonly GuideStep[] | undefined;
}

/** The step that the next move belongs to. */
function stepAt(steps: readonly GuideStep[] | undefined, index: number): GuideStep | undefined {
  let left = index;
  return steps?.find(({ moves }) => (left -= moves.length) < 0);
}

export function GuidedBoard({
  playback,
  steps,
  goal,
  ready,
}: GuideProps & { goal: Board; ready: boolean }): JSX.Element {
  const step = stepAt(steps, playback.index.value);
  const marks = { ...guideMarks(playback), ...(step && { lit: step.tiles, targets: step.cells }) };
  return <PlaybackBoard playback={playback} goal={goal} marks={ready ? marks : undefined} />;
}

function placeOf({ recording: { moves }, index }: Playback, bySlides: boolean): string {
  const left = moves.slice(index.value);
  const [total, toGo] = bySlides ? [countSlides(moves), countSlides(left)] : [moves.length, left.length];
  if (toGo === 0) return (bySlides ? text.slides : common.moves)({ count: total });
  return (bySlides ? text.slideOf : common.moveOf)({ move: total - toGo + 1, total });
}

export function Guide({ playback, steps, bySlides }: GuideProps & { bySlides: boolean }): JSX.Element {
  const note = stepAt(steps, playback.index.value)?.sentence ?? placeOf(playback, bySlides);
  return (
    <>
      <Caption title={guideWords(playback)} note={note} quiet={playback.playing.value} />
      <Transport playback={playback} stepwise />
    </>
  );
}

export function StepList({ playback, steps }: { playback: Playback; steps: readonly GuideStep[] }): JSX.Element {
  // Hundreds of rows are drawn again only when the step changes, not at every move.
  const current = useMemo(() => computed(() => stepAt(steps, playback.index.value)), [playback, steps]).value;
  let made = 0;
  return (
    <section class="card solve-card">
      <h2>{text.steps}</h2>
      <ol class="walkthrough-list">
        {steps.map((step) => {
          const from = made;
          made += step.moves.length;
          const go = (): void => {
            playback.seek(from);
            showBoard();
          };
          return (
            <li key={from}>
              <button type="button" aria-current={step === current} onClick={go}>
                <span>{step.sentence}</span>{' '}
                <span class="muted small">{common.moves({ count: step.moves.length })}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

export function Notation({ moves }: { moves: readonly Direction[] }): JSX.Element {
  return (
    <details class="more">
      <summary>{text.notation}</summary>
      <p class="solve-notation" translate={false} dir="ltr">
        {formatMoves(moves)}
      </p>
      <p class="muted small">{text.notationNote}</p>
    </details>
  );
}
