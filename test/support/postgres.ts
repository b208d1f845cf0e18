import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const run = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';

function findBinaries() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...versions.map((each) => join(DEBIAN, each, 'bin'))];
  return folders.find((folder) => ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))));
}

const binaries = findBinaries();
export const hasPostgres = binaries !== undefined;
export const NO_POSTGRES = 'PostgreSQL is not installed (no initdb on PATH or under /usr/lib/postgresql)';

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** PostgreSQL refuses to run as root. */
async function clusterOwner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = async (flag) => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await idOf('-u'), gid: await idOf('-g') };
}

/** Starts a throwaway PostgreSQL cluster on a free port. */
export async function startCluster({ durable = false } = {}) {
  if (!hasPostgres) throw new Error(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'shuffle-postgres-'));
  const owner = await clusterOwner();
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const data = join(folder, 'data');
  const tool = (name, ...args) => run(join(binaries, name), ['-D', data, ...args], { cwd: folder, ...owner });

  await tool('initdb', '--username=shuffle', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k "" -c max_connections=300 -c fsync=${durable ? 'on' : 'off'}`;
  const urlOf = (name) => `postgres://shuffle@127.0.0.1:${port}/${name}`;
  let databases = 0;

  async function execute(statement) {
    const client = new pg.Client(urlOf('postgres'));
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }

  /** The first process comes first, so that once it is stopped it starts no more. */
  async function signalAll(signal) {
    const first = Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'), 10);
    process.kill(first, signal);
    const children = (await run('pgrep', ['-P', `${first}`])).stdout.trim().split('\n');
    // One of them may have ended meanwhile.
    await run('sh', ['-c', `kill -s ${signal.slice(3)} ${children.join(' ')} || true`]);
  }

  const cluster = {
    folder,
    owner,
    execute,
    freeze: () => signalAll('SIGSTOP'),
    thaw: () => signalAll('SIGCONT'),
    start: () => tool('pg_ctl', 'start', '--wait', '-l', join(folder, 'log'), '-o', settings),
    /** Stops with no warning to its clients, as in a crash. */
    crash: () => tool('pg_ctl', 'stop', '--wait', '--mode=immediate'),
    /** Makes an empty database and gives its URL. */
    async createDatabase() {
      const name = `test_${++databases}`;
      await execute(`create database ${name}`);
      return urlOf(name);
    },
    /** The same for an empty schema, which is far quicker to make. */
    async createSchema() {
      const name = `test_${++databases}`;
      await execute(`create schema ${name}`);
      return `${urlOf('postgres')}?options=-csearch_path%3D${name}`;
    },
    async remove() {
      if (existsSync(join(data, 'postmaster.pid'))) await cluster.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await cluster.start();
  return cluster;
}
