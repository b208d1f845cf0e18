import { expect, test } from 'vitest';
import { rankedRecordingOf, recordingOf, replayLog } from '../game/index.ts';
import { isSolvable, manhattanDistance, parseBoard, parseMoves, seededRandom } from '../puzzle/index.ts';
import { drawRankedBoard, judge } from './ranked.ts';

const start = parseBoard('8 2 0/4 6 1/3 7 5');
const moves = parseMoves('R2U2LDLDRURDLULDRULURDLU');

test.each([
  [5000, 5000, 5000],
  [5000, 6000, 5000],
  [5000, 6001, 5001],
  [3000, 63_000, 62_000],
  [5000, 4000, 5000],
  [5000, 3999, 'time-ahead'],
  [240, 300, 240],
  [239, 300, 'too-fast'],
  [1, 1240, 240],
  [0, 5000, 'zero-time'],
  [5_999_999, 6_000_000, 5_999_999],
  [6_000_000, 6_000_000, 'too-slow'],
  [5000, 6_001_000, 'too-slow'],
])('24 moves claimed in %i ms and received after %i ms: %s', (clientMs, serverMs, expected) => {
  expect(judge({ start, moves, times: moves.map(() => clientMs) }, serverMs)).toEqual(
    typeof expected === 'string' ? { code: expected } : { timeMs: expected, moves: 24, slides: 22 },
  );
});

test.each([
  ['3x3', 12],
  ['4x4', 30],
  ['5x5', 60],
])('ranked %s boards are solvable, and their distances start at %i', (size, least) => {
  const random = seededRandom(size);
  const boards = Array.from({ length: 2000 }, () => drawRankedBoard(size, random));
  expect(boards.every(isSolvable)).toBe(true);
  expect(Math.min(...boards.map(manhattanDistance))).toBe(least);
});

test('a pause counts in a ranked time, also when the client leaves it out', () => {
  const seconds = (count) => (count * 1000).toString(36);
  const game = replayLog(parseBoard('1 2/0 3'), `${seconds(1)}P${seconds(60)}C${seconds(2)}L`);
  expect(judge(rankedRecordingOf(game), 63_200)).toMatchObject({ timeMs: 63_000 });
  expect(judge(recordingOf(game), 63_200)).toMatchObject({ timeMs: 62_200 });
});
