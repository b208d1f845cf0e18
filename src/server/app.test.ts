import { mkdirSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../test/support/app.ts';
import { scratchFolder } from '../../test/support/cli.ts';
import { onBothDatabases, sqlite } from '../../test/support/databases.ts';
import { ERROR_STATUS } from '../api/index.ts';

const awkward = fc.oneof(
  fc.constantFrom('', '\0', '\ud800', "'", '%', '%00', '../..', '__proto__', '4x4', 'true', 'time', '2030-02-30'),
  fc.constantFrom(-1, 0, 1.5, 1e21, 2 ** 53, true, null, [], [1e308], {}, 'x'.repeat(5000)),
  fc.string({ unit: 'binary' }),
  fc.jsonValue(),
);
const FIELDS = 'name code size daily display input moves times by period limit offset category lang'.split(' ');
const fields = fc.dictionary(fc.constantFrom(...FIELDS), awkward, { maxKeys: 3 });
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();

function builtSite() {
  const site = joinPath(scratchFolder(), 'web');
  mkdirSync(joinPath(site, 'assets'), { recursive: true });
  for (const file of ['index.html', 'sw.js', 'assets/app-1a2b.js', '../secret.txt']) {
    writeFileSync(joinPath(site, file), file);
    writeFileSync(joinPath(site, `${file}.br`), brotliCompressSync(file));
  }
  return site;
}

onBothDatabases('the server', (store) => {
  test('no input to any described route gives a 500', async () => {
    const { app, join } = await testApp(await store.open());
    const { paths } = (await app.inject('/api/v1/openapi.json')).json();
    const routes = Object.entries(paths).flatMap(([path, item]) => Object.keys(item).map((method) => [method, path]));
    expect(routes).toContainEqual(['post', '/api/v1/attempts/{id}/finish']);

    const request = fc.record({ route: fc.constantFrom(...routes), id: fc.option(awkward, { freq: 2 }), fields });
    const answersWell = fc.asyncProperty(request, async ({ route: [method, path], id, fields }) => {
      const player = await join('Ada');
      const attempt = await player.start({ size: '3x3' });
      const query = new URLSearchParams(Object.entries(fields).map(([key, value]) => [key, asText(value)]));
      const response = await app.inject({
        method,
        url: `${path.replace(/\{\w+\}/, encodeURIComponent(asText(id ?? attempt.id)))}?${query}`,
        headers: { authorization: `Bearer ${player.token}` },
        payload: method === 'get' ? undefined : { size: '4x4', moves: 'R', times: [5], ...fields },
      });
      expect(response.statusCode).toBeLessThan(500);
      if (response.statusCode >= 400) expect(ERROR_STATUS[response.json().error.code]).toBe(response.statusCode);
    });
    await fc.assert(answersWell, { numRuns: 400 });
  });
});

// The engine plays no part in these.
const { open } = sqlite;

test('malformed requests get the usual error form', async () => {
  const { app } = await testApp(await open(), { site: builtSite() });
  const post = (payload, type = 'application/json') =>
    app.inject({ method: 'POST', url: '/api/v1/players', payload, headers: { 'content-type': type } });
  const code = async (response) => (await response).json().error?.code;
  expect(await code(post('{"name":'))).toBe('bad-request');
  expect(await code(post('{"__proto__":{}}'))).toBe('bad-request');
  expect(await code(post('['.repeat(100_000) + ']'.repeat(100_000)))).toBe('bad-request');
  expect(await code(post('name=Ada', 'text/plain'))).toBe('not-json');
  expect((await post('')).statusCode).toBe(201);
  for (const url of ['/api/v1/attempts/%E0%A4%A', '/%00', '/%ff'])
    expect(await code(app.inject(url))).toBe('bad-request');
  for (const url of ['/api/v1/nothing', '/assets/gone.js', `/${'x'.repeat(5000)}`]) {
    expect(await code(app.inject(url))).toBe('not-found');
  }
  expect((await app.inject('/api/v1/leaderboard?size=9x9')).json().error.message).toMatch(/^size: .*3x3/);
});

test('serves the site compressed, caches only hashed files, and asks for no HTTPS', async () => {
  const { app } = await testApp(await open(), { site: builtSite() });
  const get = (url) => app.inject({ url, headers: { 'accept-encoding': 'gzip, br' } });
  expect((await get('/assets/app-1a2b.js')).headers).toMatchObject({
    'content-encoding': 'br',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: 'accept-encoding',
  });
  for (const url of ['/', '/?board=1', '/sw.js']) {
    const { headers } = await get(url);
    expect(headers).toMatchObject({
      'content-encoding': url === '/sw.js' ? 'br' : 'gzip',
      'cache-control': 'no-cache',
    });
    expect(headers['content-security-policy']).toMatch(/^default-src 'self'(?!.*upgrade-insecure)/);
    expect(headers['strict-transport-security']).toBeUndefined();
  }
  expect((await app.inject('/')).body).toBe('index.html');
  expect((await get('/..%2fsecret.txt')).statusCode).toBeGreaterThanOrEqual(400);
});

test('a class of 30 behind one address plays on while one of them is limited', async () => {
  const { join, app } = await testApp(await open(), { rateLimit: true });
  const [noisy, ...others] = await Promise.all(Array.from({ length: 31 }, () => join()));
  const codes = await Promise.all(Array.from({ length: 301 }, () => codeOf(noisy.me())));
  expect(codes.filter((code) => code !== 'accepted')).toEqual(['rate-limited']);
  const refused = await app.inject({ url: '/api/v1/daily', headers: { authorization: `Bearer ${noisy.token}` } });
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect(refused.json().error.values).toEqual({ seconds: Number(refused.headers['retry-after']) });
  for (const player of others) expect(await codeOf(player.play())).toBe('accepted');
});

test.each([
  [undefined, 429],
  ['127.0.0.1', 404],
])('with trusted proxy %s, a new X-Forwarded-For after too many guesses gets %i', async (trustProxy, status) => {
  const { app } = await testApp(await open(), { rateLimit: true, trustProxy });
  const guess = (from) =>
    app.inject({
      method: 'POST',
      url: '/api/v1/device-codes/redeem',
      payload: { code: 'BBBB-BBBB' },
      headers: { 'x-forwarded-for': from },
    });
  for (let count = 0; count < 2000; count++) await guess('192.0.2.1');
  expect((await guess('192.0.2.1')).statusCode).toBe(429);
  expect((await guess('192.0.2.2')).statusCode).toBe(status);
});
