// One attempt at a short solution. A beam search solves the top row, which is then cut off, and so on down to a board
// small enough to search whole. A board that is wider than high is mirrored first, so the row is always a short side.
import { applyMoves, type Board, cancelMoves, type Direction, isSolved } from '../../puzzle/index.ts';
import { directionsOf, mirrorBoard, mirrorStep } from '../grid.ts';
import type { Metric } from '../types.ts';
import type { Work } from '../work.ts';
import { Beam } from './beam.ts';
import { BeamSpace } from './beam-space.ts';
import type { Pace } from './pace.ts';
import { reduceBoard, reduceTopRow } from './reduction.ts';
import { SCORE_UNIT, Stage } from './stage.ts';

const BOARDS_PER_YIELD = 4096;
/** Bounds the memory of a run, however long its time. */
const MOST_CELLS_IN_A_LAYER = 4_000_000;
/** After this many layers with no gain, reduction finishes the stage. */
const PATIENCE = 120;
/** These keep time in hand for a run that turns out longer than expected. */
const LEAST_MOVES_PER_CELL = 3;
const SPARE_LAYERS = 8;

export interface RunPlan {
  readonly metric: Metric;
  readonly budgetMs: number;
  /** Once this says so, reduction finishes the board, so that the work so far is not lost. */
  isOutOfTime(): boolean;
  /** Only solutions with fewer moves than this are wanted. */
  readonly toBeat: number;
  /** A guess at the solution's length, to share out the time. */
  readonly expectedMoves: number;
  /** These two vary the search, so that one run does not repeat another. */
  readonly mirrored: boolean;
  readonly lean: number;
}

function withoutTopRow({ width, height, tiles, gap }: Board): Board {
  return { width, height: height - 1, tiles: tiles.slice(width).map((tile) => tile && tile - width), gap: gap - width };
}

/**
 * Draws the gap towards one of the leader's targets that is near the gap but far from home, and harder the longer the
 * beam has gained nothing. Without this the gap tidies other tiles for ever.
 */
function steer(stage: Stage, beam: Beam, idleLayers: number): void {
  const { tiles, gap } = beam.leader;
  let focus = gap;
  let mostUrgent = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell]! >= stage.targets) continue;
    const urgency = stage.distance(tiles[cell]!, cell) ** 2 / (stage.distance(gap, cell) + 4);
    if (urgency <= mostUrgent) continue;
    focus = cell;
    mostUrgent = urgency;
  }
  const pull = Math.round(SCORE_UNIT * (0.4 + idleLayers / 10));
  for (let cell = 0; cell < tiles.length; cell++) {
    // The gap needs two cells of room to go round a tile.
    beam.gapPenalties[cell] = pull * Math.max(0, stage.distance(cell, focus) - 2);
  }
}

export class StagedRun {
  private readonly steps: number[] = [];
  private readonly plan: RunPlan;
  private readonly pace: Pace;
  private readonly tally: { nodes: number };

  constructor(plan: RunPlan, pace: Pace, tally: { nodes: number }) {
    this.plan = plan;
    this.pace = pace;
    this.tally = tally;
  }

  /** The result may be longer than `toBeat`. */
  *solve(start: Board): Work<Direction[]> {
    const { budgetMs, expectedMoves, lean } = this.plan;
    const cells = start.tiles.length;
    const width = this.pace.start(budgetMs, expectedMoves);
    const space = new BeamSpace(Math.min(width * 4, Math.floor(MOST_CELLS_IN_A_LAYER / Math.max(cells, 25))), cells);
    let isMirrored = this.plan.mirrored;
    let board = isMirrored ? mirrorBoard(start) : start;
    const take = (steps: readonly number[]): void => {
      board = applyMoves(board, directionsOf(steps));
      for (const step of steps) this.steps.push(isMirrored ? mirrorStep(step) : step);
    };
    while (!isSolved(board)) {
      if (board.width > board.height) {
        board = mirrorBoard(board);
        isMirrored = !isMirrored;
      }
      const stage = new Stage(board, lean, this.plan.metric);
      take(yield* this.search(stage, new Beam(stage, space), space.capacity));
      if (stage.isLast || this.plan.isOutOfTime()) break;
      // Reduction has nothing to do, here or below, unless the beam gave up.
      take(reduceTopRow(board));
      board = withoutTopRow(board);
    }
    take(reduceBoard(board));
    return cancelMoves(directionsOf(this.steps));
  }

  private *search(stage: Stage, beam: Beam, capacity: number): Work<number[]> {
    const { toBeat, expectedMoves } = this.plan;
    const laterMoves = stage.isLast ? 0 : LEAST_MOVES_PER_CELL * (stage.board.tiles.length - stage.targets);
    let [nearest, idleLayers] = [Infinity, 0];
    for (let sinceYield = 0; beam.leader.distance > 0 && idleLayers < PATIENCE; ) {
      const { size } = beam;
      const { distance } = beam.leader;
      idleLayers = distance < nearest ? 0 : idleLayers + 1;
      nearest = Math.min(nearest, distance);
      if (!stage.isLast) steer(stage, beam, idleLayers);
      const taken = this.steps.length + beam.depth;
      for (let first = 0; first < size; first += BOARDS_PER_YIELD) {
        if (first > 0) yield;
        beam.expand(first, Math.min(size, first + BOARDS_PER_YIELD), toBeat - taken - 2);
      }
      const { childCount } = beam;
      this.tally.nodes += childCount;
      if (beam.hasArrived) break;
      const layersLeft = Math.max(expectedMoves - taken, distance + laterMoves) + SPARE_LAYERS;
      const width = Math.min(capacity, this.pace.nextWidth(size, layersLeft));
      beam.rankChildren();
      for (let first = 0; first < childCount && beam.size < width; first += BOARDS_PER_YIELD) {
        if (first > 0) yield;
        beam.keep(first, Math.min(childCount, first + BOARDS_PER_YIELD), width);
      }
      if (beam.size === 0) break;
      beam.descend();
      sinceYield += size + stage.board.tiles.length / 8;
      if (sinceYield < BOARDS_PER_YIELD / 4) continue;
      if (this.plan.isOutOfTime()) break;
      sinceYield = 0;
      yield;
    }
    return beam.steps();
  }
}
