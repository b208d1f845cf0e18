import { applyMoves, type Board, cellDistance, columnOf, type Direction, gapStep, rowOf } from '../puzzle/index.ts';
import { gapWalk, type Side, sideOf } from './method/grid.ts';
import { turningMove } from './method/policy.ts';
import { finishedTiles } from './method/stages.ts';
import type { Step } from './method/steps.ts';

/** What to do next, and why. `nearer` says whether the tile's next slide takes it towards where it is going. */
export type Idea =
  | { readonly kind: 'slide' | 'shortest'; readonly tile: number; readonly nearer: boolean }
  | {
      readonly kind: 'gap';
      readonly tile: number;
      readonly nearer: boolean;
      /** Where the gap is heading, seen from the tile. */
      readonly side: Side;
      /** The cells that the gap passes through, ending there. */
      readonly path: readonly number[];
      /** A tile that a straighter walk would push: `tile` itself, or one that has to stay put. */
      readonly around: number | undefined;
    }
  | { readonly kind: 'turn'; readonly clockwise: boolean };

export const tileMovedBy = (board: Board, move: Direction): number => board.tiles[board.gap + gapStep(board, move)]!;

/** The two walks with at most one bend. */
function straightWalks(board: Board, to: number): number[][] {
  const rows = rowOf(board, to) - rowOf(board, board.gap);
  const columns = columnOf(board, to) - columnOf(board, board.gap);
  const down = new Array<number>(Math.abs(rows)).fill(Math.sign(rows) * board.width);
  const across = new Array<number>(Math.abs(columns)).fill(Math.sign(columns));
  return [down.concat(across), across.concat(down)].map((steps) => {
    let cell = board.gap;
    return steps.map((step) => (cell += step));
  });
}

function obstacle(board: Board, { goal, moves }: Step, tile: number, path: readonly number[]): number | undefined {
  const kept = new Set([tile, ...finishedTiles(board)]);
  if ('partner' in goal && goal.kind !== 'clear') {
    const cell = board.tiles.indexOf(goal.partner);
    const staysPut = goal.kind === 'roll' || applyMoves(board, moves).tiles[cell] === goal.partner;
    if (staysPut && !path.includes(cell)) kept.add(goal.partner);
  }
  const to = path.at(-1)!;
  const careless = gapWalk(board, board.gap, to, [board.tiles.indexOf(tile)])!;
  const walks = careless.length < path.length ? [careless] : straightWalks(board, to);
  return walks
    .flat()
    .map((cell) => board.tiles[cell]!)
    .find((other) => kept.has(other));
}

/** Reads the idea off the step's own moves, so that it is true of this very position. */
export function ideaOf(board: Board, step: Step): Idea {
  if (step.goal.kind === 'rotate') return { kind: 'turn', clockwise: step.moves[0] === turningMove(board, true) };
  const path: number[] = [];
  let gap = board.gap;
  for (const move of step.moves) {
    const from = gap + gapStep(board, move);
    const tile = board.tiles[from]!;
    if (step.tiles.includes(tile)) {
      const target = step.cells[step.tiles.indexOf(tile)]!;
      const nearer = cellDistance(board, gap, target) < cellDistance(board, from, target);
      if (path.length === 0) return { kind: 'slide', tile, nearer };
      return {
        kind: 'gap',
        tile,
        nearer,
        side: sideOf(board, gap, from),
        path,
        around: obstacle(board, step, tile, path),
      };
    }
    path.push(from);
    gap = from;
  }
  throw new RangeError('A step must move one of its own tiles.');
}
