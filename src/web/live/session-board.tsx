import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Mover, Report } from '../../game/index.ts';
import { type Board, type Slide, slideFromCell } from '../../puzzle/index.ts';
import text from '../../words/compiled/board.ts';
import { type BoardLook, BoardView } from '../board/board-view.tsx';
import { sayProgress, signalBlocked, signalSlide, signalSlideIn } from '../board/move-feedback.ts';
import { watchPointer } from '../board/pointer.ts';
import { useReadingKeys } from '../board/reading-keys.ts';
import { drawnWithFrame } from '../platform/drawing.ts';
import { preferences } from '../platform/preferences.ts';
import { directionOfKey } from '../ui/move-keys.ts';
import { type Shortcut, useShortcuts } from '../ui/shortcuts.ts';
import { prepareSound } from '../ui/sounds.ts';
import type { LiveSession } from './session.ts';

export interface SessionBoardProps extends BoardLook {
  /** A signal, so that each input of a burst reaches the session that the last one left on the board. */
  readonly session: ReadonlySignal<LiveSession>;
  /** No game is under way, so a swipe below the board scrolls the page. */
  readonly resting?: boolean;
  /** Changes what T says, where the session's own time and moves are not the right story. */
  readonly progressKey?: Partial<Shortcut> | undefined;
  readonly onWin?: () => void;
  /** What stands beside the board and works on it. */
  readonly beside?: (board: ReadonlySignal<Board>, field: RefObject<HTMLElement | null>) => ComponentChildren;
}

/** A session on screen, with every kind of input, its marks, sounds and announcements. It reaches no store. */
export function SessionBoard(props: SessionBoardProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const session = (): LiveSession => latest.current.session.peek();
  const board = (): Board => session().game().board;
  const locked = (): boolean => Boolean(latest.current.cover) || session().game().status !== 'playing';

  function slide(wanted: Slide, by: Mover): void {
    if (!locked()) drawnWithFrame(() => session().act({ type: 'slide', ...wanted }, by));
  }

  function slideCell(cell: number, by: Mover): void {
    const wanted = slideFromCell(board(), cell);
    const tile = board().tiles[cell];
    if (wanted) slide(wanted, by);
    else if (tile && by !== 'hover' && !locked()) {
      signalBlocked(text.notInLine, field.current!.querySelector(`[data-tile="${tile}"] .face`));
    }
  }

  function tell(report: Report): void {
    const { scene, concealed } = latest.current;
    if (report.type === 'moved' && scene) signalSlideIn(scene, report.before, report.slide);
    else if (report.type === 'moved') signalSlide(report.before, report.slide, concealed);
    if (report.type === 'blocked') signalBlocked(report.reason ?? text.blocked(report.slide), field.current);
    if (report.type === 'won') latest.current.onWin?.();
  }

  useLayoutEffect(() => {
    let stopListening: (() => void) | undefined;
    const stopWatching = props.session.subscribe((shown) => {
      stopListening?.();
      stopListening = shown.listen(tell);
    });
    return () => {
      stopWatching();
      stopListening?.();
    };
  }, [props.session]);

  useLayoutEffect(
    () =>
      watchPointer(field.current!, {
        board,
        locked,
        allows: (wanted) => latest.current.scene?.allows(board(), wanted) ?? true,
        resting: () => Boolean(latest.current.resting),
        hovering: () => preferences().hover,
        choose: (cell) => slideCell(cell, 'pointer'),
        slide: (wanted) => slide(wanted, 'pointer'),
        pass: (cell) => slideCell(cell, 'hover'),
      }),
    [],
  );

  useEffect(prepareSound, []);

  const { reversed } = preferences();
  useShortcuts([
    {
      key: (event) => directionOfKey(event) !== undefined,
      movesTiles: true,
      label: reversed ? text.keys.moveGap : text.keys.moveTile,
      repeats: true,
      run: (event) => slide({ direction: directionOfKey(event)!, count: 1 }, 'keyboard'),
    },
    ...useReadingKeys(
      () => (latest.current.cover || latest.current.concealed ? undefined : board()),
      undefined,
      props.scene,
    ),
    {
      key: 't',
      label: text.keys.progress,
      run: () => sayProgress(session().game().moves, session().elapsedMs()),
      ...props.progressKey,
    },
  ]);

  const shown = props.session.value;
  const position = useComputed(() => latest.current.session.value.board.value);
  return (
    <>
      <BoardView
        board={position}
        skin={props.skin}
        scene={props.scene}
        marks={props.marks ?? shown.marks.value}
        won={props.won ?? shown.status.value === 'solved'}
        concealed={props.concealed}
        cover={props.cover}
        fieldRef={field}
      />
      {props.beside?.(position, field)}
    </>
  );
}
