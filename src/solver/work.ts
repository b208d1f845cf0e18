import type { Direction } from '../puzzle/index.ts';
import type { Host, Proof, StopSignal } from './types.ts';

/** A long computation that yields every millisecond or so, for its driver to pause it or give it up. */
export type Work<Result = void> = Generator<void, Result, void>;

export interface Tally {
  nodes: number;
}

export const NODES_PER_TURN = 10_000;
const DEFAULT_SLICE_MS = 10;

export function throwIfAborted(signal: StopSignal | undefined): void {
  if (signal?.aborted) throw signal.reason ?? new Error('The search was cancelled.');
}

/** Calls `advance` until it returns false, letting the host's event loop run between slices. */
export async function keepGoing(host: Host, signal: StopSignal | undefined, advance: () => boolean): Promise<void> {
  throwIfAborted(signal);
  const { sliceMs = DEFAULT_SLICE_MS } = host;
  let sliceEnd = host.now() + sliceMs;
  while (advance()) {
    if (host.now() >= sliceEnd) {
      await host.pause();
      sliceEnd = host.now() + sliceMs;
    }
    throwIfAborted(signal);
  }
}

/** Runs work to its end and gives its result, or gives it up at the deadline. */
export async function finishBy<Result>(
  host: Host,
  signal: StopSignal | undefined,
  deadline: number,
  work: Work<Result>,
): Promise<Result | undefined> {
  let result: Result | undefined;
  await keepGoing(host, signal, () => {
    const step = work.next();
    if (step.done) result = step.value;
    return !step.done && host.now() < deadline;
  });
  return result;
}

/** The shortest solution, unless it is longer than `most`. */
export function* solveWithin(proof: Proof, most: number, tally: Tally = { nodes: 0 }): Work<Direction[] | undefined> {
  while (!proof.solution && proof.bound <= most) {
    const before = proof.nodes;
    proof.advance(NODES_PER_TURN);
    tally.nodes += proof.nodes - before;
    yield;
  }
  return proof.bound <= most ? proof.solution : undefined;
}
