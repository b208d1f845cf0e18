// Most of a search's nodes lie within thirty moves of its start, so the partitions that suit the start suit the whole
// search. Trials on one short round find them, and that spares more nodes than looking at many partitions in each node.
import type { Board, Direction } from '../../puzzle/index.ts';
import type { Proof } from '../types.ts';
import type { Work } from '../work.ts';
import { type Pair, partitionsOf, usualPair } from './partitions.ts';
import { MOST_PARTS } from './patterns.ts';
import { TableSearch } from './table-search.ts';
import type { Tables } from './tables.ts';
import { viewOf } from './view.ts';

/** A proof that is shorter than this is not worth the trials, nor the starting of threads. */
const NODES_BEFORE_TRIALS = 200_000;
/** The trials are on the first round that is this long. Longer ones chose hardly better, on seeded random boards. */
const NODES_IN_A_TRIAL = 3000;
const NODES_PER_LOOK = 500;
const PASSES = 2;

/** Begins the long part of the proof. */
export type Begin = (pair: Pair, atLeast: number) => Proof;

/** Begins with the usual pair of partitions, and if that proves slow, goes on with the pair that does best in trials. */
export class ChoosingSearch implements Proof {
  nodes = 0;
  bound: number;
  solution: Direction[] | undefined;
  private readonly tables: Tables;
  private readonly aimed: Board;
  private readonly begin: Begin;
  private proof: Proof;
  private choosing: Work<Pair> | undefined;

  constructor(tables: Tables, aimed: Board, atLeast: number, begin?: Begin) {
    this.tables = tables;
    this.aimed = aimed;
    this.begin = begin ?? ((pair, bound) => new TableSearch(tables, aimed, bound, pair));
    this.proof = new TableSearch(tables, aimed, atLeast);
    this.choosing = this.choose();
    this.bound = this.proof.bound;
    this.solution = this.proof.solution;
  }

  advance(nodeCount: number): void {
    if (this.solution) return;
    if (this.choosing && this.nodes >= NODES_BEFORE_TRIALS) {
      const step = this.choosing.next();
      if (!step.done) return;
      this.choosing = undefined;
      this.proof = this.begin(step.value, this.bound);
    }
    this.run(this.proof, nodeCount);
    this.bound = this.proof.bound;
    this.solution = this.proof.solution;
  }

  private run(proof: Proof, nodeCount: number): void {
    const before = proof.nodes;
    proof.advance(nodeCount);
    this.nodes += proof.nodes - before;
  }

  /** The nodes that it takes to rule out one length, counted no further than `most`. */
  private *trial(pair: Pair, length: number, most: number): Work<number> {
    const search = new TableSearch(this.tables, this.aimed, length, pair);
    while (search.bound <= length && !search.solution && search.nodes < most) this.run(search, NODES_PER_LOOK);
    yield;
    return search.nodes;
  }

  private *choose(): Work<Pair> {
    const { tables, aimed } = this;
    const usual = usualPair(tables);
    if (tables.plan.patterns.length <= MOST_PARTS) return usual;
    let length = new TableSearch(tables, aimed, 0).bound;
    let fewest = 0;
    while ((fewest = yield* this.trial(usual, length, Infinity)) < NODES_IN_A_TRIAL && length < this.bound) length += 2;
    const candidates = partitionsOf(tables)
      .map((partition) => ({ partition, distance: viewOf(tables, partition, aimed).distance }))
      .sort((a, b) => b.distance - a.distance);
    // Each pass keeps one partition, and finds the best partner for it.
    let [best, kept] = [usual, candidates[0]!.partition];
    for (let pass = 0; pass < PASSES; pass++, kept = best[1]) {
      for (const { partition } of candidates) {
        const nodes = yield* this.trial([kept, partition], length, fewest);
        if (nodes < fewest) [best, fewest] = [[kept, partition], nodes];
      }
    }
    return best;
  }
}
