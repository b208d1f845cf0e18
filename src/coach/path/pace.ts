// How a puzzle went, and so which step of the path comes next.
import { type Board, manhattanDistance } from '../../puzzle/index.ts';
import { methodSteps } from '../method/steps.ts';
import { PATH } from './steps.ts';

export const OUTCOMES = ['easy', 'fine', 'hard'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Try {
  readonly step: number;
  readonly outcome: Outcome;
}

export interface Effort {
  readonly moves: number;
  readonly hints: number;
  readonly timeMs: number;
}

/** The moves that a board takes someone who finds it easy, and the moves after which a child is struggling. */
export interface Measure {
  readonly easy: number;
  readonly struggle: number;
}

/** Nearer than this, a board is solved by looking ahead, and further away by the method. */
const IN_SIGHT = 8;
const EASY_MOVE_MS = 1500;
const HINTS_BEFORE_STRUGGLE = 4;
/** How far the path goes on after one, two and more easy boards in a row. It is careful for a while after a hard one. */
const STRIDES = { bold: [3, 7, 15], careful: [1, 3, 8] };
const CAREFUL_TRIES = 6;

/** From the moves that the board usually takes, and those that the method takes. */
export const measureFor = (usual: number, byMethod: number): Measure => ({
  easy: Math.floor(usual * 1.25),
  struggle: 10 + Math.max(3 * usual, 2 * byMethod),
});

export function measureOf(start: Board, step: number): Measure {
  const { distance = Number.POSITIVE_INFINITY } = PATH[step]!;
  const byMethod = methodSteps(start).reduce((sum, { moves }) => sum + moves.length, 0);
  const usual = distance <= IN_SIGHT ? distance : Math.max(byMethod, manhattanDistance(start));
  return measureFor(usual, byMethod);
}

export const isStruggling = ({ moves, hints }: Effort, measure: Measure): boolean =>
  moves > measure.struggle || hints >= Math.max(HINTS_BEFORE_STRUGGLE, measure.easy / 2);

/** Hints cost nothing. They only keep the path from hurrying on. */
export function outcomeOf(effort: Effort, measure: Measure): Outcome {
  if (isStruggling(effort, measure)) return 'hard';
  const { moves, hints, timeMs } = effort;
  return hints === 0 && moves <= measure.easy && timeMs <= moves * EASY_MOVE_MS ? 'easy' : 'fine';
}

function runLength(tries: readonly Try[], outcome: Outcome): number {
  return tries.length - 1 - tries.findLastIndex((each) => each.outcome !== outcome);
}

const wasLatelyHard = (tries: readonly Try[], within: number): boolean =>
  tries.slice(-within).some(({ outcome }) => outcome === 'hard');

function afterEasy(step: number, tries: readonly Try[]): number {
  const strides = wasLatelyHard(tries, CAREFUL_TRIES) ? STRIDES.careful : STRIDES.bold;
  return step + (strides[runLength(tries, 'easy') - 1] ?? strides.at(-1)!);
}

/** The first success after a hard board is repeated, to make it firm. */
const afterFine = (step: number, tries: readonly Try[]): number => (wasLatelyHard(tries, 2) ? step : step + 1);

/** Half way back to the last firm ground, and then all the way. */
function afterHard(step: number, tries: readonly Try[]): number {
  const firm = tries.findLast((each) => each.outcome !== 'hard' && each.step < step)?.step ?? 0;
  return runLength(tries, 'hard') === 1 ? Math.floor((firm + step - 1) / 2) : Math.min(firm, step - 2);
}

/** Derived from the tries alone, so that two devices' tries can simply be put together. */
export function nextStep(tries: readonly Try[]): number {
  const last = tries.at(-1);
  if (!last) return 0;
  const { step, outcome } = last;
  const next = { easy: afterEasy, fine: afterFine, hard: afterHard }[outcome](step, tries);
  return Math.max(0, Math.min(next, PATH.length - 1));
}

/** The very first puzzle points out each move unasked, and so does the one after two hard ones. */
export const isGuided = (tries: readonly Try[]): boolean => tries.length === 0 || runLength(tries, 'hard') >= 2;
