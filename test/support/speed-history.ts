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
