import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { attemptOf, lessonSteps, roundHint } from '../../../../coach/index.ts';
import hints from '../../../../words/compiled/hints.ts';
import { hintLines, hintMarks, IDEA, MOVE } from '../../../hints/hint-marks.tsx';
import { slowRecording } from '../../../hints/show-me.ts';
import { usePlayback } from '../../../playback/playback.ts';
import { PlaybackBoard } from '../../../playback/playback-board.tsx';
import { MainButton } from '../../../ui/main-button.tsx';
import { lessonMarks, showsWin } from './lesson-look.tsx';
import { RoundFrame, type RoundProps } from './round-frame.tsx';
import { RoundStatus } from './round-status.tsx';

/** The coach plays a step at a time, and waits between steps so that the child sets the pace. */
export function WatchRound(props: RoundProps): JSX.Element {
  const { attempt } = props.run;
  const { lesson, start, game } = attempt;
  const recording = useMemo(
    () =>
      slowRecording(
        start,
        lessonSteps(lesson, start).flatMap(({ moves }) => moves),
      ),
    [],
  );
  const playback = usePlayback(recording, { at: game.moves });
  const [board, index, playing] = [playback.board.value, playback.index.value, playback.playing.value];
  const hint = roundHint(attempt, board);
  // The words hold still while a step plays: nobody can read them and watch the tiles at once.
  const told = useRef(hint);
  if (!playing) told.current = hint;

  useLayoutEffect(() => {
    if (index === recording.moves.length) props.run.enter(recording.moves);
  }, [index]);

  function playStep(): void {
    if (playing || !hint) return;
    playback.step(1);
    if (hint.step.moves.length > 1) playback.play(index + hint.step.moves.length);
  }

  return (
    <RoundFrame
      {...props}
      slow
      done={game.status === 'solved'}
      lines={told.current ? hintLines(told.current, IDEA) : []}
      board={
        // A child's first thought is to touch the board, so that starts the step too.
        <div onPointerUp={playStep}>
          <PlaybackBoard
            pictured
            playback={playback}
            marks={lessonMarks(lesson, hint && hintMarks(board, hint, playing ? IDEA : MOVE))}
            won={showsWin(attempt)}
          />
        </div>
      }
      status={<RoundStatus attempt={attemptOf(attempt, recording.moves.slice(0, index))} />}
    >
      <MainButton icon="play" label={hints.showMe} disabled={playing} onClick={playStep} />
    </RoundFrame>
  );
}
