import { expect, it } from 'vitest';
import { replayRecording } from '../game/index.ts';
import { applyMoves, solvedBoard } from '../puzzle/index.ts';
import { compareResults, countsForRecord, formatTime } from './index.ts';

/** A game that dithers for all but the last of its moves. */
function won(side, count, timeMs) {
  const moves = [...Array.from({ length: count - 1 }, (_, index) => (index % 2 ? 'U' : 'D')), 'L'];
  const start = applyMoves(solvedBoard({ width: side, height: side }), ['R']);
  return replayRecording({ start, moves, times: moves.map(() => timeMs) }).game;
}

it.each([
  [5, 9999, 5_999_999, true],
  [5, 10_001, 1000, false],
  [5, 1, 6_000_000, false],
  [5, 1, 0, false],
  [6, 10_001, 6_000_000, true],
  [6, 1, 0, false],
])('side %i, %i moves, %i ms: counts for a record is %s', (side, moves, timeMs, counts) => {
  expect(won(side, moves, timeMs).status).toBe('solved');
  expect(countsForRecord(won(side, moves, timeMs))).toBe(counts);
});

it('gives no record to a hinted game', () => {
  expect(countsForRecord({ ...won(3, 1, 500), hinted: true })).toBe(false);
});

it('breaks a tie by the other measure', () => {
  const [quick, neat, slow] = [
    { timeMs: 5, moves: 90 },
    { timeMs: 5, moves: 50 },
    { timeMs: 9, moves: 50 },
  ];
  const order = (by) => [slow, quick, neat].sort((a, b) => compareResults(by, a, b));
  expect([order('time'), order('moves')]).toEqual([
    [neat, quick, slow],
    [neat, slow, quick],
  ]);
});

it('truncates times', () => {
  expect([formatTime(0), formatTime(5_999_999), formatTime(65_049, 2), formatTime(7, 3)]).toEqual([
    '0:00',
    '99:59',
    '1:05.04',
    '0:00.007',
  ]);
});
