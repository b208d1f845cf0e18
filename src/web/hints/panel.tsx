import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { hintFor, shortestHint } from '../../coach/index.ts';
import text from '../../words/compiled/hints.ts';
import { focusBoard } from '../board/focus.ts';
import type { LiveSession } from '../live/session.ts';
import { hintChoice } from '../store/kept/settings.ts';
import { announce } from '../ui/announcer.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import { GOAL, type HintStage, hintLines, hintMarks, MOVE } from './hint-marks.tsx';
import { useReadAloud, VoiceButton, wantsVoice } from './read-aloud.tsx';
import { useShortestWay } from './shortest-way.ts';
import { useShowMe } from './show-me.ts';

interface HintPanelProps {
  readonly session: LiveSession;
  /** Rises by one at each press of Hint or H. */
  readonly presses: number;
  /** Speak of pieces, not numbers. */
  readonly pieces: boolean;
  readonly onClose: () => void;
}

/** On the smallest phones the panel opens below the fold. The page scrolls to it, but never past the board's top. */
function reveal(panel: Element | null): void {
  const spare = (): number => document.querySelector('[data-board]')?.getBoundingClientRect().top ?? 0;
  const floor = scrollY + spare();
  panel?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  if (spare() < 0) scrollTo({ top: floor, behavior: 'instant' });
}

/** The hint is worked out as the panel is drawn, from the board being drawn, so it cannot be stale. */
export default function HintPanel({ session, presses, pieces, onClose }: HintPanelProps): JSX.Element | null {
  const board = session.board.value;
  const wording = pieces ? 'pieces' : 'numbers';
  const { shortest } = hintChoice.value;
  const [ownPresses, setOwnPresses] = useState(0);
  const stage = Math.min(presses + ownPresses, MOVE) as HintStage;
  const panel = useRef<HTMLElement>(null);
  const show = useShowMe(session);
  const way = useShortestWay(board, shortest);
  const known = typeof way === 'object';
  const hint = useMemo(
    () => (known ? shortestHint(board, way.moves, way.proven) : hintFor(board)),
    [board, known, shortest],
  );
  const lines = hint ? hintLines(hint, stage, wording) : [];

  useLayoutEffect(() => {
    session.marks.value = hint && hintMarks(board, hint, stage, wording);
    return () => {
      session.marks.value = undefined;
    };
  }, [session, hint, stage, wording]);
  // The live region speaks what changes. This covers the panel's opening, and a press that only asks to hear it again.
  useLayoutEffect(() => {
    if (presses === 1 || presses + ownPresses > MOVE) announce(lines.join(' '));
  }, [presses]);
  useLayoutEffect(() => reveal(panel.current), [stage]);
  // While the coach plays, the rest changes faster than anyone can hear it.
  useReadAloud(show.playing ? lines.slice(0, 1) : lines, wantsVoice());
  useShortcuts([{ key: 'escape', shown: text.escapeKey, label: text.close, run: onClose }]);

  function showStep(): void {
    focusBoard();
    show.play(hint!.step.moves, () => announce(text.yourTurn));
  }

  if (!hint) return null;
  const { playing } = show;
  const [label, press] =
    stage < MOVE
      ? [stage === GOAL ? text.how : text.whichMove, () => setOwnPresses(ownPresses + 1)]
      : [playing ? text.stop : text.showMe, playing ? show.stop : showStep];
  return (
    <section ref={panel} class={`card hint-panel${playing ? ' slow-slides' : ''}`} aria-label={text.hint}>
      <div class={`hint-lines stage-${stage}`} aria-live={playing ? 'off' : 'polite'}>
        {typeof way === 'string' && <small class="muted">{text[way]}</small>}
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <VoiceButton />
      <div class="hint-buttons">
        <Button look="small primary" icon={stage < MOVE ? 'hint' : playing ? 'pause' : 'play'} onClick={press}>
          {label}
        </Button>
        <label class="small">
          <input
            type="checkbox"
            checked={shortest}
            onChange={() => {
              show.stop();
              hintChoice.update(() => ({ shortest: !shortest }));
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
