// Riddles are found, not built: scatter pieces, survey every position that they can reach, and start from a good one.
import { applyMoves, cellCount, type Random, randomBelow, seededRandom } from '../puzzle/index.ts';
import { LUCKY, type Measures, measureRiddle } from './measures.ts';
import { type Piece, PLAIN, type Riddle, ROCK } from './riddle.ts';
import { positionOf, startBoard } from './rules.ts';
import { searchRiddle } from './search.ts';
import { movesTo, surveyRiddle } from './survey.ts';
import { type Range, type Recipe, WORLDS } from './worlds.ts';

export interface Found extends Measures {
  readonly riddle: Riddle;
}

/** Larger riddles are passed over, so that a hint is instant on any device. */
export const MOST_POSITIONS = 20_000;
const STARTS_TRIED = 12;

const pick = <T>(items: ArrayLike<T>, random: Random): T => items[randomBelow(random, items.length)]!;

const times = <T>([least, most]: Range = [0, 0], random: Random, make: () => T): T[] =>
  Array.from({ length: least + randomBelow(random, most - least + 1) }, make);

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(randomBelow(random, left.length), 1)[0]!);
}

function scatter(recipe: Recipe, letters: string, random: Random): Riddle {
  const size = pick(recipe.sizes, random);
  const cast = shuffled([...letters], random);
  const animals = times<Piece>(recipe.animals, random, () => ({ kind: 'free', letter: cast.pop() }));
  const special = [
    undefined,
    ...animals,
    ...times(recipe.rocks, random, () => ROCK),
    ...times<Piece>(recipe.rails, random, () => ({ kind: random() < 0.5 ? 'across' : 'upright' })),
    ...times<Piece>(recipe.once, random, () => ({ kind: 'once' })),
  ];
  const cells = Array.from({ length: cellCount(size) }, (_, cell) => cell);
  const pieces = shuffled(cells, random).map((index) => (index < special.length ? special[index] : PLAIN));
  return { ...size, pieces, homes: shuffled(cells, random).map((index) => animals[index]?.letter) };
}

/** Makes plain each piece that does not change the fewest moves, so that all that a child sees matters. */
function withoutClutter(riddle: Riddle, fewest: number): Riddle {
  const isClutter = (piece: Piece | undefined, cell: number): boolean => {
    if (!piece || piece.kind === 'free') return false;
    const plainer = { ...riddle, pieces: riddle.pieces.with(cell, PLAIN) };
    const finding = searchRiddle(plainer, { positions: MOST_POSITIONS, timeMs: Infinity, now: () => 0 });
    return finding.found === 'way' && finding.moves.length === fewest;
  };
  const cell = riddle.pieces.findIndex(isClutter);
  return cell < 0 ? riddle : withoutClutter({ ...riddle, pieces: riddle.pieces.with(cell, PLAIN) }, fewest);
}

const hasAllItNeeds = ({ pieces }: Riddle, { needs = [] }: Recipe): boolean =>
  needs.every((kinds) => pieces.some((piece) => piece && kinds.includes(piece.kind)));

/** One try at a riddle whose fewest moves lie in a range. Most tries find nothing. */
export function tryRiddle(recipe: Recipe, letters: string, [least, most]: Range, random: Random): Found | undefined {
  const scattered = scatter(recipe, letters, random);
  const survey = surveyRiddle(scattered, MOST_POSITIONS);
  if (!survey) return undefined;
  const starts = [...survey.fewest.keys()].filter((at) => survey.fewest[at]! >= least && survey.fewest[at]! <= most);
  const riddleAt = (at: number): Riddle =>
    positionOf(scattered, applyMoves(startBoard(scattered), movesTo(survey, at)));
  // In most positions, the tiles that slide once have done so.
  const start = Array.from({ length: Math.min(starts.length, STARTS_TRIED) }, () => pick(starts, random)).find((at) =>
    hasAllItNeeds(riddleAt(at), recipe),
  );
  if (start === undefined) return undefined;
  const riddle = recipe.forShow ? riddleAt(start) : withoutClutter(riddleAt(start), survey.fewest[start]!);
  const own = hasAllItNeeds(riddle, recipe) && surveyRiddle(riddle, MOST_POSITIONS);
  return own ? { riddle, ...measureRiddle(own) } : undefined;
}

export interface Wish {
  readonly lookAhead: number;
  /** How many worlds' ideas the child has met. */
  readonly worlds: number;
  readonly random: Random;
  /** A steady clock, in milliseconds. */
  readonly now: () => number;
}

/** After this long, the nearest riddle so far will do. */
const PATIENCE_MS = 400;
/** Every world has riddles this long, so the search for one ends. */
const LONGEST_WISH = 18;
/** A child who sees less far ahead than this needs riddles as short as those that open a world. */
const LEAST_WITHOUT_LUCK = 3;

/** A new riddle that needs as nearly as can be the look-ahead that is wished for. Luck wins only the very easiest. */
export function inventRiddle({ lookAhead, worlds, random, now }: Wish): Found {
  const deadline = now() + PATIENCE_MS;
  const isEasy = lookAhead < LEAST_WITHOUT_LUCK;
  const least = isEasy ? lookAhead + 1 : Math.min(Math.max(lookAhead + 2, 7), LONGEST_WISH);
  const miss = (found: Found): number => Math.abs(found.lookAhead - lookAhead);
  let best: Found | undefined;
  while (!best || (miss(best) > 0 && now() < deadline)) {
    const { opening, recipe, letters } = pick(WORLDS.slice(0, worlds), random);
    const found = tryRiddle(isEasy ? opening : recipe, letters, [least, 2 * least], random);
    if (found && (isEasy || found.luck < LUCKY) && (!best || miss(found) < miss(best))) best = found;
  }
  return best;
}

/** A riddle for all ages that needs a detour. A seed gives the same one on every device, since no clock enters. */
export function riddleOfSeed(seed: string): Found {
  const random = seededRandom(seed);
  for (;;) {
    const { recipe, letters } = pick(WORLDS.slice(1), random);
    const found = tryRiddle(recipe, letters, [8, 16], random);
    if (found?.detour && found.luck < LUCKY && found.lookAhead <= 8) return found;
  }
}
