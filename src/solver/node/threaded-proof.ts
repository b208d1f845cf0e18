// Spreads the proof of one board over several threads, which share out its batches by a counter in shared memory.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Board, Direction } from '../../puzzle/index.ts';
import type { Pair } from '../optimal/partitions.ts';
import type { PatternPlan } from '../optimal/patterns.ts';
import { TableSearch } from '../optimal/table-search.ts';
import { openTables } from '../optimal/tables.ts';
import type { Proof } from '../types.ts';
import { NODES_PER_TURN } from '../work.ts';

const TURNS_PER_REPORT = 50;
// The words that the threads share.
const TICKETS = 0;
const STOPPED = 1;

export interface Share {
  readonly plan: PatternPlan;
  readonly file: Uint8Array;
  readonly aimed: Board;
  readonly atLeast: number;
  readonly pair: Pair;
  readonly shared: Int32Array;
  readonly port: MessagePort;
}

type Standing = Pick<Proof, 'nodes' | 'bound' | 'solution'>;

const searchOf = ({ plan, file, aimed, atLeast, pair, shared }: Omit<Share, 'port'>): Proof =>
  new TableSearch(openTables(plan, file), aimed, atLeast, pair, () => Atomics.add(shared, TICKETS, 1));

/** A helping thread's whole life. */
export function searchShare(share: Share): void {
  const search = searchOf(share);
  for (let turn = 1, reported = search.bound; !search.solution && !Atomics.load(share.shared, STOPPED); turn++) {
    search.advance(NODES_PER_TURN);
    const { nodes, bound, solution } = search;
    if (solution || bound > reported || turn % TURNS_PER_REPORT === 0) {
      share.port.postMessage({ nodes, bound, solution } satisfies Standing);
    }
    reported = bound;
  }
}

export class ThreadedProof implements Proof {
  nodes = 0;
  bound: number;
  solution: Direction[] | undefined;
  private readonly share: Omit<Share, 'port'>;
  private readonly own: Proof;
  private readonly helpers: { worker: Worker; port: MessagePort; standing: Standing }[] = [];
  private failure: Error | undefined;

  constructor(proof: Omit<Share, 'port' | 'shared'>, threads: number) {
    this.share = { ...proof, shared: new Int32Array(new SharedArrayBuffer(8)) };
    this.own = searchOf(this.share);
    this.bound = this.own.bound;
    this.solution = this.own.solution;
    while (this.helpers.length < threads - 1) this.startHelper();
  }

  advance(nodeCount: number): void {
    if (this.failure) throw this.failure;
    const { own, helpers } = this;
    // Its solution is shortest only once the others have finished the round before.
    if (own.solution) Atomics.wait(this.share.shared, STOPPED, 0, 1);
    else own.advance(nodeCount);
    for (const helper of helpers) {
      for (let news = receiveMessageOnPort(helper.port); news; news = receiveMessageOnPort(helper.port)) {
        helper.standing = news.message;
      }
    }
    const standings = [own, ...helpers.map(({ standing }) => standing)];
    this.nodes = standings.reduce((sum, { nodes }) => sum + nodes, 0);
    this.bound = Math.max(this.bound, Math.min(...standings.map(({ bound }) => bound)));
    this.solution = standings.find(({ solution }) => solution?.length === this.bound)?.solution;
  }

  /** Ends the threads. */
  close(): void {
    Atomics.store(this.share.shared, STOPPED, 1);
    for (const { worker, port } of this.helpers.splice(0)) {
      port.close();
      worker.unref();
    }
  }

  private startHelper(): void {
    const { port1, port2 } = new MessageChannel();
    const workerData: Share = { ...this.share, port: port2 };
    const worker = new Worker(new URL('./worker.js', import.meta.url), { workerData, transferList: [port2] });
    worker.on('error', (error) => {
      this.failure = error;
    });
    this.helpers.push({ worker, port: port1, standing: { nodes: 0, bound: this.bound, solution: undefined } });
  }
}
