import type { JSX } from 'preact';
import {
  type Attempt,
  isScored,
  LESSONS,
  type LessonId,
  type Stars,
  starsOf,
  threeStarMoves,
} from '../../../coach/index.ts';
import { BoardView } from '../../board/board-view.tsx';
import { messages } from '../../i18n/messages/index.ts';
import { navigate } from '../../platform/router.ts';
import { IconButton } from '../../ui/icon.tsx';
import { Bubble } from './bubble.tsx';
import { lessonMarks } from './lesson-look.tsx';
import { StarRow } from './mascot.tsx';
import { MainButton, RoundFrame } from './round-frame.tsx';
import { RoundStatus } from './round-status.tsx';

const text = messages.learn;

function praise(attempt: Attempt): string[] {
  const { lesson, round, moves, par, helped } = attempt;
  if (round.mode === 'swap') return text.swap.why;
  const cheer = round.mode === 'watch' ? text.watched : text.cheer(moves.length);
  if (!isScored(attempt)) {
    const next = lesson.rounds[lesson.rounds.indexOf(round) + 1];
    const coming = next && text.coming[next.mode];
    return coming ? [cheer, coming] : [cheer];
  }
  if (starsOf(attempt) === 3) return [cheer, text.tally(moves.length, par)];
  return [cheer, helped ? text.helpedTip : text.movesTip(moves.length, threeStarMoves(attempt))];
}

interface RoundDoneProps {
  readonly attempt: Attempt;
  /** The level's stars, if this was its last round. */
  readonly stars: Stars | undefined;
  readonly onNext: () => void;
  /** Plays the example, or else the whole level, once more. */
  readonly onAgain: () => void;
}

export function RoundDone({ attempt, stars, onNext, onAgain }: RoundDoneProps): JSX.Element {
  const { lesson, round, board } = attempt;
  const following = LESSONS[LESSONS.findIndex(({ id }) => id === lesson.id) + 1];
  const outro = stars ? messages.learn.lessons[lesson.id as LessonId].outro : undefined;
  const lines = praise(attempt);
  return (
    <RoundFrame
      bubble={<Bubble happy lines={stars ? [text.levelDone(stars), ...(outro ? [outro] : lines.slice(1))] : lines} />}
      board={<BoardView board={board} won={round.mode !== 'swap'} marks={lessonMarks(lesson)} />}
      status={stars ? <StarRow stars={stars} /> : <RoundStatus attempt={attempt} />}
    >
      {(stars || round.mode === 'watch') && <IconButton captioned icon="reset" label={text.again} onClick={onAgain} />}
      {stars ? (
        <MainButton
          icon="next"
          label={following ? text.nextLevel : text.playForReal}
          onClick={() => (following ? navigate('learn', { level: following.id }, { replace: true }) : navigate('play'))}
        />
      ) : (
        <MainButton icon="next" label={round.mode === 'watch' ? text.myTurn : text.nextBoard} onClick={onNext} />
      )}
    </RoundFrame>
  );
}
