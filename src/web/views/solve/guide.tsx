// Leads through an answer, one move at a time.
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { phrasebook as coach, type Step, tileMovedBy } from '../../../coach/index.ts';
import { type Direction, formatMoves } from '../../../puzzle/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import type { Playback } from '../../playback/playback.ts';
import { PlaybackBoard } from '../../playback/playback-board.tsx';
import { Transport } from '../../playback/transport.tsx';
import { Caption, showBoard } from '../../playback/walkthrough.tsx';

const text = messages.analysis.solve;

interface GuideProps {
  readonly playback: Playback;
  readonly steps: readonly Step[] | undefined;
}

/** The step that the next move belongs to. */
function stepAt(steps: readonly Step[] | undefined, index: number): Step | undefined {
  let left = index;
  return steps?.find(({ moves }) => (left -= moves.length) < 0);
}

function nextMove({ recording, index, board }: Playback): { tile: number; direction: Direction } | undefined {
  const direction = recording.moves[index.value];
  return direction && { tile: tileMovedBy(board.value, direction), direction };
}

export function GuidedBoard({ playback, steps }: GuideProps): JSX.Element {
  const [move, index] = [nextMove(playback), playback.index.value];
  const step = stepAt(steps, index);
  const arrow = playback.playing.value ? undefined : move;
  const marks = { arrow, lit: step?.tiles ?? (arrow && [arrow.tile]), targets: step?.cells };
  return <PlaybackBoard playback={playback} marks={marks} won={index > 0 && !move} />;
}

export function Guide({ playback, steps }: GuideProps): JSX.Element {
  const [move, index] = [nextMove(playback), playback.index.value];
  const total = playback.recording.moves.length;
  const step = stepAt(steps, index);
  const place = move ? text.moveOf(index + 1, total) : text.moves(total);
  return (
    <>
      <Caption
        title={move ? text.slide(move.tile, move.direction) : text.solved}
        note={step ? coach.goal(step.goal) : place}
        quiet={playback.playing.value}
      />
      <Transport playback={playback} stepwise />
    </>
  );
}

export function StepList({ playback, steps }: { playback: Playback; steps: readonly Step[] }): JSX.Element {
  // Hundreds of rows are drawn again only when the step changes, not at every move.
  const current = useComputed(() => stepAt(steps, playback.index.value)).value;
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
                <span>{coach.goal(step.goal)}</span> <span class="muted small">{text.moves(step.moves.length)}</span>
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
      <p class="solve-notation">{formatMoves(moves)}</p>
      <p class="muted small">{text.notationNote}</p>
    </details>
  );
}
