import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lookAlikes } from './support/look-alikes.ts';

const BUNDLED = new URL('../dist/web/pictures/', import.meta.url);
const { pictures } = JSON.parse(readFileSync(new URL('index.json', BUNDLED), 'utf8'));

test.each(pictures)('every tile of $id has detail of its own up to 4×4', async ({ thumbnail }) => {
  const image = readFileSync(new URL(thumbnail, BUNDLED));
  for (const side of [2, 3, 4]) expect(await lookAlikes(image, side, side)).toEqual([]);
});
