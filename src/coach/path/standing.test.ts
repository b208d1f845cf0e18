import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../puzzle/index.ts';
import { dealRound, LESSONS, RING_POSITIONS } from '../lessons/index.ts';
import { isStruggling } from './pace.ts';
import { lessonMeasure, STILL_MS, standingOf } from './standing.ts';

describe('a child’s standing', () => {
  it.each([
    [{}, 'stuck'],
    [{ showing: false, idleMs: STILL_MS }, 'away'],
    [{ struggling: false, idleMs: STILL_MS - 1 }, 'working'],
    [{ struggling: false, idleMs: STILL_MS }, 'stuck'],
  ])('in a struggle but for %j is %s', (change, standing) => {
    expect(standingOf({ struggling: true, idleMs: 0, showing: true, ...change })).toBe(standing);
  });

  it('is no struggle at twice the moves that a lesson teaches, and is one at four times and ten more', () => {
    const random = seededRandom('standing');
    for (const lesson of LESSONS.filter(({ size }) => size.height === 2)) {
      for (const round of lesson.rounds) {
        const deal = dealRound(lesson, round, random);
        const taught = { swap: RING_POSITIONS, plan: deal.par, exact: deal.par }[round.mode] ?? deal.methodMoves;
        const after = (moves) => isStruggling({ moves, hints: 1, timeMs: 0 }, lessonMeasure(deal));
        expect([after(2 * taught), after(4 * taught + 10)], lesson.id).toEqual([false, true]);
      }
    }
  });
});
