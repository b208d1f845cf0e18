import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { freePort } from './postgres.ts';

const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
export const pgbouncer = folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync);

/** Puts PgBouncer, in transaction mode and otherwise as it comes, before a database. Gives the URL to reach it by. */
export async function throughPgBouncer(cluster, direct) {
  if (!pgbouncer) throw new Error('PgBouncer is not installed');
  const url = new URL(direct);
  const port = await freePort();
  const [settings, users] = ['pgbouncer.ini', 'users.txt'].map((name) => join(cluster.folder, name));
  writeFileSync(users, `"${url.username}" ""\n`);
  writeFileSync(
    settings,
    `[databases]\n* = host=127.0.0.1 port=${url.port}\n[pgbouncer]\npool_mode = transaction\n` +
      `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = trust\nauth_file = ${users}\n`,
  );
  const child = spawn(pgbouncer, [settings], cluster.owner);
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      log += chunk;
      if (log.includes('process up')) resolve();
    });
    exited.then(() => reject(new Error(`PgBouncer did not start: ${log}`)));
  });
  url.port = `${port}`;
  return url.href;
}
