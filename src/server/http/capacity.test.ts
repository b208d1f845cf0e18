// Real sockets to a server on this machine. Its clients are told apart by X-Forwarded-For.
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testApp } from '../../../test/support/app.ts';
import { sqlite } from '../../../test/support/databases.ts';

const EVENTUALLY = { timeout: 30_000, interval: 10 };
/** More than the system's buffers can take. */
const LARGE = Buffer.alloc(20e6);
const [NOISY, OTHER] = ['192.0.2.1', '192.0.2.2'];

const get = (path, from = NOISY) => `GET ${path} HTTP/1.1\r\nhost: x\r\nx-forwarded-for: ${from}\r\n\r\n`;
const halfPost = (framing, from = NOISY) =>
  `POST /api/v1/players HTTP/1.1\r\nhost: x\r\nx-forwarded-for: ${from}\r\ncontent-type: application/json\r\n${framing}\r\n\r\n`;

async function listening(capacity, options = { trustProxy: '127.0.0.1' }) {
  const { app } = await testApp(await sqlite.open(), { rateLimit: true, capacity, ...options });
  const seen = { largeAnswers: 0 };
  app.get('/large', async (_request, reply) => {
    seen.largeAnswers++;
    return reply.header('cache-control', 'max-age=60').send(LARGE);
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  /** Sends text, and reads nothing. */
  async function send(text) {
    const client = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void client.destroy());
    client.write(text);
    const [served] = await once(app.server, 'connection');
    const closed = new Promise((resolve) => served.once('close', resolve));
    await Promise.race([closed, text && vi.waitUntil(() => served.destroyed || served.bytesRead > 0, EVENTUALLY)]);
    return { client, closed };
  }
  async function ask(path, from, body) {
    const headers = { 'x-forwarded-for': from, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body });
    await response.arrayBuffer();
    return response;
  }
  const statusOf = async (...request) => (await ask(...request)).status;
  return { seen, send, ask, statusOf };
}

function expectRefusal({ status, headers }) {
  expect([status, headers.get('retry-after'), headers.get('cache-control')]).toEqual([429, '5', 'no-store']);
}

test("unread answers hold up only their own address's requests to that route", async () => {
  const { seen, send, ask, statusOf } = await listening({ turns: 2, longestWaitMs: 200 });
  const idle = [await send(get('/large').repeat(3)), await send(get('/large'))];
  expectRefusal(await ask('/large', NOISY));
  expect(seen.largeAnswers).toBe(2);
  expect([await statusOf('/large', OTHER), await statusOf('/healthz', NOISY)]).toEqual([200, 200]);
  idle[0].client.destroy();
  await idle[0].closed;
  expect(await statusOf('/large', NOISY)).toBe(200);
});

test('those who read are all answered in turn, even if some hang up while they wait', async () => {
  const { send, statusOf } = await listening({ turns: 2, unreadBytes: 3 * LARGE.length });
  const idle = [];
  for (let count = 0; count < 4; count++) idle.push(await send(get('/large')));
  const readers = Array.from({ length: 6 }, () => statusOf('/large', NOISY));
  for (const { client } of idle.reverse()) client.destroy();
  expect(await Promise.all(readers)).toEqual(Array(6).fill(200));
});

test('unread answers are limited in all and in time, even with the rate limits off', async () => {
  const full = await listening({ unreadBytes: 1.5 * LARGE.length }, { rateLimit: false });
  const { client, closed } = await full.send(get('/large'));
  expectRefusal(await full.ask('/large', OTHER));
  client.destroy();
  await closed;
  expect(await full.statusOf('/large', OTHER)).toBe(200);

  const hasty = await listening({ answerMs: 100, stallMs: 250_000 });
  await expect((await hasty.send(get('/large'))).closed).resolves.toBe(false);
});

test.each(['content-length: 262144', 'transfer-encoding: chunked'])(
  'bodies in transit (%s) are limited by address and in all, and a small one always passes',
  async (framing) => {
    const { send, ask, statusOf } = await listening({ bodyBytesPerAddress: 530_000, bodyBytes: 790_000 });
    const padded = `{}${' '.repeat(10_000)}`;
    const [{ client, closed }] = [await send(halfPost(framing)), await send(halfPost(framing))];
    expectRefusal(await ask('/api/v1/players', NOISY, padded));
    expect(await statusOf('/api/v1/players', OTHER, padded)).toBe(201);
    await send(halfPost(framing, OTHER));
    expectRefusal(await ask('/api/v1/players', OTHER, padded));
    expect(await statusOf('/api/v1/players', NOISY, '{}')).toBe(201);
    client.destroy();
    await closed;
    expect(await statusOf('/api/v1/players', NOISY, padded)).toBe(201);
  },
);

test('a body that drips in is cut off', async () => {
  const { send } = await listening({ stallMs: 500 });
  const { client, closed } = await send(halfPost('content-length: 200000'));
  let drips = 0;
  const timer = setInterval(() => client.write(' ') && drips++, 100);
  await closed.finally(() => clearInterval(timer));
  // Node's defaults would allow 900.
  expect(drips).toBeLessThan(100);
});

test('an address has only so many open requests, pipelined ones included', async () => {
  const { send, ask, statusOf } = await listening({ openRequests: 3 });
  await (await send(get('/large').repeat(4))).closed;
  const { client, closed } = await send(get('/large').repeat(3));
  expectRefusal(await ask('/healthz', NOISY));
  expect(await statusOf('/healthz', OTHER)).toBe(200);
  client.destroy();
  await closed;
  await send(get('/large').repeat(2));
  expect(await statusOf('/healthz', NOISY)).toBe(200);
});

test('an address has only so many connections', async () => {
  const { send, statusOf } = await listening({ connections: 2, stallMs: 250_000 }, {});
  const [first, , third] = [await send(''), await send(''), await send('')];
  await third.closed;
  first.client.destroy();
  await first.closed;
  expect(await statusOf('/healthz', NOISY)).toBe(200);
});
