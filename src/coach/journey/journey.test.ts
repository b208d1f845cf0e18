import { describe, expect, it } from 'vitest';
import { travel } from '../../../test/support/simulated-child.ts';
import { seededRandom } from '../../puzzle/index.ts';
import { RIDDLES } from '../../riddles/index.ts';
import { LESSONS } from '../lessons/index.ts';
import { lookAheadShown, nextLesson, nextStop, tryAt, weeksOf } from './index.ts';

const BLANK = { pictures: [], riddles: [], lessons: [], solvedRiddles: new Set(), finishedLessons: new Set() };

function longestRun(stops, matches) {
  const marks = stops.map((each) => (matches(each) ? 'x' : ' ')).join('');
  return Math.max(...marks.split(' ').map((run) => run.length));
}

describe.each([
  ['a guesser', () => 0, 60],
  ['one who sees two moves ahead', () => 2, 60],
  ['one who sees five', () => 5, 60],
  ['a learner', (stop) => 1 + Math.floor(stop / 10), 70],
  ['one who sees eight', () => 8, 165],
])('%s', (name, sightAt, stops) => {
  it('is never stuck or bored for more than three puzzles, and meets every kind', { tags: 'slow' }, () => {
    for (let seed = 0; seed < Number(process.env.PATH_SEEDS ?? 1); seed++) {
      const { passed, travelled } = travel(sightAt, stops, seededRandom(`${name} ${seed}`));
      const story = passed.map(({ id, outcome, bored }) => `${id} ${outcome}${bored ? ' bored' : ''}`).join(', ');
      expect(
        longestRun(passed, ({ outcome }) => outcome === 'hard'),
        story,
      ).toBeLessThanOrEqual(3);
      expect(
        longestRun(passed, ({ bored }) => bored),
        story,
      ).toBeLessThanOrEqual(3);
      expect(passed.filter(({ outcome, guided }) => outcome !== 'hard' && !guided).length, story).toBeGreaterThan(
        stops / 3,
      );
      expect(new Set(passed.map(({ kind }) => kind)).size).toBe(3);
      if (sightAt(stops) === 0) expect(lookAheadShown(travelled.riddles), story).toBeUndefined();
      if (sightAt(stops) >= 5) expect(lookAheadShown(travelled.riddles), story).toBeGreaterThanOrEqual(4);
      if (stops > 150)
        expect(passed.slice(150).filter(({ isNew, bored }) => isNew && !bored).length, story).toBeGreaterThan(4);
    }
  });
});

it('begins with a picture, and then shows the first world’s idea', () => {
  expect(nextStop(BLANK)).toEqual({ kind: 'picture' });
  expect(nextStop({ ...BLANK, pictures: [{ at: 1, step: 0, outcome: 'fine' }] }).riddle).toBe(RIDDLES[0]);
});

it('goes past the furthest lesson, skips practice for a child who races, and comes back to what was skipped', () => {
  const after = (ids, outcome = 'fine') =>
    nextLesson({ ...BLANK, finishedLessons: new Set(ids), lessons: ids.map((id, at) => ({ id, at, outcome })) })?.id;
  expect([after([]), after(['steer']), after(['one-slide', 'champion'])]).toEqual([
    'one-slide',
    'steer-alone',
    'go-round',
  ]);
  expect(after(['one-slide', 'go-round'], 'easy')).toBe('go-round-alone');
  expect(after(['one-slide', 'go-round-alone'], 'easy')).toBe('steer');
  expect(after(LESSONS.map(({ id }) => id))).toBeUndefined();
});

describe('what parents are told', () => {
  const RIDDLE = { id: 'farm-9', fewest: 10, lookAhead: 6, isLuckProof: true };
  const EFFORT = { moves: 20, hints: 0, guided: false, solved: true, at: 1 };
  const counts = ({ tested, alone }) => tested !== undefined && alone;

  it('rests only on a first meeting with a riddle that luck does not win, with no help and too few moves to guess', () => {
    expect(counts(tryAt(RIDDLE, EFFORT, BLANK))).toBe(true);
    for (const change of [{ moves: 21 }, { hints: 1 }, { guided: true }, { solved: false }]) {
      expect(counts(tryAt(RIDDLE, { ...EFFORT, ...change }, BLANK))).toBe(false);
    }
    expect(counts(tryAt({ ...RIDDLE, isLuckProof: false }, EFFORT, BLANK))).toBe(false);
    expect(counts(tryAt(RIDDLE, EFFORT, { ...BLANK, solvedRiddles: new Set([RIDDLE.id]) }))).toBe(false);
  });

  it('needs three such riddles, and grows week by week', () => {
    const day = 86_400_000;
    const tries = [
      [1, 4],
      [2, 4],
      [9, 9],
      [10, 6],
      [11, 7],
    ].map(([days, tested]) => ({ at: days * day, tested, alone: true }));
    expect(weeksOf([...tries, { at: 12 * day, tested: 9, alone: false }], 14 * day)).toEqual([
      { from: 0, tested: 2, alone: 2, lookAhead: undefined },
      { from: 7 * day, tested: 4, alone: 3, lookAhead: 6 },
    ]);
  });
});
