import type { Board, Direction, Size } from '../puzzle/index.ts';

export interface Solution {
  /** One direction for each tile moved. No move takes back the one before. */
  readonly moves: Direction[];
  /** True only when it is proven that no solution is shorter. */
  readonly optimal: boolean;
  /** How many positions the search generated. */
  readonly nodes: number;
  /** The search time, leaving out the set-up of tables. */
  readonly ms: number;
}

export type Progress =
  /** Tables are being built. `done` grows from 0 to 1. */
  | { readonly kind: 'tables'; readonly done: number }
  /** A solution shorter than any reported before. */
  | { readonly kind: 'solution'; readonly solution: Solution }
  /** It is now proven that no solution has fewer than `atLeast` moves. */
  | { readonly kind: 'bound'; readonly atLeast: number };

/** The part of an AbortSignal that the solver reads. */
export interface StopSignal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

export interface PrepareOptions {
  /** Once it is aborted, the call rejects with its reason. */
  readonly signal?: StopSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface SolveOptions extends PrepareOptions {
  /** Set-up is not counted. The default is no limit where `canSolveOptimally`, and one second elsewhere. */
  readonly timeLimitMs?: number | undefined;
}

/** Keeps built tables between runs. Either method may fail: the solver then builds, or goes without saving. */
export interface TableStore {
  /** The bytes last saved under this name, if any. The solver checks them against their checksum. */
  load(name: string): Promise<Uint8Array | undefined>;
  /** The name holds the format's version, and is safe as a file name. */
  save(name: string, bytes: Uint8Array): Promise<void>;
}

export type TableSize = 'small' | 'large';

/** What the solver needs from the platform that it runs on. */
export interface Host {
  /** A clock in milliseconds, such as `performance.now`. */
  now(): number;
  /** Lets the event loop run, so that an abort can arrive. */
  pause(): Promise<void>;
  /** About how long to work between pauses. The default is 10. */
  readonly sliceMs?: number | undefined;
  readonly store?: TableStore | undefined;
  /** Which tables 4×4 uses. The default is small. */
  readonly tables?: TableSize | undefined;
  /** Makes the memory that tables are built in, such as a SharedArrayBuffer. */
  readonly allocate?: ((byteLength: number) => ArrayBufferLike) | undefined;
}

/** A search that rules out one length after another, until it finds a shortest solution. */
export interface Proof {
  readonly nodes: number;
  /** No solution is shorter. */
  readonly bound: number;
  readonly solution: Direction[] | undefined;
  /** Searches about this many nodes. It stops sooner when it finds the solution or raises the bound. */
  advance(nodeCount: number): void;
}

/** Synchronous questions about solvable boards of one size, whose tables are ready. */
export interface ExactSolver {
  /** Begins a proof. `atLeast` is a length that the caller already knows no solution to be under. */
  prove(board: Board, atLeast?: number): Proof;
}

export interface Solver {
  /** Rejects with a PuzzleError if the board is unsolvable. */
  solve(board: Board, options?: SolveOptions): Promise<Solution>;
  /** Loads or builds the tables of a size for which `canSolveOptimally` holds. Later calls cost nothing. */
  prepare(size: Size, options?: PrepareOptions): Promise<ExactSolver>;
}
