import { expect, it } from 'vitest';
import { pictureCount } from './album.ts';

it('counts no photo that has been deleted', () => {
  const album = { pictures: { 'jungle-tiger': 1, '1-2': 2, '3-4': 3 }, tries: [] };
  expect(pictureCount(album, ['3-4', '5-6'])).toBe(2);
});
