// Leads through an answer, one move at a time.
import type { JSX } from 'preact';
import { type Board, countSlides, type Direction, formatMoves } from '../../../puzzle/index.ts';
import common from '../../../words/compiled/playback.ts';
import text from '../../../words/compiled/solve-view.ts';
import { guideMarks, guideWords } from '../../playback/guide.ts';
import type { Playback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { Transport } from '../../playback/transport.tsx';
import { Caption } from '../../playback/walkthrough.tsx';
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
