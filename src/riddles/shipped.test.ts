import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { referee } from '../../test/support/riddle-referee.ts';
import { seededRandom } from '../puzzle/index.ts';
import {
  formatRiddle,
  inventRiddle,
  MOST_POSITIONS,
  measureRiddle,
  parseRiddle,
  RIDDLES,
  riddleOfSeed,
  searchRiddle,
  surveyRiddle,
  WORLDS,
} from './index.ts';
import { twinMarks } from './twins.ts';

const LIMITS = { positions: MOST_POSITIONS, timeMs: Infinity, now: () => 0 };
const measured = RIDDLES.map((each) => ({
  ...each,
  own: measureRiddle(surveyRiddle(parseRiddle(each.text), MOST_POSITIONS)),
}));
const share = (matches) => measured.filter(matches).length / measured.length;
const marksOf = (text) => twinMarks(parseRiddle(text), searchRiddle(parseRiddle(text), LIMITS).moves);

describe('the shipped riddles', () => {
  it('are at least 150, over half of them short and two thirds with a detour', () => {
    expect(RIDDLES.length).toBeGreaterThanOrEqual(150);
    expect(share(({ fewest }) => fewest <= 20)).toBeGreaterThan(1 / 2);
    expect(share(({ own }) => own.detour)).toBeGreaterThanOrEqual(2 / 3);
  });

  it('keep the ids under which children have solved them', () => {
    const released = RIDDLES.map(({ id, text }) => `${id} ${text}`).join('\n');
    expect(createHash('sha256').update(released).digest('hex').slice(0, 12)).toBe('5150616eec1e');
  });

  it.each(WORLDS.map(({ id }, index) => [id, index + 1]))(
    'of the %s are what they claim, in order',
    { tags: 'slow' },
    (_, world) => {
      const riddles = measured.filter((each) => each.world === world);
      for (const { id, text, fewest, lookAhead, own } of riddles) {
        expect([own.fewest, referee(text).fewest(), own.lookAhead], id).toEqual([fewest, fewest, lookAhead]);
      }
      const rest = riddles.slice(3);
      expect(rest.filter(({ own }) => own.luck >= 0.05)).toEqual([]);
      expect(rest).toEqual(rest.toSorted((a, b) => a.lookAhead - b.lookAhead));
    },
  );

  it('bring one idea to each world, and have it in all of that world', () => {
    const ideas = [/[A-Z]/, /[A-Z].*[A-Z]/, /#/, /[-|]/, /\*/];
    for (const { id, world, text } of RIDDLES) {
      const has = ideas.map((idea) => idea.test(text.split('>')[0]));
      if (world <= 5) expect(has.lastIndexOf(true), id).toBe(world - 1);
      else expect(has.slice(3), id).toEqual([true, true]);
    }
  });

  it('have no twins', () => {
    const marks = RIDDLES.flatMap(({ text }) => marksOf(text));
    expect(new Set(marks).size).toBe(marks.length);
  });
});

it('takes a turned riddle with other animals for a twin', () => {
  expect(marksOf('- . ./- A ./. 0 | > . . ./. . A/. . .')).toEqual(marksOf('| | ./. B 0/. . - > . . ./. . ./. B .'));
});

it.each([4, 8, 14])(
  'invents new riddles that need about %i moves of look-ahead, and that luck does not win',
  { tags: 'slow' },
  (lookAhead) => {
    const random = seededRandom(lookAhead);
    let tries = 0;
    const found = inventRiddle({ lookAhead, worlds: 6, random, now: () => tries++ });
    const judge = referee(formatRiddle(found.riddle));
    expect(Math.abs(found.lookAhead - lookAhead)).toBeLessThanOrEqual(1);
    expect(judge.fewest()).toBe(found.fewest);
    expect(
      Array.from({ length: 1000 }, () => judge.winsByLuck(2 * found.fewest, random)).filter(Boolean).length,
    ).toBeLessThan(50);
  },
);

it('makes the same short riddle with a detour of the same seed, and another of another', () => {
  const [one, again, other] = ['2030-01-31', '2030-01-31', '2030-02-01'].map((day) =>
    formatRiddle(riddleOfSeed(day).riddle),
  );
  expect([again === one, other === one, referee(one).needsDetour()]).toEqual([true, false, true]);
  expect(referee(one).fewest()).toBeLessThanOrEqual(16);
});
