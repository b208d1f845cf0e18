import type { ExactSolver } from '../../solver/index.ts';
import { type Entry, isProven, type Ledger } from './ledger.ts';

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
