import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openOutbox } from './outbox.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const offline = () => Promise.reject(new TypeError('fetch failed'));
const fine = async () => Response.json({ tasks: [] });
const progress = (stars, id = 'ada') => ({
  kind: 'progress',
  id,
  token: id,
  request: { method: 'PUT', path: '/progress', body: { stars } },
  answerField: 'tasks',
});

/** Storage holds text, as a browser's does. Pass another page's `disk` for a reload. */
function page(network, { random = 0.5, disk = { text: '[]' } } = {}) {
  const opened = performance.now();
  const self = { network, disk, sent: [], heard: [] };
  const outbox = openOutbox({
    server: '',
    fetch(_, { headers, body = '{}' }) {
      const request = { at: performance.now() - opened, token: headers.authorization, ...JSON.parse(body) };
      self.sent.push(request);
      return self.network(request);
    },
    items: {
      get value() {
        return JSON.parse(disk.text);
      },
      update: (change) => (disk.text = JSON.stringify(change(JSON.parse(disk.text)))),
    },
    now: () => performance.now(),
    sleep,
    random: () => random,
  });
  outbox.listen('progress', ({ state }) => self.heard.push(state));
  return Object.assign(self, outbox, { times: () => self.sent.map(({ at }) => at) });
}

test('an item outlasts a reload, goes with its own token, and is heard only by its kind', async () => {
  const first = page(offline);
  await first.post(progress(1));
  await first.post({ kind: 'withdrawal', id: 'ada', token: 'bo', request: { method: 'DELETE', path: '/photos/1' } });
  const next = page(({ stars }) => (stars ? fine() : new Response(null, { status: 204 })), { disk: first.disk });
  await next.send();
  expect(next.sent.map(({ token }) => token)).toEqual(['Bearer ada', 'Bearer bo']);
  expect([first.heard, next.heard, next.disk.text]).toEqual([['kept'], ['answered'], '[]']);
});

test.each([
  [0, [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]],
  [1, [2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]],
])('the waits double up to a minute, and are spread by chance (%d)', async (random, waits) => {
  const { post, times } = page(offline, { random });
  await post(progress(1));
  await pass(200_000);
  expect(waits.map((_, index) => times()[index + 1] - times()[index])).toEqual(waits);
});

test('an urgent item is tried every second, and only while it is urgent', async () => {
  const { post, times } = page(offline, { random: 1 });
  await post({ ...progress(1), urgentForMs: 3000 });
  await pass(20_000);
  expect(times()).toEqual([0, 1000, 2000, 3000, 19_000]);
});

test.each([
  [429, '<h1>Slow down</h1>', { 'retry-after': '20' }],
  [429, '{"error":{"code":"too-many-requests"}}', { 'retry-after': '20' }],
  [503, '', { 'retry-after': 'Wed, 09 Jan 1980 12:00:20 GMT', date: 'Wed, 09 Jan 1980 12:00:00 GMT' }],
])('a proxy’s %i %s is waited out, whatever happens meanwhile', async (status, body, headers) => {
  const device = page(async () => new Response(body, { status, headers }), { random: 1 });
  await device.post({ ...progress(1), urgentForMs: 60_000 });
  device.network = fine;
  await pass(19_000);
  await device.send();
  await device.post(progress(2));
  await pass(60_000);
  expect(device.sent.slice(1)).toMatchObject([{ at: 21_000, stars: 2 }]);
  expect(device.heard).toEqual(['kept', 'answered']);
});

test.each([
  ['soon', 2000],
  ['-5', 2000],
  ['99999999999', 3_602_000],
])('after Retry-After: %s the next try is at %i ms', async (header, at) => {
  const device = page(async () => new Response('', { status: 503, headers: { 'retry-after': header } }), { random: 1 });
  await device.post(progress(1));
  await pass(at);
  expect(device.times()).toEqual([0, at]);
});

test('a sign-in page’s 200 is no answer, and the server’s refusal is the last word', async () => {
  const device = page(async () => Response.json({ ok: true }));
  await device.post(progress(1));
  device.network = async () => Response.json({ error: { code: 'unknown-group', message: '' } }, { status: 404 });
  await pass(100_000);
  expect([device.heard, device.disk.text]).toEqual([['kept', 'refused'], '[]']);
});

test('one item’s answer sends the others at once, and a discarded one goes no more', async () => {
  const device = page(offline);
  for (const id of ['ada', 'bo']) await device.post(progress(1, id));
  await device.discard(({ token }) => token === 'bo');
  device.network = fine;
  await device.post(progress(1, 'cy'));
  await pass(100_000);
  expect(device.sent.slice(2)).toMatchObject([
    { at: 0, token: 'Bearer cy' },
    { at: 0, token: 'Bearer ada' },
  ]);
});

test('however the line behaves, the server ends with the last item posted under each id', async () => {
  const step = fc.record({ id: fc.constantFrom('ada', 'bo'), stars: fc.nat(2), waitMs: fc.nat(3000) });
  const trouble = fc.record({ ms: fc.nat(5000), lost: fc.constantFrom('request', 'answer', 'nothing') });
  await fc.assert(
    fc.asyncProperty(fc.array(step), fc.array(trouble), async (steps, troubles) => {
      const [server, posted, ahead] = [{}, {}, [...troubles]];
      const device = page(async ({ token, stars }) => {
        const { ms = 0, lost } = ahead.shift() ?? {};
        await sleep(ms);
        if (lost !== 'request') server[token] = stars;
        return lost === 'request' || lost === 'answer' ? offline() : fine();
      });
      for (const { id, stars, waitMs } of steps) {
        void device.post(progress(stars, id));
        posted[`Bearer ${id}`] = stars;
        await pass(waitMs);
      }
      await vi.runAllTimersAsync();
      expect([server, device.disk.text]).toEqual([posted, '[]']);
    }),
    { seed: 23, numRuns: 60 },
  );
});
