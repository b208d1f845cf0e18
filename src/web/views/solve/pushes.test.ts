import { expect, test } from 'vitest';
import { parseBoard, parseMoves } from '../../../puzzle/index.ts';
import { groupsOf } from './pushes.ts';

const recording = { start: parseBoard('4 1 3/7 2 5/0 8 6'), moves: parseMoves('D2LULU') };
const tilesOf = (groups) => groups.map(({ pushes }) => pushes.map(({ tile }) => tile));

test('an answer is the tiles to slide, one for each move or for each slide', () => {
  expect(tilesOf(groupsOf(recording, undefined, false))).toEqual([[7, 4, 1, 2, 5, 6]]);
  const [{ pushes }] = groupsOf(recording, undefined, true);
  expect(pushes.slice(0, 2)).toEqual([
    { tile: 4, from: 0, to: 2 },
    { tile: 1, from: 2, to: 3 },
  ]);
});

test('they are grouped by steps, or else in tens', () => {
  const steps = [
    { sentence: 'first', moves: parseMoves('D2L') },
    { sentence: 'second', moves: parseMoves('ULU') },
  ];
  expect(groupsOf(recording, steps, false)).toMatchObject([
    { sentence: 'first', from: 0, to: 3 },
    { sentence: 'second', from: 3, to: 6 },
  ]);
  const long = { ...recording, moves: parseMoves('DLUR'.repeat(6)) };
  expect(groupsOf(long, undefined, false).map(({ to }) => to)).toEqual([10, 20, 24]);
});
