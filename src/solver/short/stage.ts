import { type Board, columnOf, homeOf, rowOf, seededRandom } from '../../puzzle/index.ts';
import { neighbourTable } from '../grid.ts';
import type { Metric } from '../types.ts';

/** Scores are whole numbers. This is what the last move home is worth, for a tile of the least weight. */
export const SCORE_UNIT = 64;
const WEIGHT_UNIT = 8;
const COST_UNIT = SCORE_UNIT / WEIGHT_UNIT;

/** A short row alone would leave too few different boards to fill a beam. */
const LEAST_TARGETS = 5;
const CONFLICT_MOVES = 2;

// These were tuned on seeded random boards. Both costs rise faster than the distance, so that stragglers are fetched
// while there is still room to move them.
const ROW_STAGE = {
  cost: (down: number, across: number): number => Math.hypot(down, across) ** 1.55,
  topRowExtra: 2,
  // Fitting a tile into a nearly finished row disturbs its neighbours, so it has to pay well.
  homeMoves: 0.8,
  turnMoves: 1.4,
};
const LAST_STAGE = {
  cost: (down: number, across: number): number => 0.65 * (down + across) + 0.35 * (down ** 2 + across ** 2),
  topRowExtra: 0.3,
  homeMoves: 0,
  turnMoves: 0.9,
};

/** One leg of a solution: the tiles that it must bring home, and how it judges a board. A tile is named by its home. */
export class Stage {
  readonly board: Board;
  /** The tiles below this number must come home. */
  readonly targets: number;
  /** Whether those are all the tiles. */
  readonly isLast: boolean;
  readonly neighbours: Int16Array;
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** `places[cell] - places[tile] + centre` indexes `distances` and `costs` by how far a tile is from home. */
  readonly places: Int32Array;
  readonly centre: number;
  readonly distances: Int32Array;
  readonly costs: Int32Array;
  readonly weights: Int32Array;
  readonly conflictCost: number;
  readonly homeReward: number;
  /** What beginning a new slide adds to the score. */
  readonly turnCost: number;
  /** A board's hash is the sum of `tileKeys[tile] * cellKeys[cell]` over the targets and the gap. */
  readonly tileKeys: Int32Array;
  readonly cellKeys: Int32Array;

  /** The board must be no wider than high. `lean` scales how much more the top rows count than the rest. */
  constructor(board: Board, lean: number, metric: Metric) {
    const { width, height } = board;
    const cells = width * height;
    this.board = board;
    this.isLast = cells <= 25 && height <= 8;
    this.targets = this.isLast ? cells - 1 : width * Math.ceil(LEAST_TARGETS / width);
    const { cost, topRowExtra, homeMoves, turnMoves } = this.isLast ? LAST_STAGE : ROW_STAGE;
    const byCell = (value: (cell: number) => number): Int32Array => new Int32Array(cells).map((_, cell) => value(cell));

    this.neighbours = neighbourTable(board);
    this.rows = byCell((cell) => rowOf(board, cell));
    this.columns = byCell((cell) => columnOf(board, cell));
    this.places = byCell((cell) => this.rows[cell]! * 2 * width + this.columns[cell]!);
    this.centre = height * 2 * width + width;
    this.distances = new Int32Array(4 * cells);
    this.costs = new Int32Array(4 * cells);
    for (let offset = 0; offset < 4 * cells; offset++) {
      const down = Math.abs(Math.floor(offset / (2 * width)) - height);
      const across = Math.abs((offset % (2 * width)) - width);
      this.distances[offset] = down + across;
      this.costs[offset] = Math.round(COST_UNIT * cost(down, across));
    }

    const fade = Math.max(0.5, 1 - width / 10);
    this.weights = byCell((tile) => Math.round(WEIGHT_UNIT * (1 + lean * topRowExtra * fade ** this.rows[tile]!)));
    this.conflictCost = CONFLICT_MOVES * COST_UNIT * this.weights[0]!;
    this.homeReward = Math.round(homeMoves * COST_UNIT * this.weights[0]!);
    this.turnCost = metric === 'slides' ? Math.round(turnMoves * COST_UNIT * this.weights[0]!) : 0;

    const random = seededRandom(cells);
    this.cellKeys = byCell(() => random() * 2 ** 32);
    this.tileKeys = byCell((tile) => (tile < this.targets || tile === cells - 1 ? (random() * 2 ** 32) | 1 : 0));
  }

  /** The starting board, with each tile and the gap named by its home. */
  startingTiles(): number[] {
    return this.board.tiles.map((tile) => homeOf(this.board, tile));
  }

  distance(from: number, to: number): number {
    return this.distances[this.places[from]! - this.places[to]! + this.centre]!;
  }

  /** What moving a target tile adds to the score in conflicts: pairs in their home line, but in the wrong order. */
  conflictChange(boards: Uint16Array, board: number, tile: number, from: number, to: number): number {
    const isVertical = this.rows[from] !== this.rows[to];
    if (!isVertical && !this.isLast) return 0;
    const lines = isVertical ? this.rows : this.columns;
    const line = lines[tile]!;
    const arrives = lines[to] === line;
    if (!arrives && lines[from] !== line) return 0;
    const { width, height } = this.board;
    const place = arrives ? to : from;
    const stride = isVertical ? 1 : width;
    const gapTile = width * height - 1;
    let conflicts = 0;
    for (
      let cell = isVertical ? line * width : line, left = isVertical ? width : height;
      left > 0;
      left--, cell += stride
    ) {
      const other = boards[board + cell]!;
      // The product is negative when the two tiles are in one order and their cells in the other.
      if (lines[other] === line && other !== gapTile) conflicts += Math.imul(other - tile, cell - place) >>> 31;
    }
    return Math.imul(conflicts, arrives ? this.conflictCost : -this.conflictCost);
  }
}
