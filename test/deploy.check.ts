// Runs the last commit's Dockerfile by script, and what it builds behind the Caddyfile, as compose.yaml wires them. It
// needs the npm registry, Caddy, PostgreSQL and Chromium, so it is `npm run test:deploy` and not a part of `npm test`.
import { spawn, spawnSync } from 'node:child_process';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { launchOptions } from '../scripts/find-browser.ts';
import { startCaddy } from './support/caddy.ts';
import { scratchFolder } from './support/cli.ts';
import { runDockerfile } from './support/dockerfile.ts';
import { card, HEIC, nosySvg } from './support/picture-files.ts';
import { freePort, startCluster } from './support/postgres.ts';

const EVENTUALLY = { timeout: 90_000, interval: 250 };
const COMPOSE_COMMAND = JSON.parse(/command:\s+(.*)/.exec(readFileSync('compose.yaml', 'utf8'))[1]);

let image = {};
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'shuffle-image-'));
  image = runDockerfile(folder);
  return () => rmSync(folder, { recursive: true, force: true });
}, 900_000);

/** What a container of the image would run, on a port of its own. */
async function container(env = {}) {
  const options = { cwd: image.cwd, env: { ...image.env, PORT: String(await freePort()), ...env }, encoding: 'utf8' };
  const run = ([program, ...args]) => spawnSync(program, args, options);
  async function start([program, ...args]) {
    const child = spawn(program, [...args, '--host', '127.0.0.1'], { ...options, stdio: ['ignore', 'ignore', 2] });
    const exited = once(child, 'exit');
    onTestFinished(() => child.kill('SIGKILL'));
    await vi.waitUntil(() => run(image.healthcheck).status === 0, EVENTUALLY);
    return async () => {
      child.kill('SIGTERM');
      return (await exited)[0];
    };
  }
  return { address: `127.0.0.1:${options.env.PORT}`, run, start };
}

async function composed() {
  const cluster = await startCluster();
  onTestFinished(() => cluster.remove());
  const shuffle = await container({ DATABASE_URL: await cluster.createDatabase() });
  const stop = await shuffle.start(COMPOSE_COMMAND);
  return { shuffle, stop, caddy: await startCaddy(shuffle.address) };
}

/** A browser that trusts this Caddy's certificates and no others of its kind. */
async function browserFor(caddy) {
  const { publicKey } = new X509Certificate(caddy.certificate('intermediate'));
  const pin = createHash('sha256')
    .update(publicKey.export({ type: 'spki', format: 'der' }))
    .digest('base64');
  const { executablePath, args } = launchOptions();
  const browser = await chromium.launchPersistentContext(scratchFolder(), {
    executablePath,
    args: [...args, `--ignore-certificate-errors-spki-list=${pin}`],
  });
  browser.setDefaultTimeout(EVENTUALLY.timeout);
  onTestFinished(() => browser.close());
  return browser;
}

function releaseAnew() {
  const site = join(image.cwd, 'dist/web');
  const edit = (name, from, to) => {
    writeFileSync(join(site, name), readFileSync(join(site, name), 'utf8').replace(from, to));
    for (const ending of ['br', 'gz']) rmSync(join(site, `${name}.${ending}`));
  };
  edit('index.html', '<html', '<html data-release="next"');
  edit('sw.js', /(index\.html",revision:")\w+/, '$1next');
}

test('alone, the image serves from SQLite, takes pictures, reports its health and stops cleanly', async () => {
  const { run, start, address } = await container();
  const stop = await start(image.command);
  expect(existsSync(join(image.root, 'data/shuffle.db'))).toBe(true);
  expect(existsSync(join(image.cwd, 'node_modules/vite'))).toBe(false);

  const folder = scratchFolder();
  const files = { 'a.heic': HEIC, 'b.svg': nosySvg('#none'), 'c.jpg': await card().jpeg().toBuffer() };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  expect(run(['shuffle', 'pictures', 'add', folder, '--category', 'Ours']).stderr).toContain('3 added');
  expect((await (await fetch(`http://${address}/api/v1/pictures?category=ours`)).json()).total).toBe(3);

  expect(await stop()).toBe(0);
  expect(run(image.healthcheck).status).toBe(1);
});

test('Caddy insists on HTTPS, keeps the metrics in, and logs no request', async () => {
  const { shuffle, stop, caddy } = await composed();
  const redirect = await fetch(caddy.plainUrl, { redirect: 'manual' });
  expect(redirect.headers.get('location')).toMatch(/^https:/);
  expect(await caddy.request('/api/v1/leaderboard?size=4x4')).toMatchObject({
    status: 200,
    headers: { 'strict-transport-security': 'max-age=31536000' },
  });
  expect((await fetch(`http://${shuffle.address}/metrics`)).status).toBe(200);
  for (const path of ['/metrics', '/metrics?a', '/%6detrics', '//metrics', '/a/../metrics'])
    expect((await caddy.request(path)).status).toBe(404);

  await stop();
  expect((await caddy.request('/api/v1/me', { 'user-agent': 'SECRET' })).status).toBe(502);
  await vi.waitUntil(() => caddy.log().includes('"status":502'), EVENTUALLY);
  expect(caddy.log()).not.toMatch(/SECRET|remote_ip/);
});

test('over HTTPS the app installs, updates, and plays with the server gone', { timeout: 400_000 }, async () => {
  const { shuffle, stop, caddy } = await composed();
  const browser = await browserFor(caddy);
  async function visit() {
    const page = await browser.newPage();
    await page.goto(`${caddy.url}?board=1 2 3/4 5 6/0 7 8`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  }
  const marksOf = (page) => page.evaluate(() => ({ ...document.documentElement.dataset }));

  const first = await visit();
  const devtools = await browser.newCDPSession(first);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  await stop();
  releaseAnew();
  const stopNext = await shuffle.start(COMPOSE_COMMAND);
  await first.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const waiting = () => first.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(waiting, EVENTUALLY).toBe('installed');
  expect(await marksOf(first)).not.toHaveProperty('release');
  await first.close();

  await stopNext();
  await caddy.stop();
  const offline = await vi.waitFor(
    async () => {
      const page = await visit();
      if ((await marksOf(page)).release === 'next') return page;
      await page.close();
      throw new Error('The earlier release is still in use');
    },
    { ...EVENTUALLY, interval: 2000 },
  );
  expect(await marksOf(offline)).toHaveProperty('server');
  await offline.locator('[data-board] [data-tile="7"]').click();
  await offline.locator('[data-board="1 2 3/4 5 6/7 0 8"]').waitFor();
});
