import {
  type Board,
  cellCount,
  formatSize,
  goalBoard,
  requireSolvableTo,
  type Size,
  sameSize,
} from '../puzzle/index.ts';
import { gapHomeFor, proveAimed } from './aim.ts';
import { Listing } from './all.ts';
import { dealByClimbing, dealByWalking, dealSmall, requireDistance, unproven } from './deal.ts';
import { bareSearch, easyProof } from './easy.ts';
import { METRICS } from './metric.ts';
import { canSolveOptimally, type Plan, planFor } from './plans.ts';
import { proveAlone, type RaceRules, race } from './race.ts';
import { type Search, searchOn } from './searches.ts';
import { createShelf } from './shelf.ts';
import { completeTable, isSmall, lookUpSmall } from './small.ts';
import type { ExactSolver, Host, PrepareOptions, Question, Solution, SolveOptions, Solver } from './types.ts';
import { finishBy, throwIfAborted } from './work.ts';

export const DEFAULT_TIME_LIMIT_MS = 1000;
const DEAL_TIME_LIMIT_MS = 20_000;
/** By then the beams have done all they can for a board of up to 16 cells. */
const BEAM_LIMIT_WITH_TABLES_MS = 400;
/** Without tables, a proof seldom gets further than this above its first bound. */
const PROVABLE_EXCESS = 18;

/** How a race divides its time. */
function timeShares(
  size: Size,
  hasTables: boolean,
  timeLimitMs: number,
): Pick<RaceRules, 'beamLimitMs' | 'proofShare'> {
  if (!hasTables)
    return { beamLimitMs: Infinity, proofShare: (excess) => (excess <= PROVABLE_EXCESS ? 1 / 3 : 1 / 50) };
  // A 5×5 proof seldom ends within a limit, so the beams' answer is likely to be the one given.
  const needsBeams = cellCount(size) > 16 && timeLimitMs < Infinity;
  if (needsBeams) return { beamLimitMs: 10 * BEAM_LIMIT_WITH_TABLES_MS + timeLimitMs / 5, proofShare: () => 1 / 2 };
  return { beamLimitMs: BEAM_LIMIT_WITH_TABLES_MS, proofShare: () => 2 / 3 };
}

function checkTimeLimit(timeLimitMs: number): void {
  if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
    throw new RangeError('timeLimitMs must be a number of milliseconds, 0 or more.');
  }
}

function checkOptions({ metric = 'moves', all = 1 }: SolveOptions): void {
  if (!METRICS.includes(metric)) throw new RangeError("metric must be 'moves' or 'slides'.");
  if (!Number.isInteger(all) || all < 1) throw new RangeError('all must be the most solutions to list, 1 or more.');
}

function exactSolver(size: Size, { goal }: Question, search: Search): ExactSolver {
  return {
    prove(board, atLeast = 0) {
      if (!sameSize(board, size)) {
        throw new RangeError(`These tables are for ${formatSize(size)}, but the board is ${formatSize(board)}.`);
      }
      return proveAimed(board, goal, (aimed) => search(aimed, atLeast));
    },
  };
}

const withoutTables = (size: Size, question: Question): ExactSolver =>
  exactSolver(size, question, bareSearch(question));

/** Make one and keep it: it holds the tables that it has loaded. */
export function createSolver(host: Host, shelf = createShelf(host), searchFor = searchOn): Solver {
  async function prepare(size: Size, options: PrepareOptions = {}): Promise<ExactSolver> {
    throwIfAborted(options.signal);
    checkOptions(options);
    return prepareFor(size, planFor(size, options, host), options);
  }

  async function prepareFor(size: Size, plan: Plan | undefined, options: PrepareOptions): Promise<ExactSolver> {
    if (plan) return exactSolver(size, options, searchFor(plan, await shelf.take(plan, options)));
    if (!isSmall(size)) return withoutTables(size, options);
    completeTable(size, gapHomeFor(size, options.goal));
    return exactSolver(size, options, lookUpSmall);
  }

  async function withAll(board: Board, one: Solution, exact: ExactSolver, options: SolveOptions): Promise<Solution> {
    const start = host.now() - one.ms;
    const listing = new Listing(exact, options.metric ?? 'moves', options.all!);
    if (one.optimal) await finishBy(host, options.signal, start + options.timeLimitMs!, listing.list(board, one.moves));
    const { solutions, isComplete, nodes } = listing;
    return { ...one, nodes: one.nodes + nodes, ms: host.now() - start, solutions, allListed: isComplete };
  }

  return {
    prepare,

    async solve(board, options = {}) {
      const { goal, metric, signal, onProgress } = options;
      const isProvable = canSolveOptimally(board, { metric, tables: host.tables });
      const { timeLimitMs = isProvable ? Infinity : DEFAULT_TIME_LIMIT_MS } = options;
      checkTimeLimit(timeLimitMs);
      checkOptions(options);
      requireSolvableTo(board, goal);
      throwIfAborted(signal);
      const start = host.now();
      const plan = planFor(board, options, host);
      const easy = plan && !shelf.has(plan) ? easyProof(board, options) : undefined;
      const easyMs = host.now() - start;
      const exact = easy ? withoutTables(board, options) : await prepareFor(board, plan, options);
      // Beams help only if an answer may be wanted before the proof ends.
      const found =
        easy || isSmall(board) || (isProvable && timeLimitMs === Infinity && !onProgress)
          ? await proveAlone(host, () => easy ?? exact.prove(board), signal)
          : await race(host, board, exact.prove(board), {
              ...options,
              timeLimitMs,
              ...timeShares(board, isProvable, timeLimitMs),
            });
      const one = { ...found, ms: found.ms + easyMs };
      return options.all === undefined ? one : withAll(board, one, exact, { ...options, timeLimitMs });
    },

    async deal(size, distance, { random, timeLimitMs = DEAL_TIME_LIMIT_MS, ...options }) {
      const goal = goalBoard(size, options.goal);
      checkTimeLimit(timeLimitMs);
      requireDistance(goal, distance);
      throwIfAborted(options.signal);
      if (isSmall(size)) return dealSmall(goal, distance, random);
      const work = canSolveOptimally(size)
        ? dealByClimbing(goal, distance, await prepare(size, options), random)
        : dealByWalking(goal, distance, withoutTables(size, options), random);
      const board = await finishBy(host, options.signal, host.now() + timeLimitMs, work);
      if (!board) throw unproven(size, distance, timeLimitMs);
      return board;
    },
  };
}
