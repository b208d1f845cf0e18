// Options: --postgres (a throwaway cluster in place of SQLite), --players N (each with ten results).
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { sql } from 'kysely';
import { API_ROOT, createClient } from '../../dist/api/index.js';
import { formatMoves, parseBoard } from '../../dist/puzzle/index.js';
import type { Database } from '../../dist/server/database/database.js';
import { openDatabase } from '../../dist/server/database/open.js';
import { leaderboardKey, mainSpan } from '../../dist/server/standings/keys.js';
import { readLeaderboard, readOwnEntry } from '../../dist/server/standings/queries.js';
import { shortestSolution } from '../../dist/solver/index.js';
import { startCluster } from '../../test/support/postgres.ts';
import { CLI, startServer } from '../../test/support/serve.ts';
import { peakMegabytes } from '../memory.ts';
import { median, report } from '../report.ts';
import { bareInsert, CONNECTIONS, longestStall, rateOf, whileGamesArePlayed, wholeGame } from './load.ts';
import { FORGED, RESULTS_EACH, seed, tokenOf } from './seed.ts';

const KEY = leaderboardKey(mainSpan({ size: '3x3', day: null }), 'time');
const TOP_50 = { limit: 50, offset: 0 };
const TOP_50_PATH = `${API_ROOT}/leaderboard?size=3x3&by=time`;
const ROUNDS = 5;
const REGULARS = 10 * CONNECTIONS;

const count = (value: number): string => Math.round(value).toLocaleString('en');

/** Takes the measurements in turn, round after round, so that noise falls on all alike. Gives each one's median. */
async function alternate(rounds: number, measurements: (() => Promise<number>)[]): Promise<number[]> {
  // A server runs at half speed until its code is compiled.
  for (const warmUp of measurements) await warmUp();
  const samples = measurements.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index]!.push(await measure());
  }
  return samples.map(median);
}

const timed = (work: () => Promise<unknown>) => async (): Promise<number> => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

function reportRatio(what: string, ratio: number, detail: string, bound: '≤' | '≥', limit: number): void {
  const met = bound === '≤' ? ratio <= limit : ratio >= limit;
  report({ what, measured: `${ratio.toFixed(2)} (${detail})`, target: `${bound} ${limit}`, met });
}

async function measureQueries(large: Database, small: Database, players: number): Promise<void> {
  const middle = await large.db
    .selectFrom('bests')
    .select('player_id')
    .where('leaderboard', '=', KEY)
    .orderBy('score')
    .limit(100)
    .offset(Math.floor(players / 2))
    .execute();
  let turn = 0;
  const [top, topOfTenth, own] = await alternate(500, [
    timed(() => readLeaderboard(large, KEY, TOP_50)),
    timed(() => readLeaderboard(small, KEY, TOP_50)),
    timed(() => readOwnEntry(large, KEY, middle[turn++ % middle.length]!.player_id)),
  ]);
  const against = (a: number, b: number): string => `${a.toFixed(2)} ms against ${b.toFixed(2)} ms`;
  reportRatio('uncached top 50, against a tenth of the results', top / topOfTenth, against(top, topOfTenth), '≤', 2);
  reportRatio('a mid-table rank, against the top 50', own / top, against(own, top), '≤', 10);
}

async function showsAtOnce(server: string, players: number): Promise<boolean> {
  const client = createClient({ server, fetch, token: tokenOf(players - 1) });
  const topIds = async (): Promise<string[]> =>
    (await createClient({ server, fetch }).leaderboard({ size: '3x3' })).entries.map(({ attemptId }) => attemptId);
  await topIds();
  const { id, board } = await client.start({ size: '3x3' });
  const moves = shortestSolution(parseBoard(board));
  await client.finish(id, { moves: formatMoves(moves), times: moves.map(() => 10 * moves.length) });
  return (await topIds()).includes(id);
}

async function measureRemovals(server: string, location: string): Promise<void> {
  const removals = {
    'the oldest record is removed': () =>
      promisify(execFile)(process.execPath, [CLI, 'scores', 'remove', FORGED[0]!.id, '--database', location]),
    "the oldest record's player is erased": () => createClient({ server, fetch, token: tokenOf(1) }).erase(),
  };
  for (const [what, remove] of Object.entries(removals)) {
    const { stallMs, totalMs } = await longestStall(`${server}${TOP_50_PATH}`, remove);
    const measured = `${count(stallMs)} ms (it takes ${count(totalMs)} ms)`;
    report({ what: `longest stall while ${what}`, measured, target: '≤ 100', met: stallMs <= 100 });
  }
}

