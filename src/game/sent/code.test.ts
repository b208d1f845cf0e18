import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  applyMoves,
  DIRECTIONS,
  isSolvable,
  isSolved,
  OPPOSITE,
  parseBoard,
  reach,
  seededRandom,
  solvedBoard,
} from '../../puzzle/index.ts';
import { framed, LONGEST_CODE, makeCode, readCode, SHORT_CODE } from './code.ts';
import { LONGEST_GREETING, LONGEST_NAME } from './puzzle.ts';

/** A game of exactly so many moves, made by walking away from the goal. */
function played(width, height, count, seed = 'walk') {
  const random = seededRandom(seed);
  let start = solvedBoard({ width, height });
  const moves = [];
  while (moves.length < count) {
    const ways = DIRECTIONS.filter((way) => reach(start, way) > 0 && way !== moves.at(-1));
    const way = ways[Math.floor(random() * ways.length)];
    start = applyMoves(start, [way]);
    moves.push(OPPOSITE[way]);
  }
  let timeMs = 0;
  const times = moves.map(() => (timeMs += Math.floor(random() * 1200)));
  const result = { timeMs, moves: count, hinted: false, recording: { start, moves: moves.reverse(), times } };
  return { start, greeting: '', from: { name: 'Ada', result } };
}

const start = parseBoard('1 2 3/4 5 6/0 7 8');
const ANSWER = {
  start,
  picture: { id: 'Ab-_9', key: Uint8Array.from({ length: 32 }, (_, index) => index * 8), numbered: true },
  greeting: 'شكرا 🎂',
  from: {
    name: '李',
    result: { timeMs: 1234, moves: 2, hinted: true, recording: { start, moves: ['L', 'L'], times: [500, 1234] } },
  },
  to: { name: 'Oma', result: { timeMs: 70_001, moves: 40, hinted: false } },
};
const VERSION_1 =
  '102kGMSSUU4PFW79zgAQIDBAUGBwgJCgsMDQ4PEBESExQVFhcYGRobHB0eHwoa0GwxrEanoAB9AKgM-dgmlCtO_P7eGhFx0Ayvj888';

it('writes and opens a version-1 link', () => {
  expect(makeCode(ANSWER).code).toBe(VERSION_1);
  expect(readCode(VERSION_1).puzzle).toEqual(ANSWER);
});

it('keeps any board, its moves and its result, and each move’s time to a twentieth of a second', () => {
  const side = fc.integer({ min: 2, max: 20 });
  fc.assert(
    fc.property(side, side, fc.integer({ min: 1, max: 150 }), fc.string(), (width, height, count, seed) => {
      const sent = played(width, height, count, seed);
      fc.pre(!isSolved(sent.start));
      const { code } = makeCode(sent);
      expect(code).toMatch(/^[\w.-]+[a-z0-9]$/);
      const { start, from } = readCode(code).puzzle;
      const { recording } = sent.from.result;
      const times = recording.times.map((time, index) => (index === count - 1 ? time : time - (time % 50)));
      expect(start).toEqual(sent.start);
      expect(from.result).toEqual({ ...sent.from.result, recording: { ...recording, times } });
    }),
  );
});

it('knows a link that is cut short at any place, and one with any character changed', () => {
  for (let at = 0; at < VERSION_1.length; at++) {
    for (const end of ['', '…']) expect(readCode(VERSION_1.slice(0, at) + end)).toEqual({ fault: 'cut-short' });
    const changed = VERSION_1.slice(0, at) + (VERSION_1[at] === 'a' ? 'b' : 'a') + VERSION_1.slice(at + 1);
    // A changed length may claim more than there is.
    expect(readCode(changed).fault).toMatch(at < 4 ? /damaged|cut-short/ : /damaged/);
  }
});

it('opens a link with a sentence stuck to it, and leaves a newer release’s alone', () => {
  for (const end of ['.', '). Have fun', 'Love']) expect(readCode(VERSION_1 + end).puzzle).toEqual(ANSWER);
  expect(readCode(`2${VERSION_1.slice(1)}`)).toEqual({ fault: 'newer' });
});

it.each([
  [4, 150, 260, true],
  [8, 1200, SHORT_CODE, true],
  [12, 4000, LONGEST_CODE, true],
  [20, 20_000, 600, false],
])('fits a game on %i cells a side with %i moves into %i characters', (side, count, most, replayed) => {
  const sent = played(side, side, count);
  const { code, replayLeftOut } = makeCode(sent);
  const { recording, ...result } = readCode(code).puzzle.from.result;
  expect(code.length).toBeLessThanOrEqual(most);
  expect(sent.from.result).toMatchObject(result);
  expect(replayLeftOut).toBe(!replayed);
  expect(recording?.moves).toEqual(replayed ? sent.from.result.recording.moves : undefined);
});

it('has no run that a chat would cut, and opens a released link that has one', () => {
  const sent = played(8, 8, 1200);
  const { code } = makeCode(sent);
  expect(code).not.toMatch(/[\w-]{201}/);
  expect(readCode(code).puzzle.start).toEqual(sent.start);
  expect(readCode(code.replaceAll('.', ''))).toEqual(readCode(code));
});

it('counts an emoji of many code points as one character, and never cuts one', () => {
  const family = '👨‍👩‍👧‍👦';
  const { code } = makeCode({ ...ANSWER, greeting: family.repeat(LONGEST_GREETING + 1) });
  expect(readCode(code).puzzle.greeting).toBe(family.repeat(LONGEST_GREETING));
});

it('bounds the texts, so that the fullest link still opens', () => {
  const long = '\u{10fffd}'.repeat(500);
  const { start, from } = played(20, 20, 6000);
  const entrant = { ...from, name: long };
  const picture = { ...ANSWER.picture, id: 'x'.repeat(64) };
  const { puzzle } = readCode(makeCode({ start, picture, greeting: long, from: entrant, to: entrant }).code);
  expect([[...puzzle.greeting].length, [...puzzle.to.name].length]).toEqual([LONGEST_GREETING, LONGEST_NAME]);
  expect(readCode(makeCode({ ...ANSWER, greeting: ' a\n\u202eb\0' }).code).puzzle.greeting).toBe('a b');
});

it.each([
  ['an unsolvable board', { start: parseBoard('2 1 3/4 5 6/7 8 0'), from: { name: '' }, to: undefined }],
  ['a solved board', { start: parseBoard('1 2/3 0'), from: { name: '' }, to: undefined }],
  ['moves that do not solve it', { start: parseBoard('1 2 3/0 5 6/4 7 8') }],
  ['an address for a picture', { picture: { id: '../players/me', numbered: false } }],
  ['an answer with no result', { from: { name: '' } }],
])('refuses %s', (_, change) => {
  expect(readCode(makeCode({ ...ANSWER, ...change }).code)).toEqual({ fault: 'damaged' });
});

it('gives a playable puzzle or a fault for any fields under a sound checksum', () => {
  const fields = VERSION_1.slice(4, -6);
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.nat(fields.length), fc.stringMatching(/^[\w-]{1,8}$/), (at, noise) => {
      const { puzzle, fault } = readCode(framed(fields.slice(0, at) + noise + fields.slice(at + noise.length)));
      outcomes.add(fault ?? isSolvable(puzzle.start));
    }),
    { numRuns: 1000 },
  );
  expect(outcomes).toEqual(new Set([true, 'damaged']));
});
