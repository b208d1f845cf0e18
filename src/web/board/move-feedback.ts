import { type Board, gapStep, type Slide, tilesInSlide } from '../../puzzle/index.ts';
import { formatList } from '../../words/catalogue.ts';
import text from '../../words/compiled/board.ts';
import { prefersStillness } from '../platform/preferences.ts';
import { spokenTime } from '../platform/spoken-time.ts';
import { announce, announceMove } from '../ui/announcer.tsx';
import { playSound } from '../ui/sounds.ts';
import type { Scene } from './scene.ts';
import { spokenTiles } from './spoken.ts';

/** Sounds and speaks a legal slide, given the board before it. Concealed tiles give nothing away. */
export function signalSlide(before: Board, slide: Slide, concealed = false, goal?: Board): void {
  const tiles = concealed ? [] : tilesInSlide(before, slide);
  const step = gapStep(before, slide.direction);
  const arrived = tiles.filter((tile, index) => before.gap + step * index === (goal?.tiles.indexOf(tile) ?? tile - 1));
  playSound(arrived.length > 0 ? 'home' : 'slide');
  const home = arrived.length === 0 ? 'none' : arrived.length === tiles.length ? 'all' : 'some';
  announceMove(() =>
    concealed
      ? text.movedUnseen(slide)
      : text.moved({ ...slide, tiles: spokenTiles(tiles), home, arrived: spokenTiles(arrived) }),
  );
}

/** A scene's names for its tiles say whether they are home. */
export function signalSlideIn(scene: Scene, before: Board, slide: Slide): void {
  const moved = tilesInSlide(before, slide).map((tile, index) => ({
    tile,
    cell: before.gap + gapStep(before, slide.direction) * index,
  }));
  playSound(moved.some(({ tile, cell }) => scene.isHome(tile, cell)) ? 'home' : 'slide');
  const names = (): string => formatList(moved.map(({ tile, cell }) => scene.name(tile, cell)));
  announceMove(() => text.moved({ ...slide, tiles: names(), home: 'none', arrived: '' }));
}

export function signalBlocked(reason: string, element: Element | null): void {
  playSound('blocked');
  announce(reason);
  if (!prefersStillness()) element?.animate({ translate: ['0', '-3px', '3px', '-2px', '0'] }, 180);
}

export function sayProgress(moves: number, timeMs: number): void {
  announce(text.progress({ moves, time: spokenTime(timeMs - (timeMs % 1000)) }));
}
