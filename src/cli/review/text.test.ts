import { expect, test } from 'vitest';
import { parseMoves, parseSize, solvedBoard } from '../../puzzle/index.ts';
import { fieldsOf } from './print.ts';
import { mistakeLister, summaryLines } from './text.ts';

test('what is judged only within a corner is marked so, in text and in JSON', () => {
  const game = { start: solvedBoard(parseSize('5x5')), moves: parseMoves('RDUL') };
  const size = parseSize('4x4');
  const mistakes = [{ index: 1, played: 'D', better: 'L', way: ['L'], within: size }];
  const review = { atLeast: 0, best: [], distances: [], mistakes, unproven: [0], corner: { size, judged: [1, 2] } };
  expect(mistakeLister(game, {})(review)[1]).toMatch(/^ +\*2 +D \(19 down\)/);
  expect(summaryLines(game, review, {})).toContain('* Judged only against ways that stay in the last 4x4: 2-3.');
  expect(fieldsOf(game, review, {})).toMatchObject({
    mistakes: [{ index: 1, within: '4x4' }],
    corner: { size: '4x4', judged: [1, 2] },
    unproven: [0],
  });
});
