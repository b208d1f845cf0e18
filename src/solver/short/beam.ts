// One stage's beam search: every board of a layer makes its children, and the best-scored of them are the next layer.
import { OFF_BOARD } from '../grid.ts';
import { type BeamSpace, MOST_BUCKET_BITS, NODE_WORDS } from './beam-space.ts';
import type { Stage } from './stage.ts';

// The words of a node. Its link is `parent's place in the layer << 2 | step`.
const SCORE = 0;
const HASH = 1;
const DISTANCE = 2;
const GAP = 3;
const LINK = 4;
const NODE = NODE_WORDS;
const NO_LINK = -1;

/** Below this many cells, a loop copies a board sooner than a call does. */
const CELLS_FOR_BULK_COPY = 50;

export class Beam {
  /** How many boards the layer has. They are in order, the best first. */
  size = 1;
  childCount = 0;
  /** The link of a child whose targets are all home, once there is one. */
  private goalLink = NO_LINK;
  /** Added to the rank of a child, by the cell of its gap. */
  readonly gapPenalties: Int32Array;
  private readonly stage: Stage;
  private readonly space: BeamSpace;
  private readonly stride: number;
  private half = 0;
  private readonly history: Int32Array[] = [];

  constructor(stage: Stage, space: BeamSpace) {
    const tiles = stage.startingTiles();
    this.stage = stage;
    this.space = space;
    this.stride = Math.ceil(tiles.length / 2) * 2;
    this.gapPenalties = new Int32Array(tiles.length);
    const distance = tiles.reduce(
      (sum, tile, cell) => (tile < stage.targets ? sum + stage.distance(tile, cell) : sum),
      0,
    );
    space.seen.fill(0);
    space.boards.set(tiles);
    space.layer.set([0, 1, distance, stage.board.gap, NO_LINK]);
  }

  get depth(): number {
    return this.history.length;
  }

  /** The best board of the layer, with how far its targets are from home in all. */
  get leader(): { tiles: Uint16Array; gap: number; distance: number } {
    const { boards, layer } = this.space;
    const tiles = boards.subarray(this.half, this.half + this.gapPenalties.length);
    return { tiles, gap: layer[GAP]!, distance: layer[DISTANCE]! };
  }

  /** Makes the children of part of the layer, leaving out those whose targets are over `farthest` from home. */
  expand(first: number, end: number, farthest: number): void {
    const { stage, stride, half, gapPenalties } = this;
    const { neighbours, places, centre, costs, distances, weights, tileKeys, cellKeys, targets, homeReward } = stage;
    const { turnCost } = stage;
    const { layer, children, ranks, boards } = this.space;
    const gapKey = tileKeys[tileKeys.length - 1]!;
    let count = this.childCount;
    for (let parent = first; parent < end; parent++) {
      const node = parent * NODE;
      const board = half + parent * stride;
      const gap = layer[node + GAP]!;
      const link = layer[node + LINK]!;
      const back = link === NO_LINK ? NO_LINK : 3 - (link & 3);
      for (let step = 0; step < 4; step++) {
        const from = neighbours[gap * 4 + step]!;
        if (from === OFF_BOARD || step === back) continue;
        const tile = boards[board + from]!;
        const before = places[from]! - places[tile]! + centre;
        const after = places[gap]! - places[tile]! + centre;
        let score = layer[node + SCORE]! + Math.imul(weights[tile]!, costs[after]! - costs[before]!);
        if (step !== (link & 3)) score += turnCost;
        let distance = layer[node + DISTANCE]!;
        if (tile < targets) {
          distance += distances[after]! - distances[before]!;
          if (after === centre) score -= homeReward;
          if (before === centre) score += homeReward;
          score += stage.conflictChange(boards, board, tile, from, gap);
        }
        if (distance > farthest) continue;
        if (distance === 0 && this.goalLink === NO_LINK) this.goalLink = (parent << 2) | step;
        const child = count * NODE;
        children[child + SCORE] = score;
        children[child + HASH] =
          layer[node + HASH]! + Math.imul((tileKeys[tile]! - gapKey) | 0, (cellKeys[gap]! - cellKeys[from]!) | 0);
        children[child + DISTANCE] = distance;
        children[child + GAP] = from;
        children[child + LINK] = (parent << 2) | step;
        ranks[count++] = score + gapPenalties[from]!;
      }
    }
    this.childCount = count;
  }

