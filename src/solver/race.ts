import type { Board, Direction } from '../puzzle/index.ts';
import { quickSolution } from './short/reduction.ts';
import { type Incumbent, shorten } from './short/shorten.ts';
import type { ExactSolver, Host, Proof, Solution, SolveOptions, StopSignal } from './types.ts';
import { keepGoing } from './work.ts';

const NODES_PER_TURN = 10_000;

export interface RaceRules extends SolveOptions {
  readonly timeLimitMs: number;
  /** The beams stop after this long, even if the proof goes on. */
  readonly beamLimitMs: number;
  /** The proof's share of the time, given how far the best solution is above the first bound. */
  proofShare(excess: number): number;
}

export async function proveAlone(
  host: Host,
  exact: ExactSolver,
  board: Board,
  signal: StopSignal | undefined,
): Promise<Solution> {
  const start = host.now();
  const proof = exact.prove(board);
  await keepGoing(host, signal, () => {
    proof.advance(NODES_PER_TURN);
    return !proof.solution;
  });
  return { moves: proof.solution!, optimal: true, nodes: proof.nodes, ms: host.now() - start };
}

/**
 * Runs the two halves of a solve in turns: a proof that raises the lower bound, and beams that lower the upper one.
 * It ends when they meet, or when time is up.
 */
export async function race(host: Host, board: Board, proof: Proof, rules: RaceRules): Promise<Solution> {
  const { signal, onProgress, timeLimitMs, beamLimitMs } = rules;
  const start = host.now();
  const firstBound = proof.bound;
  const solution = (): Solution => ({
    moves: [...best.moves],
    optimal: best.moves.length === proof.bound,
    nodes: best.nodes + proof.nodes,
    ms: host.now() - start,
  });
  const best = {
    moves: quickSolution(board),
    nodes: 0,
    offer(moves: Direction[]): void {
      if (moves.length >= best.moves.length) return;
      best.moves = moves;
      onProgress?.({ kind: 'solution', solution: solution() });
    },
  } satisfies Incumbent;
  onProgress?.({ kind: 'solution', solution: solution() });
  onProgress?.({ kind: 'bound', atLeast: firstBound });

  function advanceProof(): void {
    const before = proof.bound;
    proof.advance(NODES_PER_TURN);
    if (proof.bound > before) onProgress?.({ kind: 'bound', atLeast: proof.bound });
    if (proof.solution) best.offer(proof.solution);
  }

  const beams = shorten(board, best, () => host.now(), start + Math.min(timeLimitMs, beamLimitMs));
  let beamsAreDone = false;
  let proofMs = 0;
  await keepGoing(host, signal, () => {
    const elapsed = host.now() - start;
    if (best.moves.length === proof.bound || elapsed >= timeLimitMs) return false;
    if (beamsAreDone || proofMs <= elapsed * rules.proofShare(best.moves.length - firstBound)) {
      advanceProof();
      proofMs += host.now() - start - elapsed;
    } else beamsAreDone = beams.next().done === true;
    return true;
  });
  return solution();
}
