import { expect, it } from 'vitest';
import { isSolvable, manhattanDistance, mixBoard, mixDistance, seededRandom, walkAway } from './index.ts';

const SIDES = [2, 3, 4, 5, 8, 13, 20];

// The walk is a way home of that length, and the tiles' distances from home are a lower bound.
it.each(['easy', 'medium'])('deals %s mixes at exactly their distance on every shape', (mix) => {
  const random = seededRandom(mix);
  for (const size of SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })))) {
    for (let deal = 0; deal < 5; deal++) {
      const board = mixBoard(size, mix, random);
      expect([size, isSolvable(board), manhattanDistance(board)]).toEqual([size, true, mixDistance(size, mix)]);
    }
  }
});

it('goes as far as it can where the distance is out of reach', () => {
  expect(manhattanDistance(walkAway({ width: 2, height: 2 }, 50, seededRandom('far')))).toBe(6);
});
