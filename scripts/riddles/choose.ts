/**
 * Searches for riddles and prints `src/riddles/chosen.ts`: npx tsx scripts/riddles/choose.ts > FILE
 * A riddle's id is its place in that file, so what has been released may be added to, but never replaced.
 */
import { applyMoves, type Direction, randomBelow, seededRandom } from '../../src/puzzle/index.ts';
import { type Found, MOST_POSITIONS, tryRiddle } from '../../src/riddles/generator.ts';
import { formatRiddle } from '../../src/riddles/notation.ts';
import { PLAIN, type Riddle } from '../../src/riddles/riddle.ts';
import { startBoard } from '../../src/riddles/rules.ts';
import { searchRiddle } from '../../src/riddles/search.ts';
import { twinMarks } from '../../src/riddles/twins.ts';
import { type Range, type Recipe, WORLDS, type World, type WorldId } from '../../src/riddles/worlds.ts';

interface Plan {
  /** The lengths wanted of the opening riddles. */
  readonly opening: readonly number[];
  readonly count: number;
  readonly lookAhead: Range;
  readonly tries: number;
}

// One animal among plain tiles never needs a detour, so the first world is short.
const PLANS: Record<WorldId, Plan> = {
  meadow: { opening: [1, 3, 5], count: 9, lookAhead: [3, 6], tries: 2000 },
  farm: { opening: [2, 4, 6], count: 27, lookAhead: [2, 13], tries: 4000 },
  hills: { opening: [3, 5, 6], count: 27, lookAhead: [3, 16], tries: 16_000 },
  railway: { opening: [2, 4, 5], count: 27, lookAhead: [3, 18], tries: 10_000 },
  snow: { opening: [2, 4, 6], count: 27, lookAhead: [4, 20], tries: 16_000 },
  island: { opening: [3, 5, 7], count: 27, lookAhead: [6, 26], tries: 24_000 },
};
const OPENING_TRIES = 5000;
/** Well under the 5% that is promised. */
const MOST_LUCK = 0.03;

interface Candidate extends Found {
  readonly way: Direction[];
  readonly marks: string[];
}

function shortestWay(riddle: Riddle): Direction[] {
  const finding = searchRiddle(riddle, { positions: MOST_POSITIONS, timeMs: Infinity, now: Date.now });
  if (finding.found !== 'way') throw new Error(`The search and the survey differ on ${formatRiddle(riddle)}`);
  return finding.moves;
}

function gather(world: World, recipe: Recipe, tries: number, lengths: readonly Range[]): Candidate[] {
  const random = seededRandom(`${world.id} ${tries}`);
  return Array.from({ length: tries }).flatMap(() => {
    const found = tryRiddle(recipe, world.letters, lengths[randomBelow(random, lengths.length)]!, random);
    if (!found) return [];
    const way = shortestWay(found.riddle);
    return { ...found, way, marks: twinMarks(found.riddle, way) };
  });
}

const taken = new Set<string>();

function takeBest(pool: readonly Candidate[], cost: (candidate: Candidate) => number): Candidate {
  const [best] = pool.filter(({ marks }) => !marks.some((mark) => taken.has(mark))).sort((a, b) => cost(a) - cost(b));
  if (!best) throw new Error('No riddle is left that is not a twin. Raise the number of tries.');
  for (const mark of best.marks) taken.add(mark);
  return best;
}

/** How many tiles on rails, and tiles that slide once, the way never moves. An opening riddle should show them at work. */
function idlePieces({ riddle, way }: Candidate): number {
  const gaps = way.map((_, index) => applyMoves(startBoard(riddle), way.slice(0, index + 1)).gap);
  return riddle.pieces.filter((piece, cell) => piece && !['free', 'rock'].includes(piece.kind) && !gaps.includes(cell))
    .length;
}

/** Whether the riddle would be shorter with plain tiles for its rocks, rails and tiles that slide once. */
const isHindered = ({ riddle, fewest }: Candidate): boolean =>
  shortestWay({ ...riddle, pieces: riddle.pieces.map((piece) => (piece && !piece.letter ? PLAIN : piece)) }).length <
  fewest;

function chooseOpening(world: World, { opening }: Plan): Candidate[] {
  const lengths = opening.map((length): Range => [length, length + 1]);
  const pool = gather(world, world.opening, OPENING_TRIES, lengths);
  const telling = new Set(pool.filter((each) => each.detour || isHindered(each)));
  return opening.map((length) =>
    takeBest(
      pool,
      (each) =>
        3 * Math.abs(each.fewest - length) + 4 * idlePieces(each) + each.lookAhead + (telling.has(each) ? 0 : 5),
    ),
  );
}

function chooseRest(world: World, { count, lookAhead: [least, most], tries }: Plan): Candidate[] {
  // biome-ignore format: short riddles are the hardest to find, so most tries look for them
  const lengths: Range[] = [[7, 10], [9, 12], [11, 14], [13, 17], [16, 20], [21, 36]];
  const pool = gather(world, world.recipe, tries, lengths).filter(({ luck }) => luck < MOST_LUCK);
  return Array.from({ length: count }, (_, index) => {
    // The climb starts gently, with riddles that are short and need no detour.
    const wanted = least + (most - least) * (index / (count - 1)) ** 1.5;
    const [length, withoutDetour] = [wanted + 3 + index / 5, index < 4 ? 0 : 8];
    return takeBest(
      pool,
      (each) =>
        3 * Math.abs(each.lookAhead - wanted) + Math.abs(each.fewest - length) / 2 + (each.detour ? 0 : withoutDetour),
    );
  });
}

const byDifficulty = (a: Candidate, b: Candidate): number => a.lookAhead - b.lookAhead || a.fewest - b.fewest;

console.log(`// Found by scripts/riddles/choose.ts. A riddle's id is its place here, so add only at the end of a world.
import type { WorldId } from './worlds.ts';

export const CHOSEN: Record<WorldId, readonly (readonly [text: string, fewest: number, lookAhead: number])[]> = {`);
for (const world of WORLDS) {
  const plan = PLANS[world.id];
  const chosen = [chooseOpening(world, plan), chooseRest(world, plan)].flatMap((part) => part.sort(byDifficulty));
  const lines = chosen.map(
    ({ riddle, fewest, lookAhead }) => `    ['${formatRiddle(riddle)}', ${fewest}, ${lookAhead}],`,
  );
  console.log(`  ${world.id}: [\n${lines.join('\n')}\n  ],`);
  console.error(`${world.id}: ${chosen.filter(({ detour }) => detour).length} of ${chosen.length} need a detour`);
}
console.log('};');
