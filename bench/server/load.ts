import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import { API_ROOT } from '../../dist/api/index.js';
import { formatMoves, OPPOSITE, parseBoard, randomBelow, seededRandom } from '../../dist/puzzle/index.js';
import { shortestSolution } from '../../dist/solver/index.js';
import { tokenOf } from './seed.ts';

export const CONNECTIONS = 32;
const SECONDS = 2;
const JSON_TYPE = { 'content-type': 'application/json' };
const random = seededRandom('games');

/** How many times a second the whole sequence of requests is served. Any failure spoils the run. */
export async function rateOf(url: string, requests: autocannon.Request[]): Promise<number> {
  const result = await autocannon({ url, requests, connections: CONNECTIONS, duration: SECONDS });
  const failures = result.non2xx + result.errors;
  if (failures > 0) throw new Error(`${failures} requests failed: ${JSON.stringify(result.statusCodeStats)}`);
  return result['2xx'] / requests.length / result.duration;
}

export const bareInsert: autocannon.Request[] = [
  { method: 'POST', path: '/insert', headers: JSON_TYPE, body: '{"a":1}' },
];

/** 30 to 60 moves in 0.62 to 1 s, which is as long as a log can claim without waiting. */
function quickLog(board: string): { moves: string; times: number[] } {
  const moves = [...shortestSolution(parseBoard(board))];
  const ms = 620 + randomBelow(random, 380);
  const length = 30 + randomBelow(random, 30);
  while (moves.length < length) moves.unshift(moves[0]!, OPPOSITE[moves[0]!]);
  return { moves: formatMoves(moves), times: moves.map((_, index) => Math.round((ms * (index + 1)) / moves.length)) };
}

interface Turn {
  headers: Record<string, string>;
  attempt: { id: string; board: string };
}

/** Start and finish, each time as the player that `nextPlayer` gives. */
export function wholeGame(nextPlayer: () => number): autocannon.Request[] {
  return [
    {
      method: 'POST',
      path: `${API_ROOT}/attempts`,
      body: JSON.stringify({ size: '3x3', display: 'numbers', input: 'keyboard' }),
      setupRequest(request, context) {
        const headers = { ...JSON_TYPE, authorization: `Bearer ${tokenOf(nextPlayer())}` };
        (context as Turn).headers = headers;
        return { ...request, headers };
      },
      onResponse(_status, body, context) {
        (context as Turn).attempt = JSON.parse(body);
      },
    },
    {
      method: 'POST',
      setupRequest(request, context) {
        const { headers, attempt } = context as Turn;
        const path = `${API_ROOT}/attempts/${attempt.id}/finish`;
        return { ...request, headers, path, body: JSON.stringify(quickLog(attempt.board)) };
      },
    },
  ];
}

const GAMES_PER_SECOND = 100;

const succeeds = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    () => false,
  );

/** Does the work while games begin at an even pace, which is the worst case for sharing commits. */
export async function whileGamesArePlayed<T>(
  url: string,
  nextPlayer: () => number,
  work: () => Promise<T>,
): Promise<{ result: T; gamesPerSecond: number }> {
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  async function post(path: string, token: string, body: object): Promise<Turn['attempt']> {
    const headers = { ...JSON_TYPE, authorization: `Bearer ${token}` };
    const [response] = await once(
      request(url + API_ROOT + path, { method: 'POST', headers, agent }).end(JSON.stringify(body)),
      'response',
    );
    if (response.statusCode >= 300) throw new Error(`A game failed with status ${response.statusCode}.`);
    return (await json(response)) as Turn['attempt'];
  }
  async function play(token: string): Promise<void> {
    const { id, board } = await post('/attempts', token, { size: '3x3', input: 'keyboard' });
    await post(`/attempts/${id}/finish`, token, quickLog(board));
  }
  const games: Promise<boolean>[] = [];
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  const pace = setInterval(() => {
    while (games.length < seconds() * GAMES_PER_SECOND) games.push(succeeds(play(tokenOf(nextPlayer()))));
  }, 1000 / GAMES_PER_SECOND);
  const result = await work().finally(() => clearInterval(pace));
  const played = (await Promise.all(games)).filter(Boolean);
  agent.destroy();
  return { result, gamesPerSecond: played.length / seconds() };
}

/** Asks for an address again and again while the work is done, and gives the slowest answer's time. */
export async function longestStall(
  url: string,
  work: () => Promise<unknown>,
): Promise<{ stallMs: number; totalMs: number }> {
  const ask = async (): Promise<unknown> => (await fetch(url)).arrayBuffer();
  for (let warmUp = 0; warmUp < 200; warmUp++) await sleep(10).then(ask);
  const start = performance.now();
  let [stallMs, totalMs] = [0, 0];
  const done = work();
  void succeeds(done).then(() => {
    totalMs = performance.now() - start;
  });
  while (totalMs === 0) {
    const asked = performance.now();
    await ask();
    stallMs = Math.max(stallMs, performance.now() - asked);
  }
  await done;
  return { stallMs, totalMs };
}
