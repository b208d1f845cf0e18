import { describe, expect, it } from 'vitest';
import { seatingOf } from './seating.ts';

const player = (slot, more = {}) => ({ slot, name: '', isOpen: false, isBlank: false, seats: [], ...more });
const seat = (member, inThisClass = true) => [{ member, inThisClass }];
const SAM = { name: 'Sam', member: 'sam' };

describe('a pupil becomes', () => {
  it.each([
    ['the lone player of a new browser', [player('a', { isOpen: true, isBlank: true })], { slot: 'a', ask: false }],
    ['a player who has played, if they say so', [player('a', { isOpen: true })], { slot: 'a', ask: true }],
    ['the player with their seat', [player('a', { name: 'Sam' }), player('b', { seats: seat('sam') })], { slot: 'b' }],
    ['their namesake', [player('a', { isOpen: true }), player('b', { name: 'sam' })], { slot: 'b', ask: false }],
    [
      'a namesake of another class, if they say so',
      [player('a', { name: 'Sam', seats: seat('x', false) })],
      { slot: 'a', ask: true },
    ],
    ['new beside a classmate of their name', [player('a', { name: 'Sam', isOpen: true, seats: seat('x') })], {}],
    ['new beside a pupil of another class', [player('a', { name: 'Mia', isOpen: true, seats: seat('x', false) })], {}],
  ])('%s', (_, players, seating) => {
    expect(seatingOf(SAM, players)).toEqual(seating);
  });

  it('never the last child, when they join', () => {
    expect(seatingOf({ name: 'Sam' }, [player('a', { isOpen: true, isBlank: true, seats: seat('mia') })])).toEqual({});
  });
});
