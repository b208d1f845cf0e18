import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS, parseBoard, parseMoves } from '../puzzle/index.ts';
import { createSession, eventsOf, keptSlides, newGame, replay } from './index.ts';

const TWO_AWAY = '1 2 3/4 5 6/0 7 8';

function open(rules = {}, board = TWO_AWAY) {
  const clock = { ms: 5000 };
  const session = createSession(newGame(parseBoard(board)), { ...rules, now: () => clock.ms });
  const heard = [];
  const stop = session.listen((report) => heard.push(report));
  const play = (moves, gapMs = 100) =>
    parseMoves(moves).map((direction) => {
      clock.ms += gapMs;
      return session.act({ type: 'slide', direction, count: 1 }, 'keyboard');
    });
  return { session, clock, heard, stop, play, types: () => heard.map(({ type }) => type) };
}

describe('the clock', () => {
  it.each([
    ['reveal', 1000, 1200],
    ['first-move', 0, 100],
    ['never', 0, 0],
  ])('that starts at %s', (start, beforeMoving, atWin) => {
    const { session, clock, play } = open({ clock: start });
    clock.ms += 1000;
    expect(session.elapsedMs()).toBe(beforeMoving);
    play('LL');
    clock.ms += 9000;
    expect(session.elapsedMs()).toBe(atWin);
  });

  it('catches up with a server’s, and never goes back', () => {
    const { session, clock } = open();
    session.advanceTo(60_000);
    clock.ms += 5;
    session.advanceTo(100);
    expect(session.elapsedMs()).toBe(60_005);
  });

  it('is not started by a blocked move', () => {
    const { session, play } = open({ clock: 'first-move' });
    play('R');
    expect(session.startedAt()).toBeUndefined();
  });

  it('stands still in a pause, where nothing moves and nothing is reported', () => {
    const { session, clock, play, types } = open({ startedAt: 3000 });
    session.act({ type: 'pause' });
    expect(play('LR', 60_000)).toEqual([false, false]);
    session.act({ type: 'resume' });
    clock.ms += 7;
    expect([session.elapsedMs(), types()]).toEqual([2007, ['pause', 'resume']]);
  });
});

it('reports a wall, each move and then the win, and nothing after it', () => {
  const { heard, play, types } = open();
  expect(play('RLLR')).toEqual([false, true, true, false]);
  expect(types()).toEqual(['blocked', 'moved', 'moved', 'won']);
  expect(heard[1]).toMatchObject({ before: parseBoard(TWO_AWAY), slide: { direction: 'L' }, by: 'keyboard' });
});

it('counts an undo as a move, and takes it off the kept slides', () => {
  const { session, heard, play } = open();
  play('DL');
  session.act({ type: 'undo' });
  expect(heard.at(-1).slide).toEqual({ direction: 'R', count: 1 });
  expect([session.game().moves, keptSlides(session.game())]).toEqual([3, [{ direction: 'D', count: 1 }]]);
});

it('blocks what its rules refuse, with their reason', () => {
  const { heard, play } = open({ refuse: (_, { direction }) => (direction === 'D' ? 'Keep the row.' : undefined) });
  expect(play('DL')).toEqual([false, true]);
  expect(heard[0]).toMatchObject({ type: 'blocked', reason: 'Keep the row.' });
});

it('is done when its rules say so, and plays through the solved board until then', () => {
  const { play, types } = open({ isDone: (game) => game.moves === 3 });
  play('LLRR');
  expect(types()).toEqual(['moved', 'moved', 'moved', 'won']);
});

it('lives beside another, and lets a listener go', () => {
  const [one, other] = [open(), open()];
  one.stop();
  one.play('LL');
  expect([one.session.game().status, one.heard, other.session.game().moves]).toEqual(['solved', [], 0]);
});

it('always holds the game that its log replays to', () => {
  const action = fc.oneof(
    fc.record({ type: fc.constant('slide'), direction: fc.constantFrom(...DIRECTIONS), count: fc.nat(2) }),
    fc.record({ type: fc.constantFrom('undo', 'pause', 'resume', 'hint') }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(action, fc.integer({ min: -50, max: 500 }))), (steps) => {
      const { session, clock } = open();
      for (const [each, waitMs] of steps) {
        clock.ms += waitMs;
        session.act(each);
      }
      const game = session.game();
      expect(replay(game.start, eventsOf(game))).toEqual({ game, refusedAt: undefined });
    }),
  );
});
