// What can truly be said of a game in progress.
import { applyMoves, applySlide, type Board, type Direction, gapStep, type Slide } from '../puzzle/index.ts';
import { distanceHome, type Riddle } from './riddle.ts';
import { pieceAt, positionOf, startBoard } from './rules.ts';
import { type Finding, type Limits, searchRiddle } from './search.ts';

/** Told in three steps: the tile, where it must get to, and the move. All three lie on one shortest way. */
export interface RiddleHint {
  readonly tile: number;
  /**
   * `blocks`: it stands on the cell that `animal` needs next. `aside`: it is an animal that must go away from its home.
   * `first`: nothing is in the way, and it is the tile to begin with.
   */
  readonly why: 'blocks' | 'aside' | 'first';
  /** The next lettered tile to move. */
  readonly animal: number;
  readonly target: number;
  readonly move: { readonly tile: number; readonly direction: Direction };
}

export type Advice =
  | Exclude<Finding, { found: 'no-way' }>
  /** `undos` leads back to the last position that had a way. There is none if the riddle never had one. */
  | { readonly found: 'no-way'; readonly undos: number | undefined };

interface Step {
  readonly tile: number;
  readonly from: number;
  readonly to: number;
  readonly isAnimal: boolean;
  readonly leadsAway: boolean;
}

function stepsOf(riddle: Riddle, start: Board, way: readonly Direction[]): Step[] {
  let board = start;
  return way.map((direction) => {
    const [from, to] = [board.gap + gapStep(board, direction), board.gap];
    const tile = board.tiles[from]!;
    const piece = pieceAt(riddle, tile, from);
    board = applyMoves(board, [direction]);
    const leadsAway = distanceHome(riddle, piece, to) > distanceHome(riddle, piece, from);
    return { tile, from, to, isAnimal: piece.letter !== undefined, leadsAway };
  });
}

/** `way` is a shortest one from the board. Keep to it while the child does, since another may need other tiles. */
export function hintAlong(riddle: Riddle, board: Board, way: readonly Direction[]): RiddleHint {
  const steps = stepsOf(riddle, board, way);
  const first = steps[0]!;
  const animalStep = steps.find(({ isAnimal }) => isAnimal)!;
  const common = { animal: animalStep.tile, move: { tile: first.tile, direction: way[0]! } };
  const blocker = board.tiles[animalStep.to]!;
  if (blocker === 0) return { ...common, tile: first.tile, why: first.leadsAway ? 'aside' : 'first', target: first.to };
  const cleared = steps.slice(0, steps.indexOf(animalStep)).findLast(({ tile }) => tile === blocker)!;
  return { ...common, tile: blocker, why: 'blocks', target: cleared.to };
}

/** For a game that is not yet won, given by the slides that have not been taken back. */
export function adviseOn(riddle: Riddle, slides: readonly Slide[], limits: Limits): Advice {
  const boards = [startBoard(riddle)];
  for (const slide of slides) boards.push(applySlide(boards.at(-1)!, slide));
  const finding = searchRiddle(positionOf(riddle, boards.at(-1)!), limits);
  if (finding.found !== 'no-way') return finding;
  // Once lost, a game stays lost, so halving finds the slide that lost it.
  let [open, lost] = [-1, slides.length];
  while (lost - open > 1) {
    const middle = Math.floor((open + lost) / 2);
    if (searchRiddle(positionOf(riddle, boards[middle]!), limits).found === 'no-way') lost = middle;
    else open = middle;
  }
  return { found: 'no-way', undos: open < 0 ? undefined : slides.length - open };
}
