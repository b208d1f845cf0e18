// A riddle is played on an ordinary board, whose tiles are numbered in the order in which they start. So the board
// alone tells the position: a tile that slides once has done so if it is off its first cell, and Undo frees it again.
import type { Rules } from '../game/index.ts';
import { type Board, type Slide, tilesInSlide } from '../puzzle/index.ts';
import { afterSliding, isEveryoneHome, type Kind, maySlide, type Piece, type Riddle } from './riddle.ts';

export function startBoard({ width, height, pieces }: Riddle): Board {
  const gap = pieces.indexOf(undefined);
  return { width, height, gap, tiles: pieces.map((_, cell) => (cell === gap ? 0 : cell < gap ? cell + 1 : cell)) };
}

/** What a tile is while it stands on a cell. */
export function pieceAt({ pieces }: Riddle, tile: number, cell: number): Piece {
  const first = tile <= pieces.indexOf(undefined) ? tile - 1 : tile;
  return cell === first ? pieces[first]! : afterSliding(pieces[first]!);
}

/** The riddle that is left once play has reached this board. */
export const positionOf = (riddle: Riddle, board: Board): Riddle => ({
  ...riddle,
  pieces: board.tiles.map((tile, cell) => (tile === 0 ? undefined : pieceAt(riddle, tile, cell))),
});

/** The kind of the first tile in a run that cannot go that way. A run moves as a whole or not at all. */
export function obstacleTo(riddle: Riddle, board: Board, slide: Slide): Kind | undefined {
  return tilesInSlide(board, slide)
    .map((tile) => pieceAt(riddle, tile, board.tiles.indexOf(tile)))
    .find((piece) => !maySlide(piece, slide.direction))?.kind;
}

/** `explain` words a refusal. */
export function riddleRules(riddle: Riddle, explain: (obstacle: Kind) => string = String): Rules {
  return {
    clock: 'never',
    refuse(game, slide): string | undefined {
      const obstacle = obstacleTo(riddle, game.board, slide);
      return obstacle && explain(obstacle);
    },
    isDone: (game) => isEveryoneHome(positionOf(riddle, game.board)),
  };
}

/** Any way finishes a riddle, and the shortest earns the top mark. */
export const riddleStars = (moves: number, fewest: number): 1 | 2 | 3 =>
  moves <= fewest ? 3 : moves <= 2 * fewest ? 2 : 1;
