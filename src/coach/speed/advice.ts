import type { Phase } from './phases.ts';
import type { Figures, PhaseFigures } from './splits.ts';

/** The splits of one solve. */
type Splits = readonly PhaseFigures[];

export interface Advice {
  readonly phase: Phase;
  /** How much longer it takes than in the player's best solves. It may be less than nothing. */
  readonly slowerMs: number;
  /** Moves beyond the fewest, where those are proven. */
  readonly spareMoves: number | undefined;
}

/** With fewer solves by one way, the best of them say more about the boards than about the player. */
export const ADVICE_FROM = 5;
const BEST_SHARE = 0.25;

const planOf = (splits: Splits): string | undefined => splits[0]?.phase.id;
const timeOf = (splits: Splits): number => splits.reduce((sum, { timeMs }) => sum + timeMs, 0);

/** Those done the way that most were. Solves come newest first, and a tie goes to the newer way. */
export function byUsualWay<Solve extends Splits>(solves: readonly Solve[]): Solve[] {
  const plans = [...new Set(solves.map(planOf))].filter(Boolean);
  const groups = plans.map((plan) => solves.filter((splits) => planOf(splits) === plan));
  return groups.sort((a, b) => b.length - a.length)[0] ?? [];
}

/** The plain mean of each phase, over solves that were done the same way. */
export function meanSplits(solves: readonly Splits[]): PhaseFigures[] {
  return (solves[0] ?? []).map(({ phase }, index) => {
    const mean = (name: keyof Figures): number =>
      solves.reduce((sum, splits) => sum + (splits[index]![name] ?? Number.NaN), 0) / solves.length;
    const fewest = Number.isNaN(mean('fewest')) ? undefined : mean('fewest');
    return { phase, timeMs: mean('timeMs'), moves: mean('moves'), pausedMs: mean('pausedMs'), fewest };
  });
}

/** The fastest quarter of those done the same way as `like`, or none if they are too few. */
export function bestSolves<Solve extends Splits>(solves: readonly Solve[], like: Splits): Solve[] {
  const alike = solves.filter((splits) => planOf(splits) === planOf(like)).sort((a, b) => timeOf(a) - timeOf(b));
  return alike.length < ADVICE_FROM ? [] : alike.slice(0, Math.ceil(alike.length * BEST_SHARE));
}

/**
 * A phase's cost is the time that it loses to the best solves, plus the time that its spare moves take even in those.
 * Spare moves count only if every phase has its fewest, or the small phases would take all the blame.
 */
export function costliestPhase(shown: Splits, best: Splits): Advice | undefined {
  const spareOf = ({ moves, fewest }: Figures): number | undefined =>
    fewest === undefined ? undefined : Math.max(0, moves - fewest);
  const allProven = best.every(({ fewest }) => fewest !== undefined);
  const costs = shown.map((split, index) => {
    const own = best[index]!;
    const slowerMs = split.timeMs - own.timeMs;
    const spareMs = allProven && own.moves > 0 ? (spareOf(own)! * own.timeMs) / own.moves : 0;
    return { cost: slowerMs + spareMs, advice: { phase: split.phase, slowerMs, spareMoves: spareOf(split) } };
  });
  return costs.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost)[0]?.advice;
}
