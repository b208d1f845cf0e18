import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WebSocket } from 'ws';
import { COUNTDOWN_MS, LIVE_PATH } from '../../src/api/friends/index.ts';
import { buildApp } from '../../src/server/app.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { seedPictures } from '../../src/server/pictures/seed.ts';
import { newPlayer } from '../support/friend-clients.ts';
import { test as base, boardOf, expect } from './support.ts';

const SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Runs in the page: keeps all that a screen reader is told. */
function listen() {
  window.said = [];
  new MutationObserver((changes) => {
    for (const { target } of changes.filter(({ target }) => target.matches?.('.announcer')))
      window.said.push(target.textContent.replace(/[\u2068\u2069]/g, '').trim());
  }).observe(document, { childList: true, subtree: true });
}

export const heard = (page) => page.evaluate(() => window.said.join(' '));
export const expectHeard = (page, words) => expect.poll(() => heard(page)).toContain(words);

/** A server whose clock can be moved on, and which can stop and start again, and browsers of their own for friends. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  own: async ({}, use, { project, testId }) => {
    const database = await openDatabase(join(project.outputDir, `${testId}.db`));
    await seedPictures(database);
    let [ahead, port] = [0, 0];
    let app: Awaited<ReturnType<typeof buildApp>>;
    async function start() {
      app = await buildApp({ database, site: SITE, rateLimit: false, now: () => Date.now() + ahead });
      await app.listen({ port, host: '127.0.0.1' });
      port = app.server.address().port;
    }
    async function stop() {
      const closed = app.close();
      app.server.closeAllConnections();
      await closed;
    }
    await start();
    await use({ url: `http://127.0.0.1:${port}`, start, stop, skip: (ms) => (ahead += ms) });
    await stop();
    await database.db.destroy();
  },
  baseURL: ({ own }, use) => use(own.url),
  friend: async ({ browser, own }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: own.url, ...options });
      contexts.push(context);
      context.on('weberror', (thrown) => errors.push(thrown.error().stack));
      await context.addInitScript(listen);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** By keyboard, which also keeps two quick presses from counting as a double tap. */
export const press = (page, name) =>
  page.getByRole('button', { name, exact: true }).filter({ visible: true }).last().press('Enter');

export const codeOf = (page) => page.locator('[data-code]').getAttribute('data-code');
export const laneOf = (page, name) =>
  page.getByRole('list', { name: 'Racers' }).getByRole('listitem').filter({ hasText: name });
export const expectTiles = (page) => expect(boardOf(page).locator('[data-tile]').first()).toBeVisible();

export async function joinAs(page, name) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Join');
}

export async function skipCountdown(own, page) {
  await expect(page.locator('.countdown')).toBeVisible();
  own.skip(COUNTDOWN_MS);
}

/** A member with no browser. */
export async function member(own, code, name) {
  const player = await newPlayer({ server: own.url, fetch });
  const { id } = await player.groups.join({ code, name });
  const socket = new WebSocket(own.url.replace('http', 'ws') + LIVE_PATH).on('error', () => {});
  const send = (message) => socket.send(JSON.stringify(message));
  await new Promise((resolve) => socket.on('open', resolve));
  send({ type: 'hello', token: player.token, group: id });
  return { ...player, group: id, send };
}
