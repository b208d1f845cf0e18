import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  type Attempt,
  attemptHint,
  type Hint,
  isDone,
  isOnTrack,
  type LessonId,
  type Mode,
  outOfMoves,
  playMove,
  positionsSeen,
  RING_POSITIONS,
  rewind,
  undoMove,
} from '../../../coach/index.ts';
import { type Board, movesOfSlide, OPPOSITE, type Slide, tilesInSlide } from '../../../puzzle/index.ts';
import { focusBoard } from '../../board/focus.ts';
import { signalSlide } from '../../board/move-feedback.ts';
import { PlayBoard } from '../../board/play-board.tsx';
import { GOAL, type HintStage, hintLines, hintMarks, MOVE, nextStage } from '../../hints/hint-marks.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { useShowMoves } from '../../playback/show-moves.ts';
import { announce } from '../../ui/announcer.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { Bubble } from './bubble.tsx';
import { lessonMarks } from './lesson-look.tsx';
import { coachMove, RoundFrame, type RoundProps } from './round-frame.tsx';
import { RoundStatus } from './round-status.tsx';

const text = messages.learn;

/** How much the coach says without being asked. */
const FREE_HELP: Partial<Record<Mode, HintStage>> = { guided: MOVE, prompted: GOAL };

/** A pair in each other's homes is where a beginner gives up, so the technique lessons point it out for free. */
function stuckTip({ tiles }: Board, hint: Hint | undefined): string | undefined {
  const goal = hint?.step.goal;
  const stuck = goal?.kind === 'clear' && tiles[goal.tile - 1] === goal.partner;
  return stuck ? text.stuck(goal.tile) : undefined;
}

function coachLines(attempt: Attempt, hint: Hint | undefined, stage: HintStage): string[] {
  const { lesson, round, par } = attempt;
  if (round.mode === 'swap') return [text.swap.task, text.swap.found(positionsSeen(attempt).length, RING_POSITIONS)];
  if (round.mode === 'exact') {
    if (outOfMoves(attempt)) return text.outOfMoves(par!);
    if (stage === 0) return text.exactly(par!);
    return hint ? [messages.hints.coach.move(hint)] : text.offTrack;
  }
  if (hint && stage === GOAL) return [...hintLines(hint, stage), text.findTheWay];
  if (hint && stage > GOAL) return hintLines(hint, stage);
  const { intro, reminder = intro.at(-1)! } = text.lessons[lesson.id as LessonId];
  return [text.task(lesson.goal), (lesson.goal && stuckTip(attempt.board, hint)) ?? reminder];
}

/** A round in which the child moves the tiles, with as much help as its mode gives and they ask for. */
export function PlayRound({ attempt, onDone }: RoundProps): JSX.Element {
  const { lesson, round, moves } = attempt.value;
  const exact = round.mode === 'exact';
  const board = useComputed(() => attempt.value.board);
  const show = useShowMoves();
  const asked = useSignal<HintStage>(0);
  const refusal = useSignal<string | undefined>(undefined);
  const stage = Math.max(asked.value, FREE_HELP[round.mode] ?? 0) as HintStage;
  const hint = exact && !isOnTrack(attempt.value) ? undefined : attemptHint(attempt.value);

  useLayoutEffect(focusBoard, []);

  function change(next: Attempt): void {
    show.stop();
    refusal.value = undefined;
    // Help that was asked for lasts until its step is done.
    if (exact || hint?.step.tiles.every((tile, index) => next.board.tiles[hint.step.cells[index]!] === tile))
      asked.value = 0;
    attempt.value = next;
    if (isDone(next)) onDone();
  }

  function refuse(slide: Slide): string | undefined {
    const { board, par, moves } = attempt.value;
    const glued = tilesInSlide(board, slide).find((tile) => lesson.given?.includes(tile));
    refusal.value = glued ? text.glued(glued) : undefined;
    return refusal.value ?? (exact && moves.length + slide.count > par! ? text.tooFewMoves : undefined);
  }

  function undo(): void {
    const last = attempt.value.moves.at(-1);
    if (!last) return;
    signalSlide(attempt.value.board, { direction: OPPOSITE[last], count: 1 });
    change(undoMove(attempt.value));
  }

  function help(): void {
    if (round.mode === 'swap' || show.playing.value) return;
    refusal.value = undefined;
    attempt.value = { ...attempt.value, helped: true };
    if (exact || stage < MOVE) asked.value = exact ? MOVE : nextStage(stage);
    else {
      show.play(
        attemptHint(attempt.value)!.step.moves,
        (move) => coachMove(attempt, move),
        () => {
          asked.value = 0;
          change(attempt.value);
        },
      );
    }
  }

  useShortcuts([
    { key: 'h', label: messages.hints.hint, run: () => (showsStep ? announce(lines.join(' ')) : help()) },
    { key: 'u', label: text.undo, repeats: true, run: undo },
  ]);

  // While the coach plays, only the goal is said: the rest would change faster than anyone can read or hear it.
  const lines = coachLines(attempt.value, hint, stage).slice(0, show.playing.value ? 1 : undefined);
  const showsStep = stage === MOVE && !exact;
  const marks = hint && (exact ? { arrow: stage > 0 ? hint.move : undefined } : hintMarks(board.value, hint, stage));
  return (
    <RoundFrame
      slow={show.playing.value}
      bubble={<Bubble lines={refusal.value ? [lines[0]!, refusal.value] : lines} />}
      board={
        <PlayBoard
          board={board}
          locked={() => isDone(attempt.value)}
          refuse={refuse}
          onSlide={(slide) => change(movesOfSlide(slide).reduce(playMove, attempt.value))}
          marks={lessonMarks(lesson, marks)}
        />
      }
      status={<RoundStatus attempt={attempt.value} />}
    >
      <IconButton captioned icon="undo" label={text.undo} disabled={moves.length === 0} onClick={undo} />
      <IconButton
        captioned
        icon="reset"
        label={text.restart}
        disabled={moves.length === 0}
        onClick={() => change(rewind(attempt.value))}
      />
      {round.mode !== 'swap' && (
        <IconButton
          captioned
          icon={showsStep ? 'play' : 'hint'}
          label={showsStep ? messages.hints.showMe : stage === 0 || exact ? messages.hints.hint : messages.hints.more}
          disabled={show.playing.value}
          onClick={help}
        />
      )}
    </RoundFrame>
  );
}
