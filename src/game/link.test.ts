import { expect, it } from 'vitest';
import { parseBoard } from '../puzzle/index.ts';
import { readRecording, recordingParams } from './link.ts';

const VERSION_1 = { v: '1', board: '1 2 3/4 5 6/0 7 8', moves: 'L2', t: 'rs.0' };
const RECORDING = { start: parseBoard(VERSION_1.board), moves: ['L', 'L'], times: [1000, 1000] };

it('writes and opens a version-1 link', () => {
  expect(recordingParams(RECORDING)).toEqual(VERSION_1);
  expect(readRecording(VERSION_1)).toEqual({ recording: RECORDING, timed: true });
});

it('breaks a long run of moves, and opens it with or without the breaks', () => {
  const moves = [...'LLRR'.repeat(200)];
  const params = recordingParams({ start: RECORDING.start, moves });
  expect(params.moves).not.toMatch(/\w{201}/);
  for (const written of [params.moves, params.moves.replaceAll('.', '')])
    expect(readRecording({ ...params, moves: written }).recording.moves).toEqual(moves);
});

it('paces a link with no times', () => {
  expect(readRecording({ ...VERSION_1, t: undefined })).toMatchObject({
    recording: { times: [300, 600] },
    timed: false,
  });
});

it.each([
  [{ v: '2' }, 'newer release'],
  [{ t: 'rs' }, 'times do not match'],
  [{ t: 'rs.-1' }, 'times do not match'],
  [{ moves: 'LR2' }, 'Move 3 (R) is illegal'],
  [{ board: undefined }, 'empty'],
])('explains a link with %j', (change, problem) => {
  expect(readRecording({ ...VERSION_1, ...change }).problem).toContain(problem);
});
