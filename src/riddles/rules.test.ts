import { expect, it } from 'vitest';
import { createSession, newGame } from '../game/index.ts';
import { formatRiddle, parseRiddle, positionOf, riddleRules, riddleStars, startBoard } from './index.ts';

function play(text) {
  const riddle = parseRiddle(text);
  const session = createSession(newGame(startBoard(riddle)), { ...riddleRules(riddle), now: () => 0 });
  const refusals = [];
  session.listen(({ type, reason }) => type === 'blocked' && refusals.push(reason));
  return {
    session,
    refusals,
    slide: (direction, count = 1) => session.act({ type: 'slide', direction, count }),
    start: () => formatRiddle(positionOf(riddle, session.game().board)).split(' > ')[0],
  };
}

it('refuses a whole run if any tile in it cannot go that way', () => {
  const { slide, start, refusals } = play('# . | - 0/A . . . - > . . . . ./. A . . .');
  expect([slide('R', 4), slide('R', 2), slide('U'), slide('R')]).toEqual([false, false, false, true]);
  expect(refusals).toEqual(['upright', 'upright', 'across']);
  expect(start()).toBe('# . | 0 -/A . . . -');
});

it('makes a rock of each tile that slides once, in a run too, and Undo frees them again', () => {
  const { session, slide, start, refusals } = play('* . * 0/A . . . > . . . ./. . . A');
  slide('R', 3);
  expect(start()).toBe('0 # . #/A . . .');
  expect([slide('L'), refusals]).toEqual([false, ['rock']]);
  session.act({ type: 'undo' });
  expect(start()).toBe('* . * 0/A . . .');
  expect([slide('R'), start()]).toEqual([true, '* . 0 #/A . . .']);
});

it('is won when equal letters fill their homes in any order, wherever the rest stand', () => {
  const { session, slide } = play('A A 0/. . . > . A A/. . .');
  slide('R');
  expect(session.game().status).toBe('playing');
  slide('R');
  expect(session.game().status).toBe('solved');
});

it('gives the top mark for the fewest moves only, and a star for any way', () => {
  expect([6, 7, 12, 13, 900].map((moves) => riddleStars(moves, 6))).toEqual([3, 2, 2, 1, 1]);
});
