import { setImmediate } from 'node:timers/promises';
import { applyMoves, goalBoard, isAtGoal } from '../../src/puzzle/index.ts';
import { playsOf } from '../../src/solver/metric.ts';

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

export const solves = (board, moves, goal = undefined) => isAtGoal(applyMoves(board, moves), goal);

/** Every board within `depth` of the goal, with its distance and its number of shortest solutions, breadth first. */
export function boardsByDistance(size, depth = Infinity, question = {}) {
  const goal = goalBoard(size, question.goal);
  const found = new Map([[goal.tiles.join(), { board: goal, distance: 0, ways: 1 }]]);
  for (const { board, distance, ways } of found.values()) {
    if (distance === depth) break;
    for (const play of playsOf(board, question.metric)) {
      const next = applyMoves(board, play);
      const key = next.tiles.join();
      if (!found.has(key)) found.set(key, { board: next, distance: distance + 1, ways });
      else if (found.get(key).distance > distance) found.get(key).ways += ways;
    }
  }
  return [...found.values()];
}

/** About this many of a list, evenly spread, with the last. */
export const sampleOf = (list, count) =>
  list.filter((_, index) => (list.length - 1 - index) % Math.ceil(list.length / count) === 0);

export function finishWork(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

export function finish(proof) {
  while (!proof.solution) proof.advance(100_000);
  return proof.solution;
}
