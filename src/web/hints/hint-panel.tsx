import type { ReadonlySignal, Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hintFor, shortestHint } from '../../coach/index.ts';
import type { Board, Direction, Slide } from '../../puzzle/index.ts';
import type { Marks } from '../board/board-view.tsx';
import { focusBoard } from '../board/focus.ts';
import { signalSlide } from '../board/move-feedback.ts';
import { messages } from '../i18n/messages/index.ts';
import { intact, isRecord, stored } from '../platform/stored.ts';
import { useShowMoves } from '../playback/show-moves.ts';
import { announce } from '../ui/announcer.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { GOAL, type HintStage, hintLines, hintMarks, MOVE } from './hint-marks.tsx';
import { useShortestWay } from './shortest-way.ts';

const text = messages.hints;

const preference = stored('hints', {
  version: 1,
  initial: { shortest: false },
  read(data) {
    intact(isRecord(data) && typeof data.shortest === 'boolean');
    return { shortest: data.shortest };
  },
});

interface HintPanelProps {
  readonly board: ReadonlySignal<Board>;
  /** Rises by one at each press of Hint or H. */
  readonly presses: number;
  /** Speak of pieces, not numbers. */
  readonly pieces: boolean;
  /** Set this to light up the board. */
  readonly marks: Signal<Marks | undefined>;
  readonly onSlide: (slide: Slide) => void;
  readonly onClose: () => void;
}

/** The hint is worked out as the panel is drawn, from the board being drawn, so it cannot be stale. */
export default function HintPanel(props: HintPanelProps): JSX.Element | null {
  const { presses, pieces, marks, onSlide, onClose } = props;
  const board = props.board.value;
  const { shortest } = preference.value;
  const [ownPresses, setOwnPresses] = useState(0);
  const stage = Math.min(presses + ownPresses, MOVE) as HintStage;
  const panel = useRef<HTMLElement>(null);
  const show = useShowMoves();
  const way = useShortestWay(board, shortest);
  const known = typeof way === 'object';
  const hint = useMemo(
    () => (known ? shortestHint(board, way.moves, way.proven) : hintFor(board)),
    [board, known, shortest],
  );
  const lines = hint ? hintLines(hint, stage, pieces ? 'pieces' : 'numbers') : [];

  useLayoutEffect(() => {
    marks.value = hint && hintMarks(board, hint, stage);
    return () => {
      marks.value = undefined;
    };
  }, [hint, stage]);
  // The live region speaks what changes. This covers the panel's opening, and a press that only asks to hear it again.
  useLayoutEffect(() => {
    if (presses === 1 || presses + ownPresses > MOVE) announce(lines.join(' '));
  }, [presses]);
  // On the smallest phones the panel opens below the fold.
  useLayoutEffect(() => {
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [stage]);
  useShortcuts([{ key: 'escape', shown: text.escapeKey, label: text.close, run: onClose }]);

  function showStep(moves: readonly Direction[]): void {
    let expected = board;
    const make = (direction: Direction): boolean => {
      // A move of the player's own takes control back at once.
      if (props.board.peek() !== expected) return false;
      signalSlide(expected, { direction, count: 1 });
      onSlide({ direction, count: 1 });
      expected = props.board.peek();
      return true;
    };
    focusBoard();
    show.play(moves, make, () => announce(text.yourTurn));
  }

  if (!hint) return null;
  const playing = show.playing.value;
  const [label, press] =
    stage < MOVE
      ? [stage === GOAL ? text.how : text.whichMove, () => setOwnPresses(ownPresses + 1)]
      : [playing ? text.stop : text.showMe, playing ? show.stop : () => showStep(hint.step.moves)];
  return (
    <section ref={panel} class={`card hint-panel${playing ? ' slow-slides' : ''}`} aria-label={text.hint}>
      <div class={`hint-lines stage-${stage}`} aria-live={playing ? 'off' : 'polite'}>
        {typeof way === 'string' && <small class="muted">{text[way]}</small>}
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div class="hint-buttons">
        <button type="button" class="button small primary" onClick={press}>
          <Icon icon={stage < MOVE ? 'hint' : playing ? 'pause' : 'play'} />
          {label}
        </button>
        <label class="small">
          <input
            type="checkbox"
            checked={shortest}
            onChange={() => {
              show.stop();
              preference.update(() => ({ shortest: !shortest }));
            }}
            // A checkbox keeps the arrow keys for itself, and a player who clicked it wants them for the board.
            onClick={(event) => event.detail > 0 && setTimeout(focusBoard)}
          />
          {text.shortest}
        </label>
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </div>
    </section>
  );
}
