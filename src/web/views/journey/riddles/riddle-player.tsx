import { batch, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { countedMoves } from '../../../../coach/index.ts';
import { pieceAt, placeOf, type Riddle, riddleStars } from '../../../../riddles/index.ts';
import album from '../../../../words/compiled/album.ts';
import app from '../../../../words/compiled/app.ts';
import boardText from '../../../../words/compiled/board.ts';
import learn from '../../../../words/compiled/learn.ts';
import text from '../../../../words/compiled/riddle.ts';
import { celebrate } from '../../../board/celebrate.ts';
import { bringUpBoard, focusBoard } from '../../../board/focus.ts';
import type { ClassWays } from '../../../classroom/ways.ts';
import { useReadAloud, wantsVoice } from '../../../hints/read-aloud.tsx';
import { LiveBoard } from '../../../live/live-board.tsx';
import { absoluteUrl, hrefOf } from '../../../platform/router.ts';
import { ruleOf, sceneOf } from '../../../riddles/scene.tsx';
import { riddleTitle } from '../../../riddles/titles.ts';
import { LinkBox } from '../../../sharing/link-box.tsx';
import { announce } from '../../../ui/announcer.tsx';
import { Button, IconButton } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { SHARE_ICON } from '../../../ui/more-icons.ts';
import { useShortcuts } from '../../../ui/shortcuts.ts';
import { waysOfDay } from '../day.tsx';
import { StarRow } from '../mascot.tsx';
import { EasierButton, NextButton } from '../onward.tsx';
import { Stage } from '../stage.tsx';
import { goOn } from '../stops.ts';
import { type Chosen, openRiddle } from './riddle-run.ts';
import { TwoWays } from './two-ways.tsx';
import { useHelp } from './use-help.ts';
import './riddle.css';

/** The task, and the rule of the kind of piece that the journey brings last. */
function taskLines({ pieces, homes }: Riddle): string[] {
  const newest = (['once', 'across', 'upright', 'rock'] as const).find((kind) =>
    pieces.some((piece) => piece?.kind === kind),
  );
  return [homes.filter(Boolean).length === 1 ? text.taskOne : text.taskMany, ...(newest ? [ruleOf(newest)] : [])];
}

function praiseLines(moves: number, fewest: number | undefined): string[] {
  const { took, tookFewest, tookMore } = learn.done;
  const count =
    fewest === undefined ? took({ moves }) : moves <= fewest ? tookFewest({ moves }) : tookMore({ moves, fewest });
  return [album.praise[moves % album.praise.length]!, count];
}

/** A riddle with no clock, free undo and hints in steps. */
export function RiddlePlayer({ chosen, inClass }: { chosen: Chosen; inClass?: ClassWays }): JSX.Element {
  const { riddle, shipped, key, day } = chosen;
  const ways = day ? waysOfDay(day) : inClass;
  const task = inClass?.task;
  const inHand = useSignal(useMemo(() => openRiddle({ ...chosen, task }), []));
  const dialog = useSignal<'ways' | 'share' | undefined>(undefined);
  const run = inHand.value;
  const session = useComputed(() => inHand.value.kept.session.value);
  const scene = useMemo(() => sceneOf(riddle), []);
  const help = useHelp(run, scene);
  const game = session.value.state.value;
  const [won, way, fewest, fromStart] = [
    game.status === 'solved',
    countedMoves(game),
    run.fewest.value,
    run.fromStart.value,
  ];
  const lines = won ? praiseLines(way.length, fewest) : (help.lines ?? taskLines(riddle));
  const close = (): unknown => (dialog.value = undefined);

  const undo = (times: number): void =>
    batch(() => {
      for (let left = times; left > 0; left--) session.value.act({ type: 'undo' });
    });

  function goBack(): void {
    undo(help.undos!);
    focusBoard();
  }

  /** Where each animal and each home is. */
  function sayTask(): void {
    const { board } = session.value.game();
    const cells = [...board.tiles.keys()].filter(
      (cell) => riddle.homes[cell] || (board.tiles[cell] && pieceAt(riddle, board.tiles[cell]!, cell).letter),
    );
    const places = cells.map((cell) =>
      boardText.tileAt({ tile: scene.name(board.tiles[cell]!, cell), ...placeOf(board, cell) }),
    );
    announce([taskLines(riddle)[0], ...places.map((place) => `${place}.`)].join(' '));
  }

  useLayoutEffect(() => {
    bringUpBoard();
    run.kept.listen(({ type }) => type === 'won' && celebrate());
    return run.watch();
  }, [run]);
  useLayoutEffect(() => (won ? undefined : task?.follow(() => run.struggling.value)), [run, won]);
  // The task is said at the start, and not again after every hint.
  useReadAloud(won || help.lines || game.moves === 0 ? lines : [], wantsVoice(true));
  useShortcuts([
    { key: 'h', label: album.hint, run: help.ask },
    { key: 'u', label: app.undo, repeats: true, run: () => undo(1) },
  ]);

  const bar = (
    <>
      <div class="riddle-title">
        <h1>{shipped ? riddleTitle(shipped) : app.views.riddle}</h1>
        <dl>
          <dt>{app.moves}</dt>
          <dd>{way.length}</dd>
          {fewest !== undefined && (
            <>
              <dt>{learn.fewest}</dt>
              <dd>{fewest}</dd>
            </>
          )}
        </dl>
      </div>
      {won && fewest !== undefined && <StarRow stars={riddleStars(way.length, fewest)} />}
      <IconButton opensDialog icon={SHARE_ICON} label={text.share} onClick={() => (dialog.value = 'share')} />
    </>
  );
  const board = (
    <LiveBoard
      session={session}
      scene={scene}
      marks={help.marks}
      progressKey={{ label: text.whereKey, run: sayTask }}
    />
  );

  return (
    <>
      <Stage back={ways?.back} bar={bar} board={board} lines={lines} unseen={help.unseen} won={won}>
        {won ? (
          <>
            <IconButton
              captioned
              icon="reset"
              label={learn.done.again}
              onClick={() => (inHand.value = openRiddle({ ...chosen, task }))}
            />
            {fromStart?.found === 'way' && (
              <IconButton
                captioned
                opensDialog
                icon="play"
                label={text.watch}
                onClick={() => (dialog.value = 'ways')}
              />
            )}
            {ways?.onward ?? <NextButton />}
          </>
        ) : (
          <>
            <IconButton captioned icon="undo" label={app.undo} disabled={!game.undoable} onClick={() => undo(1)} />
            {help.undos ? (
              <Button look="primary large" icon="first" onClick={goBack}>
                {text.goBack}
              </Button>
            ) : (
              <>
                <IconButton
                  captioned
                  icon="reset"
                  label={learn.restart}
                  disabled={!game.undoable}
                  onClick={() => undo(game.undoable!.size)}
                />
                <IconButton captioned icon="hint" label={album.hint} onClick={help.ask} />
              </>
            )}
            {run.struggling.value && !task && (
              <EasierButton
                onClick={() => {
                  run.giveUp();
                  goOn();
                }}
              />
            )}
          </>
        )}
      </Stage>
      {dialog.value === 'share' && (
        <Dialog title={text.share} onClose={close}>
          <LinkBox url={absoluteUrl(hrefOf('riddle', shipped ? { id: key } : { r: key }))} />
        </Dialog>
      )}
      {dialog.value === 'ways' && fromStart?.found === 'way' && (
        <TwoWays scene={scene} start={game.start} own={way} shortest={fromStart.moves} onClose={close} />
      )}
    </>
  );
}
