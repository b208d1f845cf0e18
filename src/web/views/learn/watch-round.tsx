import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attemptHint, isDone } from '../../../coach/index.ts';
import { BoardView } from '../../board/board-view.tsx';
import { hintLines, hintMarks, IDEA, MOVE } from '../../hints/hint-marks.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { useShowMoves } from '../../playback/show-moves.ts';
import { Bubble } from './bubble.tsx';
import { lessonMarks } from './lesson-look.tsx';
import { coachMove, MainButton, RoundFrame, type RoundProps } from './round-frame.tsx';
import { RoundStatus } from './round-status.tsx';

/** The coach plays a step at a time, and waits between steps so that the child sets the pace. */
export function WatchRound({ attempt, onDone }: RoundProps): JSX.Element {
  const { lesson, board } = attempt.value;
  const { playing, play } = useShowMoves();
  // The words hold still while a step plays: nobody can read them and watch the tiles at once.
  const told = useSignal(attemptHint(attempt.value)!);
  const live = attemptHint(attempt.value);
  const inStep = live && (!playing.value || live.step.goal.kind === told.value.step.goal.kind);

  function playStep(): void {
    if (playing.value) return;
    play(
      told.value.step.moves,
      (move) => coachMove(attempt, move),
      () => {
        if (isDone(attempt.value)) onDone();
        else told.value = attemptHint(attempt.value)!;
      },
    );
  }

  const marks = inStep ? hintMarks(board, live, playing.value ? IDEA : MOVE) : {};
  return (
    <RoundFrame
      slow
      bubble={<Bubble lines={hintLines(told.value, IDEA)} />}
      board={
        // A child's first thought is to touch the board, so that starts the step too.
        <div onPointerUp={playStep}>
          <BoardView board={board} marks={lessonMarks(lesson, marks)} />
        </div>
      }
      status={<RoundStatus attempt={attempt.value} />}
    >
      <MainButton icon="play" label={messages.hints.showMe} disabled={playing.value} onClick={playStep} />
    </RoundFrame>
  );
}
