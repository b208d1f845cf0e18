import initSqlJs from 'sql.js';
import {
  applyMoves,
  countSlides,
  DIRECTIONS,
  formatBoard,
  formatMoves,
  OPPOSITE,
  parseSize,
  randomBelow,
  reach,
  seededRandom,
  solvedBoard,
} from '../../src/puzzle/index.ts';

/** A solve of exactly `moves` moves, made by walking away from the solved board and back. A DNF stops short. */
export function madeSolve({ id, at, timeMs, moves, dnf = false, size = '4x4' }, random = seededRandom(id)) {
  let board = solvedBoard(parseSize(size));
  const back = [];
  while (back.length < moves + Number(dnf)) {
    const open = DIRECTIONS.filter((move) => reach(board, move) > 0 && move !== back[0]);
    const move = open[randomBelow(random, open.length)];
    board = applyMoves(board, [move]);
    back.unshift(OPPOSITE[move]);
  }
  const played = back.slice(0, moves);
  const times = played.map((_, index) => Math.round((timeMs * index) / (moves - 1)));
  const games = [{ board: formatBoard(board), moves: formatMoves(played), times }];
  return { id, at, size, mode: 'single', boards: 1, dnf, timeMs, moves, slides: countSlides(played), games };
}

/** The 4×4 history of a player who gets better, with a DNF now and then. */
export function madeSolves(count) {
  const random = seededRandom('history');
  return Array.from({ length: count }, (_, index) => {
    const moves = Math.round(150 - (50 * index) / count + (random() - random()) * 40);
    const timeMs = Math.round(moves * (130 - (60 * index) / count + random() * 25));
    const id = Array.from({ length: 21 }, () => randomBelow(random, 36).toString(36)).join('');
    return madeSolve({ id, at: Date.UTC(2024, 0, 1) + index * 90_000, timeMs, moves, dnf: random() < 0.01 }, random);
  });
}

export const historyFile = (solves) => JSON.stringify({ format: 'shuffle-speed-history', version: 1, solves });

const SLIDYSIM_TABLES = `
  CREATE TABLE solves (id integer primary key, single_start_id, single_end_id, width, height, solve_type, display_type,
    scrambler, marathon_length, success, completed, timestamp, time, controls);
  CREATE TABLE single_solves (id integer primary key, scramble, solution, move_times_start_id, move_times_end_id);
  CREATE TABLE move_times (id integer primary key, time integer);`;

/** The bytes of a solves.db with the columns that Shuffle reads. A solve's `row` overrides those of its own. */
export async function slidysimFile(solves) {
  const database = new (await initSqlJs()).Database();
  database.exec(`${SLIDYSIM_TABLES} BEGIN`);
  const addSolve = database.prepare(`INSERT INTO solves VALUES (NULL${', ?'.repeat(13)})`);
  const addBoard = database.prepare('INSERT INTO single_solves VALUES (NULL, ?, ?, ?, ?)');
  const addTimes = database.prepare('INSERT INTO move_times (time) SELECT value FROM json_each(?)');
  let [boardCount, timeCount] = [0, 0];
  for (const { size, at, dnf, timeMs = 0, games, row } of solves) {
    const [width, height] = size.split('x').map(Number);
    const ids = { first: boardCount + 1, last: (boardCount += games.length) };
    const kind = { solve_type: 'Standard', display_type: 'Standard', scrambler: 'Random permutation' };
    const result = { marathon_length: null, success: null, completed: Number(!dnf), timestamp: at, time: timeMs };
    addSolve.run(Object.values({ ...ids, width, height, ...kind, ...result, controls: 'Keyboard', ...row }));
    for (const { board, moves, times } of games) {
      addBoard.run([board, moves, timeCount + 1, (timeCount += times.length)]);
      addTimes.run([JSON.stringify(times)]);
    }
  }
  database.exec('COMMIT');
  const bytes = database.export();
  database.close();
  return Buffer.from(bytes);
}
