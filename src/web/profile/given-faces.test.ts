import { expect, test } from 'vitest';
import { givenFace } from './given-faces.ts';

test('a class gets seven faces evenly, and nobody is made a pig, a monkey or an owl', () => {
  const faces = [];
  while (faces.length < 28) faces.push(givenFace(faces));
  const kinds = ['cat', 'elephant', 'fox', 'frog', 'lion', 'panda', 'rabbit'];
  expect(faces.sort()).toEqual(kinds.flatMap((face) => Array(4).fill(face)));
});
