import type { Size } from '../../puzzle/index.ts';
import { type ExactSolver, keepGoing } from '../../solver/index.ts';
import { type Entry, isProven, type Ledger } from './ledger.ts';
import type { Review, ReviewOptions } from './types.ts';

const REPORT_MS = 100;
const NODES_A_TURN = 20_000;
/** What one position may cost in the first round. Few need more, and those must not hold up the rest. */
const FIRST_ALLOWANCE = 8_000_000;
const ALLOWANCE_GROWTH = 4;
/** The position after a hard one is hard too, so it gets only this share: enough to notice where they turn easy. */
const SHARE_AFTER_FAILURE = 1 / 64;

/** Searches only the lengths that the bounds leave open: beside a proven position, that is a single one. */
function* settle(ledger: Ledger, entry: Entry, exact: ExactSolver, allowance: number): Generator<void> {
  const proof = exact.prove(entry.board, entry.atLeast);
  while (!proof.solution && proof.bound < entry.atMost && proof.nodes < allowance) {
    proof.advance(NODES_A_TURN);
    yield;
  }
  if (proof.solution) ledger.addSolution(entry, proof.solution, true);
  else entry.atLeast = proof.bound;
}

/**
 * Proves the distance of every position, yielding often for its driver to pause or stop it. It goes in the order of
 * play, where each move along the solution in hand is free. A hard stretch is then worn down from both its ends.
 */
export function* proveAll(ledger: Ledger, exact: ExactSolver): Generator<void> {
  const forwards = [...ledger.positions.keys()];
  for (let allowance = FIRST_ALLOWANCE; !ledger.positions.every(isProven); allowance *= ALLOWANCE_GROWTH) {
    for (const order of [forwards, forwards.toReversed()]) {
      let share = 1;
      for (const index of order) {
        const entry = ledger.narrow(index);
        if (!isProven(entry)) {
          yield* settle(ledger, entry, exact, allowance * share);
          yield;
        }
        share = isProven(entry) ? 1 : SHARE_AFTER_FAILURE;
      }
      ledger.spread();
    }
  }
}

/** For a board with no tables, where a position costs the more the further it is from the goal. */
export function* proveBackwards(ledger: Ledger, exact: ExactSolver): Generator<void> {
  for (let index = ledger.positions.length - 1; index >= 0; index--) {
    const entry = ledger.narrow(index);
    if (isProven(entry)) continue;
    yield* settle(ledger, entry, exact, Infinity);
    yield;
  }
}

export function prepare(size: Size, { solver, goal, signal, onProgress }: ReviewOptions): Promise<ExactSolver> {
  return solver.prepare(size, {
    goal,
    signal,
    onProgress: (progress) => progress.kind === 'tables' && onProgress?.(progress),
  });
}

/** Drives proofs until they end or time is up, and reports `review()` on the way. */
export function workAt(
  work: Generator<void>,
  review: () => Review,
  { host, timeLimitMs, signal, onProgress }: ReviewOptions & { readonly timeLimitMs: number },
): Promise<void> {
  const deadline = host.now() + timeLimitMs;
  let reportAt = host.now() + REPORT_MS;
  return keepGoing(host, signal, () => {
    const { done } = work.next();
    if (onProgress && host.now() >= reportAt) {
      onProgress({ kind: 'review', review: review() });
      reportAt = host.now() + REPORT_MS;
    }
    return !done && host.now() < deadline;
  });
}
