import type { Board, Direction } from '../puzzle/index.ts';
import { viaCorner } from './aim.ts';
import { lengthIn } from './metric.ts';
import { quickSolution } from './short/reduction.ts';
import { type Incumbent, shorten } from './short/shorten.ts';
import type { Host, Proof, Solution, SolveOptions, StopSignal } from './types.ts';
import { keepGoing, NODES_PER_TURN } from './work.ts';

const HEARTBEAT_MS = 1000;

export interface RaceRules extends SolveOptions {
  readonly timeLimitMs: number;
  /** The beams stop after this long, even if the proof goes on. */
  readonly beamLimitMs: number;
  /** The proof's share of the time, given how far the best solution is above the first bound. */
  proofShare(excess: number): number;
}

export async function proveAlone(host: Host, begin: () => Proof, signal: StopSignal | undefined): Promise<Solution> {
  const start = host.now();
  const proof = begin();
  await keepGoing(host, signal, () => {
    proof.advance(NODES_PER_TURN);
    return !proof.solution;
  });
  return { moves: proof.solution!, optimal: true, atLeast: proof.bound, nodes: proof.nodes, ms: host.now() - start };
}

/**
 * Runs the two halves of a solve in turns: a proof that raises the lower bound, and beams that lower the upper one.
 * It ends when they meet, or when time is up.
 */
export async function race(host: Host, board: Board, proof: Proof, rules: RaceRules): Promise<Solution> {
  const { signal, onProgress, timeLimitMs, beamLimitMs, metric = 'moves' } = rules;
  const start = host.now();
  const firstBound = proof.bound;
  let moves: Direction[] = [];
  let length = Infinity;
  const solution = (): Solution => ({
    moves: [...moves],
    optimal: length === proof.bound,
    atLeast: proof.bound,
    nodes: usual.nodes + proof.nodes,
    ms: host.now() - start,
  });
  function offer(offered: Direction[]): void {
    if (lengthIn(metric, offered) >= length) return;
    moves = offered;
    length = lengthIn(metric, offered);
    onProgress?.({ kind: 'solution', solution: solution() });
  }

  const corner = viaCorner(board, rules.goal);
  const usual = {
    moves: quickSolution(corner.board),
    nodes: 0,
    offer(offered: Direction[]): void {
      if (lengthIn(metric, offered) < lengthIn(metric, usual.moves)) usual.moves = offered;
      offer(corner.restore(offered));
    },
  } satisfies Incumbent;
  offer(proof.solution ?? corner.restore(usual.moves));
  onProgress?.({ kind: 'bound', atLeast: firstBound });

  function advanceProof(): void {
    const before = proof.bound;
    proof.advance(NODES_PER_TURN);
    if (proof.bound > before) onProgress?.({ kind: 'bound', atLeast: proof.bound });
    if (proof.solution) offer(proof.solution);
  }

  const beams = shorten(corner.board, usual, () => host.now(), start + Math.min(timeLimitMs, beamLimitMs), metric);
  let beamsAreDone = false;
  let proofMs = 0;
  let heartbeat = HEARTBEAT_MS;
  await keepGoing(host, signal, () => {
    const elapsed = host.now() - start;
    if (length === proof.bound || elapsed >= timeLimitMs) return false;
    if (elapsed >= heartbeat) {
      heartbeat = elapsed + HEARTBEAT_MS;
      onProgress?.({ kind: 'search', atLeast: proof.bound, nodes: usual.nodes + proof.nodes });
    }
    if (beamsAreDone || proofMs <= elapsed * rules.proofShare(length - firstBound)) {
      advanceProof();
      proofMs += host.now() - start - elapsed;
    } else beamsAreDone = beams.next().done === true;
    return true;
  });
  return solution();
}
