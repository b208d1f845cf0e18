import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import learn from '../../../../words/compiled/learn.ts';
import { celebrate } from '../../../board/celebrate.ts';
import { navigate, route } from '../../../platform/router.ts';
import { IconButton } from '../../../ui/button.tsx';
import { MainButton } from '../../../ui/main-button.tsx';
import { playSound } from '../../../ui/sounds.ts';
import { NextButton } from '../onward.tsx';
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
  // A child whom a picture sent here is led back to it.
  const toPicture = (): void => navigate('album', { picture: 'next', after: run.lesson.id }, { replace: true });
  const isFromPicture = route.value.params.from === 'album';
  return (
    <>
      <IconButton captioned icon="reset" label={text.again} onClick={onAgain} />
      {setWay ??
        (isFromPicture ? <MainButton icon="picture" label={text.picturePuzzle} onClick={toPicture} /> : <NextButton />)}
    </>
  );
}
