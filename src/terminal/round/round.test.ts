import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hintFor, phrasebook } from '../../coach/index.ts';
import { formatBoard, parseBoard, scramble, seededRandom, solvedBoard } from '../../puzzle/index.ts';
import { shortestSolution } from '../../solver/index.ts';
import { Round } from './round.ts';

const CENTRE = '1 2 3/4 0 6/7 5 8';
const roundOn = (board, options = {}) => new Round(parseBoard(board), { now: () => 0, ...options });
const said = (reply) => reply.notes.map(({ text }) => text).join('\n');
const press = (round, keys) => [...keys].map((key) => said(round.press(key))).at(-1);

describe('moves', () => {
  test.each([
    [['L', 'l', 'left'], '1 2 3/0 4 6/7 5 8'],
    [['R', 'r', 'right'], '1 2 3/4 6 0/7 5 8'],
    [['U', 'u', 'up'], '1 0 3/4 2 6/7 5 8'],
    [['D', 'd', 'down'], '1 2 3/4 5 6/7 0 8'],
  ])('%j move the gap', (keys, board) => {
    for (const key of keys) {
      const round = roundOn(CENTRE);
      round.press(key);
      expect([formatBoard(round.board), round.keystrokes]).toEqual([board, 1]);
    }
  });

  test('a blocked key counts, and says where the wall is', () => {
    const round = roundOn(CENTRE);
    expect(press(round, 'UU')).toContain('wall above the 0');
    expect([formatBoard(round.board), round.keystrokes]).toEqual(['1 0 3/4 2 6/7 5 8', 2]);
  });

  test('play goes on after the numbers are in order', () => {
    const round = roundOn(CENTRE);
    expect(press(round, 'DR')).toContain('in order! Press E');
    press(round, 'L');
    expect([round.inOrder, round.keystrokes]).toEqual([false, 3]);
    press(round, 'RR');
    expect([round.inOrder, round.keystrokes]).toEqual([true, 5]);
  });

  test('no other key counts, moves a tile or swallows a move', () => {
    const keys = fc.array(fc.constantFrom(...'LRUDlrudLRUDxsHq?-|=//0129 \n', 'escape', 'unknown'), { size: 'medium' });
    fc.assert(
      fc.property(keys, (all) => {
        const start = formatBoard(solvedBoard({ width: 5, height: 5 }));
        const moves = all.filter((key) => /^[lrud]$/i.test(key));
        const [noisy, clean] = [roundOn(start), roundOn(start)];
        press(noisy, all);
        press(clean, moves);
        expect([noisy.board, noisy.keystrokes]).toEqual([clean.board, moves.length]);
      }),
    );
  });

  test('undo takes moves back one by one, skips bumps, and always counts', () => {
    const round = roundOn(CENTRE);
    expect(press(round, 'DDR<')).toBe('Taken back. The 8 slid right. Keystrokes: 4');
    expect(press(round, '\x7f\b')).toContain('no move to take back');
    expect([formatBoard(round.board), round.keystrokes, round.played.moves.join('')]).toEqual([CENTRE, 6, 'ULRD']);
  });

  test('every other letter and digit brings up help', () => {
    for (const key of 'abcfgijkmnopqstvwxyz0123456789é') expect(press(roundOn(CENTRE), key)).toContain('E ends');
  });
});

