import { describe, expect, it } from 'vitest';
import { createSession, newGame } from '../../game/index.ts';
import {
  applyMoves,
  cellDistance,
  isSolvable,
  isSolved,
  OPPOSITE,
  parseBoard,
  randomBelow,
  seededRandom,
} from '../../puzzle/index.ts';
import { createSolver } from '../../solver/index.ts';
import {
  attemptOf,
  countedMoves,
  dealOf,
  dealRound,
  followPlan,
  helpPlan,
  LESSONS,
  lessonStars,
  movesLeft,
  positionsSeen,
  roundHint,
  roundRules,
  starsOf,
} from './index.ts';
import { allowedMoves, goalMet } from './rules.ts';

const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);
const begin = (id, round, seed = 1) => dealRound(lessonOf(id), lessonOf(id).rounds[round], seededRandom(seed));
const sessionOf = (deal) => createSession(newGame(deal.start), { ...roundRules(deal), now: () => 0 });
const slide = (session, direction, count = 1) => session.act({ type: 'slide', direction, count });

function playOut(deal, session = sessionOf(deal)) {
  for (let turn = 0; turn < 400 && session.game().status === 'playing'; turn++) {
    const { board, lastSlide } = session.game();
    const onward = allowedMoves(deal.lesson, board).find((move) => move !== OPPOSITE[lastSlide?.direction]);
    slide(session, roundHint(deal, board)?.move.direction ?? onward);
  }
  return { ...deal, game: session.game() };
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
      expect(['alone', 'plan']).toContain(modes.at(-1));
    },
  );

  it.each(LESSONS)('$id can be played to three stars on fresh boards', { tags: 'slow' }, (lesson) => {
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
        attempts.push(playOut(deal));
      }
      expect(attempts.every(({ game }) => game.status === 'solved')).toBe(true);
      expect(attempts.map(starsOf)).toEqual(attempts.map(() => 3));
      expect(lessonStars(attempts)).toBe(3);
    }
  });

  it.each(LESSONS.filter(({ skill }) => skill === 'look-ahead'))(
    '$id is not won by the nearest-looking move',
    { tags: 'slow' },
    (lesson) => {
      const random = seededRandom(lesson.id);
      const tiles =
        lesson.goal ?? Array.from({ length: lesson.size.width * lesson.size.height - 1 }, (_, cell) => cell + 1);
      const looks = (board) =>
        tiles.reduce((sum, tile) => sum + cellDistance(board, board.tiles.indexOf(tile), tile - 1), 0);
      function winsRound(round) {
        const deal = dealRound(lesson, round, random);
        let [board, last] = [deal.start, undefined];
        for (let turn = 0; turn < deal.par; turn++) {
          const moves = allowedMoves(lesson, board).filter((move) => move !== OPPOSITE[last]);
          const nearness = moves.map((move) => looks(applyMoves(board, [move])));
          const nearest = moves.filter((_, index) => nearness[index] === Math.min(...nearness));
          last = nearest[randomBelow(random, nearest.length)];
          board = applyMoves(board, [last]);
        }
        return goalMet(lesson, board);
      }
      expect(Array.from({ length: 50 }, () => lesson.rounds.every(winsRound))).not.toContain(true);
    },
  );

  it('deals a whole 4×4 within its band of true distance', async () => {
    const { start, round } = begin('whole-4x4-alone', 0);
    const { moves, optimal } = await createSolver({ now: Date.now, pause: async () => {} }).solve(start);
    expect(optimal).toBe(true);
    expect(moves.length).toBeGreaterThanOrEqual(round.distance[0]);
    expect(moves.length).toBeLessThanOrEqual(round.distance[1]);
  });
});

describe('a round', () => {
  function wander(deal, session) {
    const { board } = session.game();
    const move = allowedMoves(deal.lesson, board).find((other) => other !== roundHint(deal, board).move.direction);
    slide(session, move);
    return move;
  }

  it('does not count a move that is undone', () => {
    const deal = begin('exactly-five', 0);
    const session = sessionOf(deal);
    wander(deal, session);
    session.act({ type: 'undo' });
    expect(countedMoves(session.game())).toEqual([]);
    expect(starsOf(playOut(deal, session))).toBe(3);
  });

  it('earns two stars with a hint, and one however long it takes', () => {
    const deal = begin('go-round-alone', 0);
    expect(starsOf(attemptOf(deal, countedMoves(playOut(deal).game), true))).toBe(2);
    const slow = sessionOf(deal);
    for (let turn = 0; turn < 6; turn++) slide(slow, OPPOSITE[wander(deal, slow)]);
    expect(starsOf(playOut(deal, slow))).toBe(1);
  });

  it('stops at the fewest moves if it is exact', () => {
    const deal = begin('exactly-five', 0);
    const session = sessionOf(deal);
    for (let turn = 0; turn < 9; turn++) wander(deal, session);
    expect(session.game().moves).toBe(5);
    expect(movesLeft(deal, session.game())).toBe(0);
  });

  it('refuses a slide that holds a given tile, and says why', () => {
    const lesson = lessonOf('bottom-rows');
    const session = sessionOf(dealOf(lesson, lesson.rounds[1], parseBoard('1 2 3/4 5 6/7 0 8')));
    const reasons = [];
    session.listen(({ reason }) => reasons.push(reason));
    expect(slide(session, 'D', 2)).toBe(false);
    expect(reasons).toEqual(['The 2 is finished, so it stays put. Go around it.']);
    expect(slide(session, 'D')).toBe(true);
  });

  it('follows a plan until a tile does not touch the gap, and mends it a tile at a time', () => {
    const lesson = lessonOf('plan-3x3');
    const deal = dealOf(lesson, lesson.rounds[0], parseBoard('1 2 3/0 4 5/7 8 6'));
    expect(countedMoves(followPlan(deal, [4, 6, 5]).game)).toEqual(['L']);
    expect(followPlan(deal, [4, 5, 6]).game.status).toBe('solved');
    expect(helpPlan(deal, [])).toEqual([4]);
    expect(helpPlan(deal, [4, 8, 6])).toEqual([4, 5]);
    expect(helpPlan(deal, [4, 5, 6, 6])).toEqual([4, 5, 6]);
  });

  it('on two swapped tiles ends after all 12 positions, none of them solved', () => {
    const seen = positionsSeen(playOut(begin('swapped', 0)).game);
    expect(seen).toHaveLength(12);
    expect(seen.some(isSolved)).toBe(false);
  });
});
