import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { onPostgres, skipsWithout } from '../../../test/support/databases.ts';
import { openDatabase } from './open.ts';

const ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
const hasTools = ['openssl', 'psql'].every((tool) => !spawnSync(tool, ['--version']).error);
const noTools = skipsWithout(hasTools, 'TLS settings', 'openssl or psql is not installed');

const wayOf = async (db) => ((await sql.raw(ENCRYPTED).execute(db)).rows[0].ssl ? 'tls' : 'plain');

async function ours(url) {
  const database = await openDatabase(url).catch(() => undefined);
  return database ? wayOf(database.db).finally(() => database.db.destroy()) : 'refused';
}

function psql(url) {
  const { stdout } = spawnSync('psql', [url, '-XwAtc', ENCRYPTED], { encoding: 'utf8' });
  return { t: 'tls', f: 'plain' }[stdout.trim()] ?? 'refused';
}

async function expectBoth(address, outcomes) {
  for (const [query, outcome] of Object.entries(outcomes)) {
    const url = query ? `${address}?sslmode=${query}` : address;
    expect([query, await ours(url), psql(url)]).toEqual([query, outcome, outcome]);
  }
}

onPostgres('TLS', ({ location, cluster, open }) => {
  describe.skipIf(noTools)('settings', () => {
    let base: string;
    const path = (name) => join(cluster().folder, name);
    const openssl = (words) => execFileSync('openssl', words.split(' '), { cwd: cluster().folder, stdio: 'pipe' });

    async function offerTls(isOn) {
      await cluster().execute(`alter system set ssl = ${isOn}`);
      await cluster().execute('select pg_reload_conf()');
      await vi.waitUntil(() => psql(base) === (isOn ? 'tls' : 'plain'), { timeout: 60_000 });
    }

    beforeAll(async () => {
      const { folder, owner, execute } = cluster();
      vi.stubEnv('HOME', folder);
      const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1';
      for (const name of ['ca', 'other']) openssl(`${request} -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`);
      openssl(`${request} -subj /CN=localhost -keyout own.key -out own.crt -CA ca.crt -CAkey ca.key`);
      chmodSync(path('own.key'), 0o600);
      if (owner.uid) chownSync(path('own.key'), owner.uid, owner.gid);
      writeFileSync(path('ca.cnf'), '[ca]\ndefault_ca=own\n[own]\ndatabase=index\ndefault_md=sha256');
      writeFileSync(path('index'), '');
      const authority = 'ca -config ca.cnf -cert ca.crt -keyfile ca.key -crldays 1';
      for (const step of ['-gencrl -out empty.crl', '-revoke own.crt', '-gencrl -out revoked.crl']) {
        openssl(`${authority} ${step}`);
      }
      await execute(`alter system set ssl_cert_file = '${path('own.crt')}'`);
      await execute(`alter system set ssl_key_file = '${path('own.key')}'`);
      for (const role of ['scram', 'clear']) await execute(`create role ${role} login superuser password 'secret'`);
      const methods = { scram: 'scram-sha-256', clear: 'password', all: 'trust' };
      const rules = Object.entries(methods).map(([role, method]) => `host all ${role} 127.0.0.1/32 ${method}\n`);
      writeFileSync(path('data/pg_hba.conf'), rules.join(''));
      base = await location();
    });
    afterAll(() => vi.unstubAllEnvs());

    test('mean what they do to psql', async () => {
      const as = (role) => base.replace('shuffle@', `${role}:secret@`);
      const [bound, trusted] = ['prefer&channel_binding=require', `sslrootcert=${path('ca.crt')}`];
      await offerTls(false);
      await expectBoth(base, { '': 'plain', prefer: 'plain', require: 'refused', requier: 'refused' });
      await expectBoth(as('scram'), { prefer: 'plain', [bound]: 'refused' });
      await offerTls(true);
      await expectBoth(base, {
        ...{ '': 'tls', disable: 'plain', allow: 'plain', prefer: 'tls', require: 'tls' },
        ...{ 'verify-ca': 'refused', 'verify-full': 'refused', [bound]: 'refused' },
        [`require&sslrootcert=${path('other.crt')}`]: 'refused',
        [`verify-ca&${trusted}`]: 'tls',
        [`verify-full&${trusted}`]: 'refused',
        [`verify-ca&${trusted}&sslcrl=${path('empty.crl')}`]: 'tls',
        [`verify-ca&${trusted}&sslcrl=${path('revoked.crl')}`]: 'refused',
      });
      await expectBoth(base.replace('127.0.0.1', 'localhost'), { [`verify-full&${trusted}`]: 'tls' });
      await expectBoth(as('scram'), { [bound]: 'tls', 'prefer&channel_binding=requier': 'refused' });
      await expectBoth(as('clear'), { prefer: 'tls', [bound]: 'refused' });
    });

    test('that cannot be honoured are refused by name', async () => {
      for (const setting of ['sslcrldir=/x', 'gssencmode=require', 'require_auth=md5', `sslcrl=${path('empty.crl')}`]) {
        await expect(openDatabase(`${base}?${setting}`)).rejects.toThrow(setting.split('=')[0]);
      }
    });

    test('give up TLS for no failure but its being declined', async () => {
      await offerTls(true);
      expect(await ours(`${base}?sslrootcert=${path('other.crt')}`)).toBe('refused');

      // As in a restart: the first connection is cut, and the next would get through.
      let connections = 0;
      const proxy = createServer((client) => {
        if (++connections === 1) client.destroy();
        else pipeline(client, connect(new URL(base).port, '127.0.0.1'), client, () => {});
      }).listen(0, '127.0.0.1');
      onTestFinished(() => void proxy.close());
      await once(proxy, 'listening');
      const url = base.replace(/:\d+\//, `:${proxy.address().port}/`);
      expect([await ours(url), await ours(url)]).toEqual(['refused', 'tls']);
    });

    test('encrypt a new connection as soon as that is offered, though a plain one is open', async () => {
      await offerTls(false);
      const { db } = await open(base);
      await db.connection().execute(async (held) => {
        await offerTls(true);
        expect([await wayOf(held), await wayOf(db)]).toEqual(['plain', 'tls']);
      });
    });
  });
});