describe('hints', () => {
  test('come in three stages, the last with the key to press', () => {
    const round = roundOn('2 0 1/4 5 3/8 7 6');
    const hint = hintFor(round.board);
    expect(press(round, 'H')).toContain(
      `${phrasebook.goal(hint.step.goal)}\nThe 1 is in row 1, column 3, and goes to row 1, column 1.`,
    );
    expect(press(round, 'h')).toContain(phrasebook.idea(hint));
    expect(press(round, 'H')).toContain('Slide the 1 left. Press R');
    expect([round.hinted, round.keystrokes]).toEqual([true, 0]);
  });

  test('their keys lead to the goal on any board', () => {
    const side = fc.integer({ min: 2, max: 4 });
    fc.assert(
      fc.property(side, side, fc.integer(), (width, height, seed) => {
        const round = new Round(scramble({ width, height }, seededRandom(seed)), { now: () => 0 });
        while (!round.inOrder && round.keystrokes < 500)
          press(round, /Press (\w) to move/.exec(press(round, 'HHH'))[1]);
        expect(round.inOrder).toBe(true);
      }),
      { numRuns: 25 },
    );
  });

  test('S offers the step only straight after the move was hinted', () => {
    const round = roundOn('8 2 0/4 6 1/3 7 5');
    press(round, 'HH');
    expect(round.press('s').demonstration).toBeUndefined();
    press(round, 'H');
    expect(round.press('s').demonstration).toEqual(round.advice.hint.step.moves);
    press(round, 'L');
    expect(round.press('s').demonstration).toBeUndefined();
  });

  test('the shortest way is searched once while it is followed, and again after straying', () => {
    const round = roundOn('8 2 0/4 6 1/3 7 5');
    expect([round.press('!').kind, round.hinted]).toEqual(['search', false]);
    expect(said(round.showWay({ moves: shortestSolution(round.board), optimal: true }))).toContain('takes 24 moves');
    while (!round.inOrder && round.keystrokes < 30) press(round, /Press (\w) to move/.exec(press(round, '!'))[1]);
    expect([round.keystrokes, round.hinted]).toEqual([24, true]);
    press(round, 'LL');
    round.showWay({ moves: ['L', 'L'], optimal: true });
    press(round, 'U');
    expect(round.press('!').kind).toBe('search');
  });

  test('H on a solved board costs nothing', () => {
    const round = roundOn(CENTRE);
    press(round, 'DRH');
    expect(round.hinted).toBe(false);
  });
});

describe('a ranked round', () => {
  test('stops its clock when the numbers are first in order', () => {
    let now = 500;
    const round = roundOn(CENTRE, { ranked: true, now: () => now });
    now += 1200;
    expect(round.rankedMs).toBe(1200);
    press(round, 'DR');
    now += 900;
    press(round, 'LH');
    expect([round.rankedMs, round.ranked]).toEqual([1200, true]);
  });

  test('warns before a hint of either kind, afresh after playing on', () => {
    const round = roundOn(CENTRE, { ranked: true });
    expect(press(round, 'H')).toContain('into practice');
    expect(press(round, '!')).toContain('Press ! again');
    expect(press(round, 'DH')).toContain('into practice');
    expect([round.ranked, round.hinted]).toEqual([true, false]);
    press(round, ' HR');
    expect([round.ranked, round.hinted, round.inOrder]).toEqual([false, true, true]);
  });
});

describe('reading', () => {
  const WIDE = '1 2 3 4/5 6 0 7/9 10 11 8';

  test.each([
    ['-', 'Row 2: 5, 6, gap, 7.'],
    ['---', 'Row 1: 1, 2, 3, 4.'],
    ['--x-', 'Row 2: 5, 6, gap, 7.'],
    ['|', 'Column 3: 3, gap, 11.'],
    ['| |', 'Column 4: 4, 7, 8.'],
    ['=', 'Row 1: 1, 2, 3, 4.\nRow 2: 5, 6, gap, 7.\nRow 3: 9, 10, 11, 8.'],
    ['/7', 'The 7 is in row 2, column 4. Its home is row 2, column 3.'],
    ['/ 10', 'The 10 is in row 3, column 2. It is home.'],
    ['/1\r', 'The 1 is in row 1, column 1. It is home.'],
    ['/0', 'The gap is in row 2, column 3. Its home is row 3, column 4.'],
    ['/12', 'There is no 12: the numbers go up to 11.'],
    ['/1R', 'The 1 is in row 1, column 1. It is home.\nThe 7 slid left. Keystrokes: 1'],
  ])('%j', (keys, answer) => {
    expect(press(roundOn(WIDE), keys)).toBe(answer);
  });
});
