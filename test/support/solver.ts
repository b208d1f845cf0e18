import { setImmediate } from 'node:timers/promises';
import { applyMoves, DIRECTIONS, isSolved, reach, solvedBoard } from '../../src/puzzle/index.ts';

export const testHost = { now: () => performance.now(), pause: () => setImmediate() };

/** A clock that moves on only when it is read, so that a time limit buys the same work on any machine. */
export function steppingHost(stepMs) {
  let time = 0;
  return { now: () => (time += stepMs), pause: async () => {} };
}

export function memoryStore() {
  const files = new Map();
  return {
    files,
    load: async (name) => files.get(name)?.slice(),
    save: async (name, bytes) => void files.set(name, bytes.slice()),
  };
}

export const solves = (board, moves) => isSolved(applyMoves(board, moves));

/** Every board within `depth` moves of solved, with its distance, found on the rules core alone. */
export function boardsByDistance(size, depth = Infinity) {
  const goal = solvedBoard(size);
  const found = new Map([[goal.tiles.join(), { board: goal, distance: 0 }]]);
  for (const { board, distance } of found.values()) {
    if (distance === depth) break;
    for (const move of DIRECTIONS.filter((direction) => reach(board, direction) > 0)) {
      const next = applyMoves(board, [move]);
      const key = next.tiles.join();
      if (!found.has(key)) found.set(key, { board: next, distance: distance + 1 });
    }
  }
  return [...found.values()];
}

export function finish(proof) {
  while (!proof.solution) proof.advance(100_000);
  return proof.solution;
}