const perSecond = (a: number, b: number): string => `${count(a)} against ${count(b)} a second`;

/** Both routes are of one server, which also takes the games. */
async function measureReading(url: string): Promise<void> {
  const rates = [TOP_50_PATH, '/empty'].map((path) => () => rateOf(url, [{ path }]));
  const [top, empty] = await alternate(ROUNDS, rates);
  reportRatio('top 50 served, against an empty route', top / empty, perSecond(top, empty), '≥', 0.5);
  let player = 2 * REGULARS;
  const { result, gamesPerSecond } = await whileGamesArePlayed(
    url,
    () => player++,
    () => alternate(ROUNDS, rates),
  );
  const what = `the same, while ${count(gamesPerSecond)} games a second are played`;
  reportRatio(what, result[0]! / result[1]!, perSecond(result[0]!, result[1]!), '≥', 0.6);
}

async function measureServer(location: string, players: number): Promise<void> {
  const server = await startServer(['--no-rate-limit', '--database', location]);
  const baseline = fork(new URL('./baseline.ts', import.meta.url), [location]);
  try {
    const [bareUrl] = await once(baseline, 'message');
    await measureRemovals(server.url, location);
    await measureReading(bareUrl);
    const shown = await showsAtOnce(server.url, players);
    report({ what: 'a new result is in the next top 50', measured: shown ? 'yes' : 'no', target: 'yes', met: shown });

    let [regular, newcomer] = [0, 0];
    const [repeated, first, inserts] = await alternate(ROUNDS, [
      () =>
        rateOf(
          server.url,
          wholeGame(() => REGULARS + (regular++ % REGULARS)),
        ),
      () =>
        rateOf(
          server.url,
          wholeGame(() => players - 1 - (newcomer++ % (players - 2 * REGULARS))),
        ),
      () => rateOf(bareUrl, bareInsert),
    ]);
    reportRatio(
      `games by ${REGULARS} regulars, against a durable insert`,
      repeated / inserts,
      perSecond(repeated, inserts),
      '≥',
      0.25,
    );
    reportRatio(
      "games that are each a player's first of the week",
      first / inserts,
      perSecond(first, inserts),
      '≥',
      0.25,
    );
    const megabytes = peakMegabytes(server.pid);
    report({
      what: 'peak memory of the server',
      measured: `${count(megabytes)} MB`,
      target: '< 200',
      met: megabytes < 200,
    });
  } finally {
    baseline.kill();
    await server.stop();
  }
}

async function seeded(location: string, players: number): Promise<Database> {
  const database = await openDatabase(location);
  if (database.engine === 'sqlite') await sql`pragma cache_size = -500000`.execute(database.db);
  await seed(database, players);
  if (database.engine === 'postgres') await sql`vacuum analyze`.execute(database.db);
  // Measured on a fresh connection, with the server's own settings.
  await database.db.destroy();
  return openDatabase(location);
}

export async function run(args: string[]): Promise<void> {
  const options = { postgres: { type: 'boolean' }, players: { type: 'string', default: '100000' } } as const;
  const { values } = parseArgs({ args, options });
  const players = Number(values.players);
  if (!Number.isInteger(players) || players < 10_000) throw new Error('--players must be a whole number from 10000.');

  const folder = mkdtempSync(join(tmpdir(), 'shuffle-bench-'));
  const cluster = values.postgres ? await startCluster({ durable: true }) : undefined;
  const locate = async (name: string): Promise<string> => cluster?.createDatabase() ?? join(folder, name);
  try {
    const [largeAt, smallAt] = [await locate('large.db'), await locate('small.db')];
    report({
      what: cluster ? 'PostgreSQL' : 'SQLite',
      measured: `${count(players * RESULTS_EACH)} results, ${count(players)} players`,
    });
    const [large, small] = [await seeded(largeAt, players), await seeded(smallAt, Math.round(players / 10))];
    await measureQueries(large, small, players);
    await Promise.all([large.db.destroy(), small.db.destroy()]);
    await measureServer(largeAt, players);
  } finally {
    await cluster?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}
