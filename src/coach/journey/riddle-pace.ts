// Riddles are paced as pictures are, on a path whose every second step asks for one more move of look-ahead.
import { RIDDLES, type ShippedRiddle, WORLDS } from '../../riddles/index.ts';
import { isStruggling, measureFor, nextStep, outcomeOf } from '../path/pace.ts';
import { PATH } from '../path/steps.ts';
import type { RiddleTry, Travelled } from './travelled.ts';

/** After so many, the next world comes, though this one has more that would suit. */
const RIDDLES_BEFORE_NEXT_WORLD = 12;
/** How much less look-ahead than is wanted, and how much more, a riddle may need and still suit. */
const [EASIER, HARDER] = [2, 1];
/** A riddle that was too hard is not offered again for so many. */
const RESTING_TRIES = 20;

const stepFor = (lookAhead: number): number => Math.min(2 * (lookAhead - 1), PATH.length - 1);

export const wantedLookAhead = (tries: readonly RiddleTry[]): number => 1 + Math.floor(nextStep(tries) / 2);

/** What is known of the riddle that was played. */
export interface RiddleFacts {
  readonly id: string;
  readonly fewest: number;
  readonly lookAhead: number;
  readonly isLuckProof: boolean;
}

export interface RiddleEffort {
  /** All the moves that were tried, whether or not they were taken back. */
  readonly moves: number;
  readonly hints: number;
  /** Each move was pointed out unasked. */
  readonly guided: boolean;
}

export const isStrugglingWith = (fewest: number, effort: RiddleEffort): boolean =>
  isStruggling({ ...effort, timeMs: 0 }, measureFor(fewest, 0));

/** How a riddle that is over went. There is no clock, so thinking for long is as good as seeing it at once. */
export function tryAt(
  riddle: RiddleFacts,
  effort: RiddleEffort & { readonly solved: boolean; readonly at: number },
  { riddles, solvedRiddles }: Travelled,
): RiddleTry {
  const { id, fewest, lookAhead } = riddle;
  const [wanted, own] = [nextStep(riddles), stepFor(lookAhead)];
  const isNew = !solvedRiddles.has(id) && !riddles.some((each) => each.id === id);
  const went = effort.solved ? outcomeOf({ ...effort, timeMs: 0 }, measureFor(fewest, 0)) : 'hard';
  // Ease says little if there were arrows, or if the riddle is known or far below the child.
  const isTelling = isNew && !effort.guided && lookAhead >= wantedLookAhead(riddles) - 2 * EASIER;
  const outcome = went === 'easy' && !isTelling ? 'fine' : went;
  const alone = effort.solved && !effort.guided && effort.hints === 0 && effort.moves <= 2 * fewest;
  // The path goes on by a step after a fine try. One with help or many moves is put a step back, and so is repeated.
  const step = {
    hard: Math.min(wanted, own),
    easy: Math.max(wanted, own),
    fine: alone ? wanted : Math.max(wanted - 1, 0),
  }[outcome];
  return {
    at: effort.at,
    id,
    step,
    outcome,
    alone,
    ...(isNew && riddle.isLuckProof && !effort.guided && { tested: lookAhead }),
  };
}

/** The furthest world, from 1, in which the child has solved a riddle. */
export const worldReached = ({ solvedRiddles }: Travelled): number =>
  RIDDLES.findLast(({ id }) => solvedRiddles.has(id))?.world ?? 1;

/**
 * The shipped riddle that suits the child now. None where one must be invented: after the last world, or while
 * all the rest are too hard. A child who `isRacing` needs something to think about before the next new idea.
 */
export function nextRiddle(travelled: Travelled, isRacing = false): ShippedRiddle | undefined {
  const { riddles: tries, solvedRiddles } = travelled;
  const [wanted, world] = [wantedLookAhead(tries), worldReached(travelled)];
  const resting = tries.slice(-RESTING_TRIES).filter(({ outcome }) => outcome === 'hard');
  const open = RIDDLES.filter(({ id }) => !solvedRiddles.has(id) && !resting.some((each) => each.id === id));
  const miss = ({ lookAhead }: ShippedRiddle): number => Math.abs(lookAhead - wanted);
  const suits = ({ lookAhead }: ShippedRiddle): boolean => lookAhead >= wanted - EASIER && lookAhead <= wanted + HARDER;
  const ranked = open
    .filter((each) => each.world <= world && !each.opening)
    .sort((a, b) => miss(a) - miss(b) || (isRacing ? b.fewest - a.fewest : a.fewest - b.fewest));

  const solvedHere = RIDDLES.filter((each) => each.world === world && solvedRiddles.has(each.id));
  const here = ranked.filter((each) => each.world === world);
  const opening = open.find((each) => each.world === world && each.opening);
  const hasSeenIdea =
    solvedHere.length > 0 && (tries.at(-1)?.outcome === 'easy' || wanted > (opening?.lookAhead ?? 0) + EASIER);
  if (opening && !hasSeenIdea) return opening;

  // Even a child who is beyond a world is given one of its real riddles.
  const isFirst = solvedHere.every((each) => each.opening);
  const own = here.find((each) => suits(each) || (isFirst && each.lookAhead < wanted));
  if (own && solvedHere.length < RIDDLES_BEFORE_NEXT_WORLD) return own;
  const triesHere = tries.length - tries.findIndex(({ id }) => id === solvedHere[0]?.id);
  const isBehind =
    solvedHere.length < RIDDLES_BEFORE_NEXT_WORLD / 2 &&
    here.some(({ lookAhead }) => lookAhead > wanted) &&
    triesHere < RIDDLES_BEFORE_NEXT_WORLD;
  if (world === WORLDS.length || isBehind) return ranked.find(suits);
  const onward = open.find((each) => each.world > world && each.opening);
  return (isRacing ? (ranked.find(suits) ?? onward) : onward) ?? ranked[0];
}

/** A riddle of a world that the child knows, a little beyond them, and unsolved if any such is left. */
export function riddleTogether(travelled: Travelled): ShippedRiddle {
  const wanted = wantedLookAhead(travelled.riddles) + HARDER + 1;
  const isSolved = ({ id }: ShippedRiddle): number => Number(travelled.solvedRiddles.has(id));
  return RIDDLES.filter(({ world, opening }) => world <= worldReached(travelled) && !opening).sort(
    (a, b) => isSolved(a) - isSolved(b) || Math.abs(a.lookAhead - wanted) - Math.abs(b.lookAhead - wanted),
  )[0]!;
}
