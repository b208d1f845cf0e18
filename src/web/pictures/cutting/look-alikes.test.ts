import { expect, test } from 'vitest';
import { lookAlikes } from '../../../../test/support/look-alikes.ts';

/** A picture for a 3×2 board, from one colour a tile. */
function tiles(colours, extra = '') {
  const rects = colours.map(
    (fill, cell) => `<rect x="${(cell % 3) * 100}" y="${cell < 3 ? 0 : 100}" width="100" height="100" fill="${fill}"/>`,
  );
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200">${rects.join('')}${extra}</svg>`,
  );
}

const SKY_OVER_LAND = ['#78b4f0', '#7db8f2', '#72aeec', 'green', 'brown', 'yellow'];

test('three pieces of nearly the same sky are numbered, and no others', async () => {
  expect(await lookAlikes(tiles(SKY_OVER_LAND), 3, 2)).toEqual([1, 2, 3]);
});

test('a small bird is enough to tell a piece of sky from the rest', async () => {
  expect(await lookAlikes(tiles(SKY_OVER_LAND, '<circle cx="140" cy="40" r="9"/>'), 3, 2)).toEqual([1, 3]);
});

test('two pieces of the same fine texture look alike, though their pixels differ', async () => {
  const grass = (start) => `<path d="M${start} 150h98" stroke="#9d5" stroke-width="100" stroke-dasharray="2"/>`;
  expect(
    await lookAlikes(tiles(['red', 'blue', 'white', 'green', 'green', 'black'], grass(0) + grass(102)), 3, 2),
  ).toEqual([4, 5]);
});

test('a tile that only resembles the missing piece needs no number', async () => {
  expect(await lookAlikes(tiles(['red', 'blue', 'white', 'green', 'black', 'black']), 3, 2)).toEqual([]);
});
