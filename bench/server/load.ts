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
