// Options: --groups N, --postgres (a throwaway cluster in place of SQLite), --servers N (with --postgres).
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { PROGRESS_MS } from '../../dist/api/friends/index.js';
import { openDatabase } from '../../dist/server/database/open.js';
import { startCluster } from '../../test/support/postgres.ts';
import { startServer } from '../../test/support/serve.ts';
import { peakMegabytes } from '../memory.ts';
import { report } from '../report.ts';
import { Delays } from './delays.ts';
import { gather, type Tally } from './group.ts';

const GROUP_SIZE = 30;
const PROMPT_MS = 250;
/** How long the last updates are waited for. One that has not come by then counts as late. */
const DRAIN_MS = 1000;

const count = (value: number): string => Math.round(value).toLocaleString('en');
const spread = (delays: Delays): string =>
  `median ${delays.percentile(0.5)} ms, 99th percentile ${delays.percentile(0.99)} ms`;

async function cpuSeconds(urls: readonly string[]): Promise<number> {
  const pages = await Promise.all(urls.map(async (url) => (await fetch(`${url}/metrics`)).text()));
  return pages.reduce((sum, page) => sum + Number(/^process_cpu_seconds_total (\S+)/m.exec(page)![1]), 0);
}

async function storedFinishes(location: string): Promise<number> {
  const { db } = await openDatabase(location, { readsFrom: 0 });
  return (
    await db
      .selectFrom('finishes')
      .select('member_id')
      .execute()
      .finally(() => db.destroy())
  ).length;
}

async function measure(location: string, servers: { url: string; pid: number }[], groupCount: number): Promise<void> {
  const urls = servers.map(({ url }) => url);
  const tally: Tally = { progress: new Delays(), boards: new Delays(), finishes: new Delays(), owed: 0 };
  const groups = await Promise.all(Array.from({ length: groupCount }, (_, at) => gather(urls, at, GROUP_SIZE, tally)));
  const [began, cpuBefore] = [performance.now(), await cpuSeconds(urls)];
  const listed = (await Promise.all(groups.map((group) => group.race()))).reduce((sum, each) => sum + each);
  const cores = ((await cpuSeconds(urls)) - cpuBefore) / ((performance.now() - began) / 1000);
  await sleep(DRAIN_MS);
  for (const group of groups) group.leave();

  const share = tally.progress.within(PROMPT_MS) / tally.owed;
  const measured = `${(Math.floor(share * 1e4) / 100).toFixed(2)}% of ${count(tally.owed)}`;
  report({ what: `progress updates delivered within ${PROMPT_MS} ms`, measured, target: '≥ 99%', met: share >= 0.99 });
  report({ what: 'from one racer to another', measured: spread(tally.progress) });
  report({ what: 'from the start to the board', measured: spread(tally.boards) });
  report({ what: 'from a finish to its answer', measured: spread(tally.finishes) });
  const [racers, stored] = [groupCount * GROUP_SIZE, await storedFinishes(location)];
  report({
    what: 'finishes stored, and listed as acknowledged',
    measured: `${count(stored)} and ${count(listed)}`,
    target: count(racers),
    met: stored === racers && listed === racers,
  });
  const megabytes = Math.max(...servers.map(({ pid }) => peakMegabytes(pid)));
  report({
    what: 'peak memory of a server',
    measured: `${count(megabytes)} MB`,
    target: '< 300',
    met: megabytes < 300,
  });
  report({ what: 'processor time of the servers', measured: `${cores.toFixed(2)} of a core` });
}

export async function run(args: string[]): Promise<void> {
  const options = {
    postgres: { type: 'boolean' },
    groups: { type: 'string', default: '50' },
    servers: { type: 'string', default: '1' },
  } as const;
  const { values } = parseArgs({ args, options });
  const [groups, serverCount] = [Number(values.groups), Number(values.servers)];
  if (![groups, serverCount].every((each) => Number.isInteger(each) && each > 0)) {
    throw new Error('--groups and --servers must be whole numbers from 1.');
  }
  if (serverCount > 1 && !values.postgres) throw new Error('Several servers need --postgres.');

  const folder = mkdtempSync(join(tmpdir(), 'shuffle-bench-'));
  const cluster = values.postgres ? await startCluster({ durable: true }) : undefined;
  const servers = [];
  try {
    const location = (await cluster?.createDatabase()) ?? join(folder, 'races.db');
    const flags = ['--database', location, '--metrics', '--trust-proxy', '127.0.0.1'];
    while (servers.length < serverCount) servers.push(await startServer(flags));
    report({
      what: `${cluster ? 'PostgreSQL' : 'SQLite'}, ${serverCount === 1 ? 'one server' : `${serverCount} servers`}`,
      measured: `${groups} groups of ${GROUP_SIZE}, each racer sending ${1000 / PROGRESS_MS} updates a second`,
    });
    await measure(location, servers, groups);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    await cluster?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}
