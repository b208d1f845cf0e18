// Turns taps, drags, swipes and hovering into requests to move. It makes no move itself.

import { type Board, type Direction, type Slide, slideFromCell, tilesInSlide } from '../../puzzle/index.ts';
import { cellAt, cellsAlong, directionOf, type Point } from './geometry.ts';
import { watchThumbZone } from './thumb-zone.ts';

export interface PointerTarget {
  board(): Board;
  locked(): boolean;
  allows?(slide: Slide): boolean;
  resting(): boolean;
  hovering(): boolean;
  choose(cell: number): void;
  slide(slide: Slide): void;
  pass(cell: number): void;
}

interface Press {
  readonly from: Point;
  readonly cell: number;
  /** The tiles that follow the pointer. */
  held: HTMLElement[];
  /** It has been a drag, so coming back to the start calls it off. */
  strayed?: boolean;
}

const VECTORS: Record<Direction, Point> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};
/** A press that strays less than this is a tap. */
const TAP_PIXELS = 14;
/** A drag makes its move, without waiting for the release, once it has covered this share of a cell. */
const COMMIT_SHARE = 0.5;

function letGo(press: Press): void {
  for (const tile of press.held) {
    delete tile.dataset.held;
    tile.style.translate = '';
  }
  press.held = [];
}

/** Listens until the returned function is called. */
export function watchPointer(field: HTMLElement, target: PointerTarget): () => void {
  const presses = new Map<number, Press>();
  // Kept in pixels, so that a board that changes size under a resting pointer does not take it for a move.
  const trails = new Map<number, PointerEvent>();
  /** Those that came down on the board. One that rests beside it is no part of a pinch. */
  const fingers = new Set<number>();
  let cellPixels = 1;
  /** The position that hovering last left. On any other, the pointer must first come to the gap. */
  let armedFor: Board | undefined;

  function pass(cell: number): void {
    if (target.board() !== armedFor && cell !== target.board().gap) return;
    const before = target.board();
    target.pass(cell);
    // A move can win, and bring on a new board with its gap elsewhere.
    armedFor =
      !target.locked() && (target.board() === before || target.board().gap === cell) ? target.board() : undefined;
  }

  function locate({ clientX, clientY }: PointerEvent): Point {
    const box = field.getBoundingClientRect();
    const { width, height } = target.board();
    cellPixels = box.width / width;
    return { x: (clientX - box.left) / cellPixels, y: ((clientY - box.top) / box.height) * height };
  }

  function hover(event: PointerEvent): void {
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) {
      const [from, to] = [trails.get(event.pointerId), locate(sample)];
      trails.set(event.pointerId, sample);
      const cells = from ? cellsAlong(target.board(), locate(from), to) : [cellAt(target.board(), to)];
      for (const cell of cells) if (cell !== undefined) pass(cell);
    }
  }

  function follow(press: Press, slide: Slide, share: number): void {
    const { x, y } = VECTORS[slide.direction];
    press.held = tilesInSlide(target.board(), slide).map((tile) => field.querySelector(`[data-tile="${tile}"]`)!);
    for (const tile of press.held) {
      tile.dataset.held = '';
      tile.style.translate = `${x * share * 100}% ${y * share * 100}%`;
    }
  }

  function drag(event: PointerEvent, released: boolean): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const point = locate(event);
    const [x, y] = [point.x - press.from.x, point.y - press.from.y];
    const share = Math.max(Math.abs(x), Math.abs(y));
    const isTap = share * cellPixels < TAP_PIXELS;
    const direction = directionOf(x, y);
    const own = slideFromCell(target.board(), press.cell);
    const pushed = own?.direction === direction ? own : undefined;
    letGo(press);
    press.strayed ||= !isTap;
    if (!released && (isTap || share < COMMIT_SHARE)) {
      if (pushed && !target.locked() && target.allows?.(pushed) !== false) follow(press, pushed, Math.min(share, 1));
      return;
    }
    presses.delete(event.pointerId);
    // A quick clicker's mouse is already on its way to the next tile when the button comes up.
    const hurried = event.pointerType === 'mouse' && own && !isTap && share < COMMIT_SHARE;
    if (hurried) target.slide(own);
    else if (!isTap) target.slide(pushed ?? { direction, count: 1 });
    else if (!press.strayed) target.choose(press.cell);
  }

  function forget(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (press) letGo(press);
    presses.delete(event.pointerId);
    trails.delete(event.pointerId);
    fingers.delete(event.pointerId);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    fingers.add(event.pointerId);
    // A second finger on a large board is a pinch, and the first is then no move either.
    if (fingers.size > 1 && 'pinchable' in field.dataset) {
      presses.forEach(letGo);
      presses.clear();
      trails.clear();
      return;
    }
    const from = locate(event);
    const cell = cellAt(target.board(), from);
    if (cell === undefined) return;
    if (target.hovering()) {
      trails.set(event.pointerId, event);
      armedFor = target.board();
      pass(cell);
    } else presses.set(event.pointerId, { from, cell, held: [] });
  }

  function click(event: MouseEvent): void {
    // Screen readers and voice control click without pressing.
    const tile = event.detail === 0 && (event.target as HTMLElement).closest<HTMLElement>('[data-tile]');
    if (tile) target.choose(target.board().tiles.indexOf(Number(tile.dataset.tile)));
  }

  const stop = new AbortController();
  const options = { signal: stop.signal };
  field.addEventListener('pointerdown', press, options);
  field.addEventListener('click', click, options);
  field.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // On the window, so that a fast pointer is followed beyond the board's edge.
  addEventListener(
    'pointermove',
    (event) => {
      const mayHover = event.pointerType === 'mouse' || trails.has(event.pointerId);
      if (!target.hovering()) drag(event, false);
      else if (mayHover && !document.querySelector('dialog[open]')) hover(event);
      else {
        trails.clear();
        armedFor = undefined;
      }
    },
    options,
  );
  addEventListener(
    'pointerup',
    (event) => {
      drag(event, true);
      forget(event);
    },
    options,
  );
  addEventListener('pointercancel', forget, options);
  document.documentElement.addEventListener('pointerleave', forget, options);
  const takesSwipes = (): boolean => !target.locked() && !target.resting();
  watchThumbZone(field, takesSwipes, (direction) => target.slide({ direction, count: 1 }), stop.signal);
  return () => stop.abort();
}
