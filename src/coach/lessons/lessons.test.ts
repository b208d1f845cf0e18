import { describe, expect, it } from 'vitest';
import { applyMoves, isSolvable, isSolved, OPPOSITE, parseBoard, seededRandom } from '../../puzzle/index.ts';
import { createSolver } from '../../solver/index.ts';
import {
  attemptHint,
  beginAttempt,
  dealRound,
  followPlan,
  helpPlan,
  isDone,
  LESSONS,
  lessonStars,
  outOfMoves,
  playMove,
  positionsSeen,
  starsOf,
  undoMove,
} from './index.ts';
import { allowedMoves, goalMet } from './rules.ts';

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
const begin = (id, round, seed = 1) =>
  beginAttempt(dealRound(lessonOf(id), lessonOf(id).rounds[round], seededRandom(seed)));

function playOut(start) {
  let attempt = start;
  for (let turn = 0; turn < 400 && !isDone(attempt); turn++) {
    const onward = allowedMoves(attempt.lesson, attempt.board).find((move) => move !== OPPOSITE[attempt.moves.at(-1)]);
    attempt = playMove(attempt, attemptHint(attempt)?.move.direction ?? onward);
  }
  return attempt;
}

/** A plain forward search that shares nothing with the lessons' own tables. */
function searchPar({ lesson, start }) {
  const keyOf = (board) =>
    (lesson.goal ? [0, ...lesson.goal].map((tile) => board.tiles.indexOf(tile)) : board.tiles).join();
  const seen = new Map([[keyOf(start), [start, 0]]]);
  for (const [board, depth] of seen.values()) {
    if (goalMet(lesson, board)) return depth;
    for (const move of allowedMoves(lesson, board)) {
      const next = applyMoves(board, [move]);
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), [next, depth + 1]);
    }
  }
}

describe('the ladder', () => {
  it('climbs by at least 30 lessons from one move on 2×2 to a whole 4×4 alone', () => {
    expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
    expect(LESSONS.length).toBeGreaterThanOrEqual(30);
    expect(begin(LESSONS[0].id, 0)).toMatchObject({ par: 1, start: { width: 2, height: 2 } });
    expect(LESSONS.at(-1)).toMatchObject({ size: { width: 4, height: 4 }, rounds: [{ mode: 'alone' }] });
    expect(LESSONS.at(-1).goal).toBeUndefined();
  });

  it.each(['turn', 'steer', 'column', 'row-end', 'unstick'])(
    'shows %s, then guides it, then leaves it to the child',
    (skill) => {
      const modes = LESSONS.filter((lesson) => lesson.skill === skill).flatMap(({ rounds }) =>
        rounds.map(({ mode }) => mode),
      );
      expect(modes.slice(0, 2)).toEqual(['watch', 'guided']);
      expect(modes.at(-1)).toBe('alone');
    },
  );

  it.each(LESSONS)('$id can be played to three stars on fresh boards', (lesson) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = seededRandom(seed);
      const attempts = [];
      for (const round of lesson.rounds) {
        const deal = dealRound(lesson, round, random, attempts.at(-1)?.start);
        expect(deal.start).not.toEqual(attempts.at(-1)?.start);
        expect(isSolvable(deal.start)).toBe(round.mode !== 'swap');
        for (const tile of lesson.given ?? []) expect(deal.start.tiles[tile - 1]).toBe(tile);
        if (deal.par !== undefined) {
          expect(deal.par).toBeGreaterThanOrEqual(round.distance[0]);
          expect(deal.par).toBeLessThanOrEqual(round.distance[1]);
          if (seed === 0 && deal.par <= 20) expect(deal.par).toBe(searchPar(deal));
        }
        attempts.push(playOut(beginAttempt(deal)));
      }
      expect(attempts.every(isDone)).toBe(true);
      expect(attempts.map(starsOf)).toEqual(attempts.map(() => 3));
      expect(lessonStars(attempts)).toBe(3);
    }
  });

  it('deals a whole 4×4 within its band of true distance', async () => {
    const { start, round } = begin('whole-4x4-alone', 0);
    const { moves, optimal } = await createSolver({ now: Date.now, pause: async () => {} }).solve(start);
    expect(optimal).toBe(true);
    expect(moves.length).toBeGreaterThanOrEqual(round.distance[0]);
    expect(moves.length).toBeLessThanOrEqual(round.distance[1]);
  });
});

describe('an attempt', () => {
  const wander = (attempt) =>
    playMove(
      attempt,
      allowedMoves(attempt.lesson, attempt.board).find((move) => move !== attemptHint(attempt).move.direction),
    );

  it('forgets a move that is undone', () => {
    const attempt = begin('corner', 1);
    expect(undoMove(wander(attempt))).toEqual(attempt);
  });

  it('earns two stars with a hint, and one however long it takes', () => {
    const attempt = begin('go-round-alone', 0);
    expect(starsOf(playOut({ ...attempt, helped: true }))).toBe(2);
    let slow = attempt;
    for (let turn = 0; turn < 6; turn++) slow = playMove(wander(slow), OPPOSITE[wander(slow).moves.at(-1)]);
    expect(starsOf(playOut(slow))).toBe(1);
  });

  it('stops at par in an exact round', () => {
    let attempt = begin('exactly-five', 0);
    for (let turn = 0; turn < 9; turn++) attempt = wander(attempt);
    expect(attempt.moves).toHaveLength(5);
    expect(outOfMoves(attempt)).toBe(true);
  });

  it('leaves given tiles where they are', () => {
    let attempt = begin('bottom-rows', 1);
    for (const move of 'DDD') attempt = playMove(attempt, move);
    expect(attempt.board.tiles.slice(0, 3)).toEqual([1, 2, 3]);
    expect(Math.floor(attempt.board.gap / 3)).toBe(1);
  });

  it('follows a plan until a tile does not touch the gap, and mends it a tile at a time', () => {
    const attempt = { ...begin('plan-3x3', 0), start: parseBoard('1 2 3/0 4 5/7 8 6') };
    expect(followPlan(attempt, [4, 6, 5]).moves).toEqual(['L']);
    expect(isDone(followPlan(attempt, [4, 5, 6]))).toBe(true);
    expect(helpPlan(attempt, [])).toEqual([4]);
    expect(helpPlan(attempt, [4, 8, 6])).toEqual([4, 5]);
    expect(helpPlan(attempt, [4, 5, 6, 6])).toEqual([4, 5, 6]);
  });

  it('on two swapped tiles ends after all 12 positions, none of them solved', () => {
    const seen = positionsSeen(playOut(begin('swapped', 0)));
    expect(seen).toHaveLength(12);
    expect(seen.some(isSolved)).toBe(false);
  });
});
