import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { parseBoard, scramble, seededRandom } from '../../puzzle/index.ts';
import { note } from '../note.ts';
import { Round } from '../round/round.ts';
import { layOut } from './layout.ts';
import { painter } from './paint.ts';

const USUAL = { width: 80, height: 24 };

function sceneOf(board, changes = {}) {
  const round = new Round(board, { now: () => 0 });
  return { round, heading: ['Record'], notes: [], playing: true, listKeys: false, sparkle: 0, ...changes };
}

const textOf = (scene, window = USUAL, depth = 24) =>
  layOut(scene, window, painter(depth)).lines.map(stripVTControlCharacters);

test('any board fits any window, with the gap in view', () => {
  const side = fc.integer({ min: 2, max: 20 });
  const windows = fc.record({ width: fc.integer({ min: 20, max: 220 }), height: fc.integer({ min: 10, max: 90 }) });
  fc.assert(
    fc.property(side, side, windows, fc.constantFrom(1, 4, 8, 24), (width, height, window, depth) => {
      const board = scramble({ width, height }, seededRandom(window.width));
      const lines = textOf(sceneOf(board, { heading: ['李'.repeat(60)] }), window, depth);
      expect(lines.length).toBeLessThanOrEqual(window.height);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(window.width);
      expect(lines.filter((line) => !/[a-z]/i.test(line)).join(' ')).toMatch(/(?<!\d)0(?!\d)/);
    }),
    { numRuns: 60 },
  );
});

test('the name being typed stays in view in the smallest of windows', () => {
  for (const height of [1, 2, 5, 24]) {
    const scene = sceneOf(parseBoard('1 2/3 0'), { playing: false, notes: [note('word '.repeat(40))], typing: '李明' });
    const { lines, cursor } = layOut(scene, { width: 20, height }, painter(1));
    expect([lines[cursor.line], cursor.column]).toEqual(['       > 李明', 13]);
  }
});

test.each([1, 24])('tiles at home and hinted tiles carry marks, at colour depth %i', (depth) => {
  const scene = sceneOf(parseBoard('1 5 3/4 0 6/7 8 2'));
  const marked = () =>
    textOf(scene, USUAL, depth)
      .join('')
      .match(/\d[✓*⌂]/g);
  expect(marked()).toEqual(['1✓', '3✓', '4✓', '6✓', '7✓', '8✓']);
  scene.round = sceneOf(parseBoard('8 2 0/4 6 1/3 7 5')).round;
  scene.round.press('h');
  expect(marked()).toEqual(['8⌂', '2✓', '4✓', '1*']);
});

test('the board stays still while hints come and go', () => {
  const scene = sceneOf(parseBoard('8 2 0/4 6 1/3 7 5'));
  const place = () => textOf(scene).findIndex((line) => line.includes('▀'));
  const before = place();
  for (const key of 'hhh') {
    scene.round.press(key);
    expect(place()).toBe(before);
  }
});

test('outside text cannot steer the terminal', () => {
  const scene = sceneOf(parseBoard('1 2/3 0'), { heading: ['\x1b[2J'], notes: [note('\x9b2J\x07')] });
  expect(layOut(scene, USUAL, painter(1)).lines.join('')).not.toMatch(/\p{Cc}/u);
});
