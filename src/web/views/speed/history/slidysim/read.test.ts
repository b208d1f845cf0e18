import initSqlJs from 'sql.js';
import { expect, test } from 'vitest';
import { madeSolves, slidysimFile } from '../../../../../../test/support/speed-history.ts';
import { checkSolve } from '../check.ts';
import { readSlidysim } from './read.ts';

const { Database } = await initSqlJs();
const read = async (solves) => [...readSlidysim(new Database(await slidysimFile(solves))).solves];

const WIDE = { board: '1 2 3/0 4 5', moves: 'L2', times: [0, 40] };
const SMALL = { board: '0 1/3 2', moves: 'LU', times: [500, 650] };
const solveWith = (row, games = [SMALL], size = '2x2') => ({ size, at: 1e12, games, row });
const MARATHON = { solve_type: 'Marathon', marathon_length: 3 };

test('every solve comes whole, under an id that does not depend on its row', async () => {
  const made = madeSolves(40);
  const solves = await read(made);
  expect(solves).toEqual(made.map((solve) => ({ ...solve, id: expect.any(String), session: 'slidysim-Keyboard' })));
  expect(solves.map(checkSolve)).toEqual(solves);
  expect(new Set(solves.map(({ id }) => id)).size).toBe(40);
  expect(await read(made.slice(30))).toEqual(solves.slice(30));
});

test.each([
  [solveWith({ solve_type: '2-N relay' }, [WIDE, SMALL], '3x2'), { mode: 'relay', dnf: false, timeMs: 690 }],
  [solveWith({ solve_type: 'Width relay' }, [WIDE, SMALL], '3x2'), { mode: 'width-relay', boards: 2 }],
  [solveWith({ solve_type: 'BLD', success: 1, time: 800 }), { mode: 'blindfold', dnf: false, timeMs: 800 }],
  [solveWith({ solve_type: 'BLD', success: 0 }, [{ ...SMALL, moves: 'UL' }]), { mode: 'blindfold', dnf: true }],
  [solveWith(MARATHON, [SMALL, SMALL, SMALL]), { mode: 'marathon', boards: 3, dnf: false, moves: 6 }],
  [solveWith({ ...MARATHON, completed: 0 }, [SMALL, { ...SMALL, times: [9] }]), { dnf: true, moves: 3 }],
  [solveWith({ ...MARATHON, completed: 0 }, [SMALL, { ...SMALL, moves: '' }]), { dnf: true, games: [SMALL] }],
])('each mode, finished or given up, finds its history: %#', async (solve, expected) => {
  expect(await read([solve])).toMatchObject([expected]);
});

test.each([
  ['mode', solveWith({ solve_type: 'Everything-up-to relay' })],
  ['mode', solveWith({ ...MARATHON, marathon_length: 1000 })],
  ['size', solveWith({}, [SMALL], '30x30')],
  ['display', solveWith({ display_type: 'Minimal' })],
  ['scrambler', solveWith({ scrambler: 'Random moves' })],
  ['untimed', solveWith({}, [{ ...SMALL, times: [] }])],
  ['unmoved', solveWith({ completed: 0 }, [{ ...SMALL, moves: '', times: [] }])],
  ['damaged', solveWith({}, [{ ...SMALL, moves: 'UL' }])],
  ['damaged', solveWith({}, [{ ...SMALL, board: '<b>' }])],
  ['damaged', solveWith({}, [])],
  ['damaged', solveWith({ timestamp: 'never', width: null })],
])('a solve is left out as %s, and the next still comes: %#', async (reason, solve) => {
  expect(await read([solve, solveWith({})])).toMatchObject([reason, { timeMs: 650 }]);
});

test('another program’s database is told apart', () => {
  expect(readSlidysim(new Database().run('CREATE TABLE solves (id)'))).toBeUndefined();
});

test('the parts of a file are the whole of it', async () => {
  const made = madeSolves(7);
  const database = new Database(await slidysimFile(made));
  expect([0, 1, 2].flatMap((part) => [...readSlidysim(database, part, 3).solves])).toEqual(await read(made));
});
