import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type Board, canSlide, formatBoard, type Slide, slideFromCell } from '../../puzzle/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { drawnWithFrame } from '../platform/drawing.ts';
import { settings } from '../profile/settings.ts';
import { directionOfKey } from '../ui/move-keys.ts';
import { useShortcuts } from '../ui/shortcuts.ts';
import { prepareSound } from '../ui/sounds.ts';
import { type BoardLook, BoardView } from './board-view.tsx';
import { signalBlocked, signalSlide } from './move-feedback.ts';
import { watchPointer } from './pointer.ts';
import { useReadingKeys } from './reading-keys.ts';

export type BoardInput = 'keyboard' | 'pointer' | 'hover';

interface PlayBoardProps extends BoardLook {
  /** A signal, so that each input of a burst sees the position that the last one left. */
  readonly board: ReadonlySignal<Board>;
  /** Called with legal slides only. */
  readonly onSlide: (slide: Slide, input: BoardInput) => void;
  /** Asked at each input. While it is true, nothing moves. */
  readonly locked?: () => boolean;
  /** A reason to block a slide that the rules allow, as a lesson may. */
  readonly refuse?: (slide: Slide) => string | undefined;
}

/** A board that takes every kind of input, with its sounds and announcements. One to a view. */
export function PlayBoard(props: PlayBoardProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const board = (): Board => latest.current.board.peek();
  const locked = (): boolean => Boolean(latest.current.cover || latest.current.locked?.());

  function trySlide(slide: Slide, input: BoardInput): void {
    if (locked()) return;
    const { refuse, concealed, onSlide } = latest.current;
    const refusal = canSlide(board(), slide) ? refuse?.(slide) : messages.board.blocked(slide.direction);
    if (refusal) signalBlocked(refusal, field.current);
    else {
      drawnWithFrame(() => {
        signalSlide(board(), slide, concealed);
        onSlide(slide, input);
      });
      // Programs read the position here, so it does not wait for the frame.
      field.current?.closest('[data-board]')?.setAttribute('data-board', formatBoard(board()));
    }
  }

  function tryCell(cell: number, input: BoardInput): void {
    const slide = slideFromCell(board(), cell);
    const tile = board().tiles[cell];
    if (slide) trySlide(slide, input);
    else if (tile && input !== 'hover' && !locked()) {
      signalBlocked(messages.board.notInLine, field.current!.querySelector(`[data-tile="${tile}"] .face`));
    }
  }

  useLayoutEffect(
    () =>
      watchPointer(field.current!, {
        board,
        locked,
        resting: () => true,
        hovering: () => settings.value.hover,
        choose: (cell) => tryCell(cell, 'pointer'),
        slide: (slide) => trySlide(slide, 'pointer'),
        pass: (cell) => tryCell(cell, 'hover'),
      }),
    [],
  );

  useEffect(prepareSound, []);

  const { reversed } = settings.value;
  useShortcuts([
    {
      key: (event) => directionOfKey(event) !== undefined,
      movesTiles: true,
      label: reversed ? messages.keys.moveGap : messages.keys.moveTile,
      repeats: true,
      run: (event) => trySlide({ direction: directionOfKey(event)!, count: 1 }, 'keyboard'),
    },
    ...useReadingKeys(() => (latest.current.cover || latest.current.concealed ? undefined : board())),
  ]);

  return <BoardView {...props} board={props.board.value} fieldRef={field} />;
}
