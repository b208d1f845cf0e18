import type { Board, Direction, Goal, Random, Size } from '../puzzle/index.ts';

/** What is counted: tiles moved, or straight runs of tiles. */
export type Metric = 'moves' | 'slides';

export interface Solution {
  /** One direction for each tile moved. No move takes back the one before. */
  readonly moves: Direction[];
  /** True only when it is proven that no solution is shorter, in the chosen metric. */
  readonly optimal: boolean;
  /** It is proven that no solution is shorter than this, in the chosen metric. */
  readonly atLeast: number;
  /** How many positions the search generated. */
  readonly nodes: number;
  /** The search time, leaving out the set-up of tables. */
  readonly ms: number;
  /** With the option `all`: solutions that are proven shortest, `moves` first. It is empty unless `optimal`. */
  readonly solutions?: Direction[][];
  /** With the option `all`: whether it is proven that `solutions` leaves none out. */
  readonly allListed?: boolean;
}

export type Progress =
  /** Tables are being built. `done` grows from 0 to 1. */
  | { readonly kind: 'tables'; readonly done: number }
  /** A solution shorter than any reported before. */
  | { readonly kind: 'solution'; readonly solution: Solution }
  /** It is now proven that no solution is shorter than `atLeast`. */
  | { readonly kind: 'bound'; readonly atLeast: number }
  /** A long search is still at work. It says so about once a second. */
  | { readonly kind: 'search'; readonly atLeast: number; readonly nodes: number };

/** The part of an AbortSignal that the solver reads. */
export interface StopSignal {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

export interface TaskOptions {
  /** Once it is aborted, the call rejects with its reason. */
  readonly signal?: StopSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** What is asked of a board. The default is the fewest moves to the usual goal. */
export interface Question {
  readonly goal?: Goal | undefined;
  readonly metric?: Metric | undefined;
}

export interface PrepareOptions extends TaskOptions, Question {}

export interface SolveOptions extends PrepareOptions {
  /** Set-up is not counted. The default is no limit where `canSolveOptimally`, and one second elsewhere. */
  readonly timeLimitMs?: number | undefined;
  /** Also list the shortest solutions, up to this many. */
  readonly all?: number | undefined;
}

export interface DealOptions extends TaskOptions {
  readonly goal?: Goal | undefined;
  readonly random: Random;
  /** Set-up is not counted. The default is 20 seconds. */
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

/** Which tables a platform can afford. */
export interface Means {
  /** The large tables make 4×4 quicker and prove 5×5, in moves. The default is small. */
  readonly tables?: TableSize | undefined;
  /** Whether the slides of 4×4 may use more memory than a phone can spare. */
  readonly roomy?: boolean | undefined;
}

/** What the solver needs from the platform that it runs on. */
export interface Host extends Means {
  /** A clock in milliseconds, such as `performance.now`. */
  now(): number;
  /** Lets the event loop run, so that an abort can arrive. */
  pause(): Promise<void>;
  /** About how long to work between pauses. The default is 10. */
  readonly sliceMs?: number | undefined;
  readonly store?: TableStore | undefined;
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

/** Synchronous questions about solvable boards of one size, to one goal and in one metric. */
export interface ExactSolver {
  /** Begins a proof. `atLeast` is a length that the caller already knows no solution to be under. */
  prove(board: Board, atLeast?: number): Proof;
}

export interface Solver {
  /** Rejects with a PuzzleError if the board cannot reach the goal. */
  solve(board: Board, options?: SolveOptions): Promise<Solution>;
  /**
   * Loads or builds the tables of a size. Later calls cost nothing. Unless `canSolveOptimally` holds there are none, and
   * a proof ends in good time only near the goal.
   */
  prepare(size: Size, options?: PrepareOptions): Promise<ExactSolver>;
  /** Deals a board that is proven to need exactly this many moves, or rejects with a DistanceError. */
  deal(size: Size, distance: number, options: DealOptions): Promise<Board>;
}
