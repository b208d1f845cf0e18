import { describe, expect, it } from 'vitest';
import { referee } from '../../test/support/riddle-referee.ts';
import { applyMoves, randomBelow, seededRandom } from '../puzzle/index.ts';
import {
  adviseOn,
  hintAlong,
  measureRiddle,
  parseRiddle,
  RIDDLES,
  searchRiddle,
  startBoard,
  surveyRiddle,
} from './index.ts';

const LIMITS = { positions: 200_000, timeMs: Infinity, now: () => 0 };
const search = (text, limits) => searchRiddle(parseRiddle(text), { ...LIMITS, ...limits });
const measure = (text) => measureRiddle(surveyRiddle(parseRiddle(text), 20_000));
const slidesOf = (moves) => [...moves].map((direction) => ({ direction, count: 1 }));
const LARGE =
  'A B C D . ./. . . . . ./. . . . . ./. . . . . ./. . . . . ./. . . . . 0 > . . . . . ./. . . . . ./. . . . . ./. . . . . ./. . . . . ./. . D C B A';

function randomRiddle(random) {
  const pick = (items) => items[randomBelow(random, items.length)];
  const shuffle = (items) =>
    items
      .map((item) => [random(), item])
      .sort((a, b) => a[0] - b[0])
      .map(([, item]) => item);
  const grid = (cells) => [0, 3, 6].map((at) => cells.slice(at, at + 3).join(' ')).join('/');
  const letters = pick([['A'], ['A', 'A'], ['A', 'B']]);
  const rest = Array.from({ length: 8 - letters.length }, () => pick([...'.......#*-|']));
  const start = ['0', ...letters.map((letter) => letter + pick(['', '', '', '', '-', '|'])), ...rest];
  return `${grid(shuffle(start))} > ${grid(shuffle([...letters, '.', ...rest.map(() => '.')]))}`;
}

describe('the search', () => {
  it.each([
    ['. . ./B A ./. 0 . > . B ./. A ./. . .', 6],
    ['- . ./- A ./. 0 | > . . ./. . A/. . .', 9],
    ['. . . B/. . A 0/. # . #/. . . . > . . B ./. A . ./. . . ./. . . .', 9],
    ['. * . ./. . . 0/* . * A > . . . ./. . . ./A . . .', 15],
    // The hardest 5×5 of rails alone: Tromp and Cilibrasi, arXiv cs/0502068.
    ['| | | | A-/- | | - -/| - - | 0/| | - - |/| - - - | > A . . . ./. . . . ./. . . . ./. . . . ./. . . . .', 199],
    // One of the two hardest boards of the 8-puzzle.
    ['H F G/B E D/C 0 A > A B C/D E F/G H .', 31],
    ['A 0 > A .', 0],
  ])('solves %s in %i moves', (text, fewest) => {
    const { moves } = search(text);
    expect(moves).toHaveLength(fewest);
    expect(referee(text).isHome(referee(text).after(moves))).toBe(true);
  });

  it('agrees with a plain search on random riddles, as do the survey and its detours', { tags: 'slow' }, () => {
    const random = seededRandom('riddles');
    const kinds = new Set();
    for (let turn = 0; turn < 300; turn++) {
      const text = randomRiddle(random);
      const [judge, finding] = [referee(text), search(text)];
      const fewest = judge.fewest();
      expect(finding.found === 'no-way' ? undefined : finding.moves.length, text).toBe(fewest);
      if (fewest) expect(measure(text), text).toMatchObject({ fewest, detour: judge.needsDetour() });
      kinds.add(fewest ? judge.needsDetour() : finding.found);
    }
    expect([...kinds]).toEqual(expect.arrayContaining([true, false, 'no-way']));
  });

  it('stops at either limit, and says which', () => {
    let clock = 0;
    expect(search(LARGE, { positions: 5000 })).toMatchObject({ found: 'limit', limit: 'memory' });
    expect(search(LARGE, { timeMs: 2, now: () => clock++ })).toMatchObject({ found: 'limit', limit: 'time' });
    expect(adviseOn(parseRiddle(LARGE), [], { ...LIMITS, positions: 5000 })).toMatchObject({ found: 'limit' });
  });
});

describe('the measures', () => {
  it('find the luck that a random player has', () => {
    const text = '. . ./B A ./. 0 . > . B ./. A ./. . .';
    const [judge, random] = [referee(text), seededRandom('luck')];
    const wins = Array.from({ length: 10_000 }, () => judge.winsByLuck(12, random)).filter(Boolean).length;
    expect(wins / 10_000).toBeCloseTo(measure(text).luck, 2);
  });

  it.each([
    ['A 0 . ./. . . . > . A . ./. . . .', 1],
    // The gap takes two moves to come round a corner, and four to get in front again.
    ['A 0/. . > . ./. A', 3],
    ['A 0 . ./. . . . > . . . A/. . . .', 5],
  ])('tell look-ahead from length: %s needs %i', (text, lookAhead) =>
    expect(measure(text)).toMatchObject({ lookAhead }),
  );
});

describe('advice', () => {
  it('names the tile in the way, where it must get to, and the move', () => {
    const riddle = parseRiddle('A . 0/# # # > . A ./. . .');
    expect(hintAlong(riddle, startBoard(riddle), adviseOn(riddle, [], LIMITS).moves)).toEqual({
      why: 'blocks',
      tile: 2,
      animal: 1,
      target: 2,
      move: { tile: 2, direction: 'R' },
    });
  });

  it('is true wherever a child wanders: hints lead home by a shortest way, and a dead end has a way back', () => {
    const random = seededRandom('advice');
    const seen = new Set();
    for (const { text } of RIDDLES.filter(({ fewest }, index) => fewest <= 13 && index % 2 === 0)) {
      const [riddle, judge, moves] = [parseRiddle(text), referee(text), []];
      const options = () => judge.movesFrom(judge.after(moves)).filter(({ next }) => !judge.isHome(next));
      while (moves.length < 8 && options().length > 0)
        moves.push(options()[randomBelow(random, options().length)].move);
      const advice = adviseOn(riddle, slidesOf(moves), LIMITS);
      if (advice.found === 'no-way') {
        seen.add('no-way');
        expect(judge.fewest(judge.after(moves.slice(0, moves.length - advice.undos + 1))), text).toBeUndefined();
        moves.length -= advice.undos;
      }
      const way = adviseOn(riddle, slidesOf(moves), LIMITS).moves;
      expect(way, text).toHaveLength(judge.fewest(judge.after(moves)));
      let promised = [];
      for (; way.length > 0; way.shift()) {
        const before = applyMoves(startBoard(riddle), moves);
        const { why, tile, target, move } = hintAlong(riddle, before, way);
        const made = judge.movesFrom(judge.after(moves)).find((each) => each.move === move.direction);
        expect([before.tiles[made.from], why === 'aside'], text).toEqual([move.tile, made.leadsAway]);
        expect(before.tiles[target]).not.toBe(tile);
        seen.add(why);
        moves.push(move.direction);
        const { tiles } = applyMoves(startBoard(riddle), moves);
        promised = [...promised, { tile, target }].filter((each) => tiles[each.target] !== each.tile);
      }
      expect([judge.isHome(judge.after(moves)), promised], text).toEqual([true, []]);
    }
    expect([...seen].sort()).toEqual(['aside', 'blocks', 'first', 'no-way']);
  });

  it('offers no way back in a riddle that never had one', () => {
    expect(adviseOn(parseRiddle('A # ./0 # . > . . A/. . .'), slidesOf('D'), LIMITS)).toEqual({ found: 'no-way' });
  });
});
