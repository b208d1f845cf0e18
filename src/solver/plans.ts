import { cellCount, type Size } from '../puzzle/index.ts';
import { gapHomeFor } from './aim.ts';
import { type PatternPlan, patternPlanFor } from './optimal/patterns.ts';
import { type ColourPlan, colourPlanFor } from './slides/colourings.ts';
import { isSmall } from './small.ts';
import type { Means, Question } from './types.ts';

/** Which tables serve a question. It is plain data, and its name is safe in a file's name. */
export type Plan = PatternPlan | ColourPlan;

/**
 * Whether `solve` proves its answer when given no time limit: 4×4 and every board of up to 12 cells, and with the
 * large tables, the moves of 5×5.
 */
export function canSolveOptimally(size: Size, { metric, tables }: Question & Means = {}): boolean {
  const mostSide = tables === 'large' && metric !== 'slides' ? 5 : 4;
  return cellCount(size) <= 12 || (size.width === size.height && size.width <= mostSide);
}

/** There is none for a board that is too large to prove, or small enough to look up. */
export function planFor(size: Size, { goal, metric }: Question, { tables, roomy }: Means): Plan | undefined {
  if (!canSolveOptimally(size, { metric, tables })) return undefined;
  if (metric === 'slides') return colourPlanFor(size, gapHomeFor(size, goal), roomy === true);
  return isSmall(size) ? undefined : patternPlanFor(size, gapHomeFor(size, goal), tables === 'large');
}
