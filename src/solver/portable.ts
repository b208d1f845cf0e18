// The library's solver where there is no Node: in a page or a worker. Its tables live in memory.
import type { Board } from '../puzzle/index.ts';
import { lazySolvers, type SolveOptions, solveWith } from './library.ts';
import type { Host, Solution } from './types.ts';

export type { SolveOptions } from './library.ts';
export type { Solution } from './types.ts';

// Every platform has these, but the shared folders compile without any platform's types.
declare const performance: { now(): number };
declare const MessageChannel: new () => {
  port1: { onmessage: (() => void) | null; close(): void };
  port2: { postMessage(message: null): void };
};

export const portableHost: Host = {
  now: () => performance.now(),
  // A message comes back at once, where a timer waits 4 ms, and a second in a hidden tab.
  pause: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        port1.close();
        resolve();
      };
      port2.postMessage(null);
    }),
};

export const portableSolver = /* @__PURE__ */ lazySolvers(async (tables) => ({ ...portableHost, tables }));

/** Finds a shortest solution of a 4×4 board or one of up to 12 cells, and a short one of any other. */
export const solve = (board: Board | string, options?: SolveOptions): Promise<Solution> =>
  solveWith(portableSolver, board, options);
