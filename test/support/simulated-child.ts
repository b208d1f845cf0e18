// A child who sees some moves ahead, makes for what looks nearest, and guesses when nothing does.
import {
  dealRound,
  dealStep,
  isGuided,
  isScored,
  isStruggling,
  lessonMeasure,
  measureOf,
  nearWay,
  nextStep,
  outcomeOf,
  STEP_AFTER_LESSON,
} from '../../src/coach/index.ts';
import {
  isStrugglingWith,
  needsGuide,
  nextStop,
  tryAt,
  wantedLookAhead,
  worldReached,
} from '../../src/coach/journey/index.ts';
import { randomBelow } from '../../src/puzzle/index.ts';
import { formatRiddle, inventRiddle, LUCKY, parseRiddle } from '../../src/riddles/index.ts';
import { Positions, REFUSED } from '../../src/riddles/positions.ts';

/** A picture or a lesson's board as a riddle, so that one child can play them all. */
function asRiddle({ width, height, tiles }, { given = [], goal } = {}) {
  const letterOf = (tile) =>
    given.includes(tile) || (goal && !goal.includes(tile)) ? undefined : String.fromCharCode(64 + tile);
  const pieces = tiles.map((tile) =>
    tile ? { kind: given.includes(tile) ? 'rock' : 'free', letter: letterOf(tile) } : undefined,
  );
  return {
    width,
    height,
    pieces,
    homes: tiles.map((_, cell) => (cell + 1 < tiles.length ? letterOf(cell + 1) : undefined)),
  };
}

/** How many moves the child tried, and whether they got home before they would be offered something easier. */
function play(riddle, sight, isTooMany, random) {
  const positions = new Positions(riddle, 200_000);
  const { away } = positions;
  const onward = (from) => [0, 1, 2, 3].map((move) => positions.after(from, move)).filter((to) => to !== REFUSED);
  const stoodOn = new Set([0]);
  let [at, last, moves] = [0, -1, 0];
  while (away[at] > 0 && !isTooMany(moves)) {
    const seen = new Map([[at, 0]]);
    let best = at;
    for (const [position, depth] of seen) {
      if (away[position] < away[best] && !stoodOn.has(position)) best = position;
      if (depth < sight) for (const next of onward(position)) if (!seen.has(next)) seen.set(next, depth + 1);
    }
    const guesses = onward(at).filter((next) => next !== last);
    // With no way on, they go back.
    const next = best !== at ? best : (guesses[randomBelow(random, guesses.length)] ?? last);
    moves += seen.get(next) || 1;
    [last, at] = [at, next];
    stoodOn.add(at);
  }
  return { moves, solved: away[at] === 0 && !isTooMany(moves) };
}

/** The stops of a journey, each with how it went and whether its whole answer was plain at first sight. */
export function travel(sightAt, stops, random) {
  const travelled = { pictures: [], riddles: [], lessons: [], solvedRiddles: new Set(), finishedLessons: new Set() };

  function picture({ after }, sight, at) {
    const least = STEP_AFTER_LESSON[after] ?? 0;
    const [step, guided] = [Math.max(nextStep(travelled.pictures), least), isGuided(travelled.pictures) && !least];
    const start = dealStep(step, random);
    const effortOf = (moves) => ({ moves, hints: 0, timeMs: 0 });
    const measure = measureOf(start, step);
    const { moves, solved } = play(asRiddle(start), sight, (count) => isStruggling(effortOf(count), measure), random);
    const unaided = solved ? outcomeOf(effortOf(moves), measure) : 'hard';
    const outcome = guided && (at > 0 || unaided !== 'easy') ? 'fine' : unaided;
    travelled.pictures.push({ at, step, outcome });
    return { id: `picture ${step}`, outcome, bored: nearWay(start, sight) !== undefined };
  }

  function lesson({ lesson }, sight, at) {
    const rounds = lesson.rounds
      .filter(({ mode }) => mode !== 'swap')
      .map((round) => {
        const deal = dealRound(lesson, round, random);
        const [measure, effortOf] = [lessonMeasure(deal), (moves) => ({ moves, hints: 0, timeMs: 0 })];
        const isTooMany = (moves) => isStruggling(effortOf(moves), measure);
        const { moves, solved } = isScored(deal)
          ? play(asRiddle(deal.start, lesson), sight, isTooMany, random)
          : { moves: 0, solved: true };
        return { outcome: solved ? outcomeOf(effortOf(moves), measure) : 'hard', bored: deal.par <= sight };
      });
    const outcome = ['hard', 'fine', 'easy'].find((each) => rounds.some((round) => round.outcome === each));
    travelled.lessons.push({ at, id: lesson.id, outcome });
    if (outcome !== 'hard') travelled.finishedLessons.add(lesson.id);
    return { id: lesson.id, outcome, bored: rounds.every(({ bored }) => bored) };
  }

  function invent() {
    let clock = 0;
    const found = inventRiddle({
      lookAhead: wantedLookAhead(travelled.riddles),
      worlds: worldReached(travelled),
      random,
      now: () => (clock += 20),
    });
    const text = formatRiddle(found.riddle);
    return { ...found, id: text, text, isLuckProof: found.luck < LUCKY };
  }

  function riddle({ riddle: shipped }, sight, at) {
    const facts = shipped ? { ...shipped, isLuckProof: !shipped.opening } : invent();
    const guided = needsGuide(travelled);
    const isTooMany = (moves) => isStrugglingWith(facts.fewest, { moves, hints: 0 });
    const played = guided
      ? { moves: facts.fewest, solved: true }
      : play(parseRiddle(facts.text), sight, isTooMany, random);
    const tried = tryAt(facts, { ...played, hints: 0, guided, at }, travelled);
    const isNew = !travelled.solvedRiddles.has(facts.id);
    travelled.riddles.push(tried);
    if (played.solved) travelled.solvedRiddles.add(facts.id);
    return {
      ...tried,
      guided,
      isNew,
      invented: !shipped,
      world: shipped?.world,
      lookAhead: facts.lookAhead,
      bored: facts.fewest <= sight,
    };
  }

  const passed = Array.from({ length: stops }, (_, at) => {
    const stop = nextStop(travelled);
    return { kind: stop.kind, ...{ picture, lesson, riddle }[stop.kind](stop, sightAt(at), at) };
  });
  return { passed, travelled };
}