  /** Sorts the children by counting, and empties the layer for `keep` to fill. */
  rankChildren(): void {
    const { ranks, ranked, buckets } = this.space;
    const count = this.childCount;
    let least = ranks[0]!;
    let most = least;
    for (let child = 1; child < count; child++) {
      least = Math.min(least, ranks[child]!);
      most = Math.max(most, ranks[child]!);
    }
    const bucketBits = count > 1024 ? MOST_BUCKET_BITS : 8;
    const shift = Math.max(0, 32 - Math.clz32(most - least) - bucketBits);
    const used = ((most - least) >> shift) + 2;
    buckets.fill(0, 0, used);
    for (let child = 0; child < count; child++) buckets[((ranks[child]! - least) >> shift) + 1]!++;
    for (let bucket = 1; bucket < used; bucket++) buckets[bucket]! += buckets[bucket - 1]!;
    for (let child = 0; child < count; child++) ranked[buckets[(ranks[child]! - least) >> shift]!++] = child;
    this.size = 0;
  }

  /**
   * Takes a range of the ranked children into the layer, up to `width` in all. Boards count as the same when their
   * targets and gap are, so that the beam cannot fill with idle moves of the other tiles.
   */
  keep(first: number, end: number, width: number): void {
    const { stride, half } = this;
    const { neighbours } = this.stage;
    const { layer, children, ranked, seen, boards, boardWords } = this.space;
    const otherHalf = boards.length / 2 - half;
    const slotShift = Math.clz32(seen.length) + 1;
    let { size } = this;
    for (let rank = first; rank < end && size < width; rank++) {
      const child = ranked[rank]! * NODE;
      const hash = children[child + HASH]!;
      if (seen[hash >>> slotShift] === hash) continue;
      seen[hash >>> slotShift] = hash;
      const link = children[child + LINK]!;
      const gap = children[child + GAP]!;
      const source = half + (link >> 2) * stride;
      const board = otherHalf + size * stride;
      if (stride >= CELLS_FOR_BULK_COPY) boards.copyWithin(board, source, source + stride);
      else for (let at = 0; at < stride >> 1; at++) boardWords[(board >> 1) + at] = boardWords[(source >> 1) + at]!;
      const oldGap = neighbours[gap * 4 + 3 - (link & 3)]!;
      boards[board + gap] = boards[source + oldGap]!;
      boards[board + oldGap] = boards[source + gap]!;
      for (let word = 0; word < NODE; word++) layer[size * NODE + word] = children[child + word]!;
      size++;
    }
    this.size = size;
  }

  /** Makes the kept children the current layer. */
  descend(): void {
    const { layer, boards } = this.space;
    const links = new Int32Array(this.size);
    for (let at = 0; at < links.length; at++) links[at] = layer[at * NODE + LINK]!;
    this.history.push(links);
    this.half = boards.length / 2 - this.half;
    this.childCount = 0;
  }

  get hasArrived(): boolean {
    return this.goalLink !== NO_LINK;
  }

  /** The steps to the goal if it was reached, and otherwise to the last leader. */
  steps(): number[] {
    const steps = this.hasArrived ? [this.goalLink & 3] : [];
    let place = this.hasArrived ? this.goalLink >> 2 : 0;
    for (const links of this.history.toReversed()) {
      steps.push(links[place]! & 3);
      place = links[place]! >> 2;
    }
    return steps.reverse();
  }
}
