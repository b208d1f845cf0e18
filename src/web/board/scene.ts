import type { ComponentChildren } from 'preact';
import type { Board, Slide } from '../../puzzle/index.ts';

/** For a board whose tiles are things and not numbers, as a riddle's are. */
export interface Scene {
  /** Classes for the board. */
  readonly look: string;
  /** Drawn over the tiles, where one em is one cell. */
  readonly overlay: ComponentChildren;
  /** In place of the tile's `.face`. */
  draw(tile: number, cell: number): ComponentChildren;
  /** What is on a cell, in words. The gap is tile 0. */
  name(tile: number, cell: number): string;
  isHome(tile: number, cell: number): boolean;
  /** Tiles that cannot slide do not follow a finger either. */
  allows(board: Board, slide: Slide): boolean;
  /** More attributes for the board. */
  hooks(board: Board): Record<string, string>;
}
