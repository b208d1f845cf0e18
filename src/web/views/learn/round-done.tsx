import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { LESSONS, levelOf } from '../../../coach/index.ts';
import learn from '../../../words/compiled/learn.ts';
import { celebrate } from '../../board/celebrate.ts';
import { navigate, route } from '../../platform/router.ts';
import { IconButton } from '../../ui/button.tsx';
import { MainButton } from '../../ui/main-button.tsx';
import { playSound } from '../../ui/sounds.ts';
import type { LessonRun } from './lesson-run.ts';

/** The ways on from a finished round, which arrive with a cheer. */
export function DoneButtons({
  run,
  onAgain,
  onward: setWay,
}: {
  run: LessonRun;
  onAgain: () => void;
  onward?: JSX.Element;
}): JSX.Element {
  const text = learn.done;
  const following = LESSONS[levelOf(run.lesson)];
  const watched = run.attempt.round.mode === 'watch';
  useLayoutEffect(() => {
    if (run.stars) celebrate();
    else playSound('star');
  }, []);

  if (!run.stars) {
    return (
      <>
        {watched && <IconButton captioned icon="reset" label={text.again} onClick={run.restartRound} />}
        <MainButton icon="next" label={watched ? text.myTurn : text.nextBoard} onClick={run.nextRound} />
      </>
    );
  }
  const onward = {
    icon: 'next',
    label: following ? text.nextLevel : learn.playForReal,
    onClick: () => (following ? navigate('learn', { level: following.id }, { replace: true }) : navigate('play')),
  } as const;
  const puzzle = {
    icon: 'picture',
    label: text.picturePuzzle,
    onClick: () => navigate('album', { picture: 'next', after: run.lesson.id }),
  } as const;
  // A child whom the album sent here is led back to it.
  const [other, main] = route.value.params.from === 'album' ? [onward, puzzle] : [puzzle, onward];
  return (
    <>
      <IconButton captioned icon="reset" label={text.again} onClick={onAgain} />
      {!setWay && <IconButton captioned {...other} />}
      {setWay ?? <MainButton {...main} />}
    </>
  );
}
