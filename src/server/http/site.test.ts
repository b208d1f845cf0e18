import { once } from 'node:events';
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testApp } from '../../../test/support/app.ts';
import { scratchFolder } from '../../../test/support/cli.ts';
import { openDatabase } from '../database/open.ts';

const EVENTUALLY = { timeout: 30_000, interval: 20 };
const get = (path, headers = '') => `GET ${path} HTTP/1.1\r\nhost: x\r\n${headers}\r\n`;

async function listening({ page = '<!doctype html><html lang="en"></html>', ...options } = {}) {
  const site = realpathSync(scratchFolder());
  writeFileSync(join(site, 'index.html'), page);
  for (const name of ['a.txt', 'b.txt', 'large.js']) writeFileSync(join(site, name), `[${name}]`);
  // More than the system's buffers can take.
  truncateSync(join(site, 'large.js'), 64e6);
  const database = await openDatabase(join(scratchFolder(), 'shuffle.db'));
  onTestFinished(() => database.db.destroy());
  const { app } = await testApp(database, { site, ...options });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  /** Sends requests and reads nothing. Gives both ends of the connection. */
  async function send(requests) {
    const client = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => client.destroy());
    client.write(requests);
    const [served] = await once(app.server, 'connection');
    return { client, closed: new Promise((resolve) => served.once('close', resolve)) };
  }
  const openFiles = () =>
    readdirSync('/proc/self/fd').filter((fd) => {
      try {
        return readlinkSync(`/proc/self/fd/${fd}`).startsWith(site);
      } catch {
        return false;
      }
    }).length;
  return { app, url, send, openFiles };
}

test('the page says that a server sent it, by either of its addresses', async () => {
  const { url } = await listening();
  for (const path of ['/', '/?board=1', '/index.html?__WB_REVISION__=1']) {
    for (const encoding of ['gzip, br', 'identity']) {
      const page = await fetch(url + path, { headers: { 'accept-encoding': encoding } });
      expect(await page.text()).toBe('<!doctype html><html data-server lang="en"></html>');
    }
  }
});

test('pipelined requests are answered in order', async () => {
  const { send } = await listening();
  const { client } = await send(get('/a.txt') + get('/healthz') + get('/') + get('/b.txt', 'connection: close\r\n'));
  expect(await text(client)).toMatch(/\[a\.txt\].*"ok".*data-server.*\[b\.txt\]$/s);
});

test.runIf(existsSync('/proc/self/fd'))('a client that hangs up leaves no file open, whenever it does', async () => {
  const { url, send, openFiles } = await listening();
  for (let round = 0; round < 10; round++) (await send(get('/large.js').repeat(5))).client.end().destroySoon();
  const { client, closed } = await send(get('/large.js').repeat(5));
  await once(client, 'readable');
  await vi.waitFor(() => expect(openFiles()).toBe(1), EVENTUALLY);
  client.destroy();
  await closed;
  await vi.waitFor(() => expect(openFiles()).toBe(0), EVENTUALLY);
  expect((await fetch(`${url}/a.txt`)).status).toBe(200);
});

test('a client that never reads, or never speaks, is dropped', async () => {
  const { send } = await listening({ capacity: { stallMs: 200 } });
  for (const requests of [get('/large.js').repeat(5), '']) {
    const { closed } = await send(requests);
    await expect(closed).resolves.toBe(false);
  }
});

test('the log and the metrics name routes, and nothing that a client chose', async () => {
  const lines = [];
  const { url, send } = await listening({ metrics: true, logRequest: (line) => lines.push(line) });
  const headers = { authorization: 'Bearer SECRET', 'x-forwarded-for': '192.0.2.7', 'user-agent': 'SECRET' };
  for (const path of ['/api/v1/attempts/SECRET?name=SECRET', '/SECRET', '/SECRET%ff', '/a.txt', '/b.txt'])
    await (await fetch(url + path, { headers })).text();
  const { client } = await send(get('/large.js'));
  await once(client, 'readable');
  client.destroy();
  await vi.waitUntil(() => lines.length === 6, EVENTUALLY);
  expect(lines.map((line) => /^\d{4}-\S+Z (.*) \d+\.\dms$/.exec(line)?.[1])).toEqual([
    'GET /api/v1/attempts/:id 401',
    'GET /* 404',
    'GET /* 400',
    'GET /* 200',
    'GET /* 200',
    'GET /* 499',
  ]);
  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics).toContain('shuffle_http_requests_total{method="GET",route="/*",status="200"} 2\n');
  expect(metrics).toContain('shuffle_http_request_duration_seconds_count{method="GET",route="/*"} 5\n');
  expect(metrics).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(metrics).not.toMatch(/SECRET|192\.0\.2|127\.0\.0/);
});

test('there are no metrics unless they were asked for', async () => {
  expect((await fetch(`${(await listening()).url}/metrics`)).status).toBe(404);
});

test("a link's preview card has a fitting title, and a whole address that only a trusted proxy can change", async () => {
  const page = readFileSync(new URL('../../web/index.html', import.meta.url), 'utf8');
  const [direct, proxied] = [await listening({ page }), await listening({ page, trustProxy: '127.0.0.1' })];
  async function card({ app }, url, headers) {
    const { body } = await app.inject({ url, headers: { host: 'home.test:8015', ...headers } });
    return ['title', 'image'].map((name) => new RegExp(`"og:${name}" content="(.*?)"`).exec(body)[1]);
  }
  const forwarded = { 'x-forwarded-proto': 'https', 'x-forwarded-host': 'puzzle.test' };
  expect(await card(direct, '/?to=puzzle', forwarded)).toEqual([
    'A puzzle for you',
    'http://home.test:8015/preview.jpg',
  ]);
  expect(await card(proxied, '/?to=race', forwarded)).toEqual([
    'Race me on Shuffle',
    'https://puzzle.test/preview.jpg',
  ]);
  expect(await card(direct, '/?to=<b>', { host: '"><b>' })).toEqual(['Shuffle', './preview.jpg']);
});
