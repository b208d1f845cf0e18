import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Figure } from '../../../../api/pictures.ts';
import { lessonFor } from '../../../../coach/index.ts';
import text from '../../../../words/compiled/album.ts';
import app from '../../../../words/compiled/app.ts';
import learn from '../../../../words/compiled/learn.ts';
import { celebrate } from '../../../board/celebrate.ts';
import { bringUpBoard } from '../../../board/focus.ts';
import type { ClassWays } from '../../../classroom/ways.ts';
import { useReadAloud, wantsVoice } from '../../../hints/read-aloud.tsx';
import { LiveBoard } from '../../../live/live-board.tsx';
import type { ChosenPicture } from '../../../pictures/choice.ts';
import FinishedPicture from '../../../pictures/finished-picture.tsx';
import { titleLabel } from '../../../pictures/labels.tsx';
import { usePicture } from '../../../pictures/use-picture.ts';
import { hrefOf } from '../../../platform/router.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { LEARN } from '../../../ui/more-icons.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { waysOfDay } from '../day.tsx';
import { EasierButton, NextButton } from '../onward.tsx';
import { Stage } from '../stage.tsx';
import { Alive } from './alive.tsx';
import { openPuzzle, type PuzzleRun, type PuzzleWish } from './puzzle-run.ts';
import { usePointer } from './use-pointer.ts';
import './puzzle.css';

interface PuzzleProps extends Omit<PuzzleWish, 'picture' | 'task'> {
  readonly inClass?: ClassWays;
  readonly picture: ChosenPicture & { readonly figure?: Figure };
}

function WonButtons({ url, onward }: { url: string | undefined; onward?: JSX.Element }): JSX.Element {
  return (
    <>
      <Button look="captioned to-album" icon="picture" href={hrefOf('album')}>
        {url && <img src={url} alt="" />}
        {learn.map}
      </Button>
      {onward ?? <NextButton />}
    </>
  );
}

function HelpButtons({
  run,
  classId,
  onEasier,
}: {
  run: PuzzleRun;
  classId?: string;
  onEasier: () => void;
}): JSX.Element {
  return (
    <>
      <Button
        look="captioned offer"
        icon={LEARN}
        href={hrefOf('learn', { level: lessonFor(run.kept.session.value.board.value), from: 'album', class: classId })}
      >
        {text.learnHow}
      </Button>
      {run.giveUp && <EasierButton onClick={onEasier} />}
    </>
  );
}

/** A picture puzzle with no clock, no count and free hints. */
export function Puzzle({ picture, day, leastStep, inClass }: PuzzleProps): JSX.Element {
  const task = inClass?.task;
  const ways = day ? waysOfDay(day) : inClass;
  const inHand = useSignal(useMemo(() => openPuzzle({ picture: picture.id, day, leastStep, task }), []));
  const run = inHand.value;
  const session = useComputed(() => inHand.value.kept.session.value);
  const game = session.value.state.value;
  const won = game.status === 'solved';
  const given = usePicture(picture, game.start);
  const pointer = usePointer(run);
  const struggling = run.struggling.value && !won;
  const undo = (): unknown => session.value.act({ type: 'undo' });
  const praise = useMemo(() => text.praise[Math.floor(Math.random() * text.praise.length)]!, []);
  const tricky = run.giveUp ? text.tricky : text.trickyKeepGoing;
  const lines = won ? [praise, text.inAlbum] : (pointer.lines ?? [struggling ? tricky : text.task]);

  function dealEasier(): void {
    run.giveUp!();
    inHand.value = openPuzzle({ picture: picture.id });
  }

  useLayoutEffect(() => {
    bringUpBoard();
    run.kept.listen(({ type }) => type === 'won' && celebrate());
    return run.kept.watch();
  }, [run]);
  useLayoutEffect(() => (won ? undefined : task?.follow(() => run.struggling.value)), [won]);
  // The task is said at the start, and not again after every hint.
  useReadAloud(game.moves > 0 && lines[0] === text.task ? [] : lines, wantsVoice(true));
  useShortcuts([
    { key: 'h', label: text.hint, run: pointer.ask },
    { key: 'u', label: app.undo, repeats: true, run: undo },
  ]);

  const bar = (
    <>
      <h1>{titleLabel(picture)}</h1>
      <FinishedPicture size={game.start} given={given} />
    </>
  );
  const marks =
    won && given.cut.value ? { overlay: <Alive size={game.start} figure={picture.figure} /> } : pointer.marks;
  const board = <LiveBoard session={session} skin={given.skin} marks={marks} />;
  return (
    <Stage back={ways?.back} bar={bar} board={board} lines={lines} won={won}>
      {won ? (
        <WonButtons url={given.cut.value?.url} onward={ways?.onward} />
      ) : (
        <>
          <IconButton captioned icon="undo" label={app.undo} disabled={!game.undoable} onClick={undo} />
          <IconButton captioned icon="hint" label={text.hint} onClick={pointer.ask} />
          {struggling && <HelpButtons run={run} classId={inClass?.classId} onEasier={dealEasier} />}
        </>
      )}
    </Stage>
  );
}
