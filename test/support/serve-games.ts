import { onTestFinished } from 'vitest';
import { createClient } from '../../src/api/index.ts';
import { formatMoves, parseBoard } from '../../src/puzzle/index.ts';
import { shortestSolution } from '../../src/solver/index.ts';
import { startServer } from './serve.ts';

export async function serve(database) {
  const server = await startServer(['--no-rate-limit', ...(database ? ['--database', database] : [])]);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, as: (token) => createClient({ server: server.url, fetch, token }) };
}

/** A 3×3 attempt with a log that can be sent at once. */
export async function begin(server, token, ms = 900) {
  const { id, board } = await server.as(token).start({ size: '3x3' });
  const moves = shortestSolution(parseBoard(board));
  return { id, token, log: { moves: formatMoves(moves), times: moves.map(() => ms) } };
}

export const finish = (server, { id, token, log }) => server.as(token).finish(id, log);
export const newToken = async (server) => (await server.as().createPlayer('Ada')).token;
export const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;
