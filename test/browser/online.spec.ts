import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createClient } from '../../src/api/index.ts';
import { buildApp } from '../../src/server/app.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { solvingLog } from '../support/ranked.ts';
import { startStaticHost } from '../support/static-host.ts';
import {
  test as base,
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  openBoard,
  PHONE,
  solveBoard,
  startGame,
  startRankedGame,
  statOf,
} from './support.ts';

const SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Scores are shared by all who use a server, so each test has its own, whose clock runs and can be moved on. */
const test = base.extend({
  generatedNames: [false, { option: true }],
  own: async ({ generatedNames }, use, { project, testId }) => {
    const database = await openDatabase(join(project.outputDir, `${testId}.db`));
    let ahead = Date.parse('2030-01-09T12:00:00Z') - Date.now();
    const now = () => Date.now() + ahead;
    const app = await buildApp({ database, site: SITE, rateLimit: false, generatedNames, now });
    const url = await app.listen({ port: 0, host: '127.0.0.1' });
    const api = (token?) => createClient({ server: url, fetch, token });
    const skip = (ms) => (ahead += ms);
    async function rival(name, { ms = 2000, ...start } = {}) {
      const player = await api().createPlayer(name);
      const { id, board } = await api(player.token).start({ size: '3x3', ...start });
      skip(ms);
      await api(player.token).finish(id, solvingLog(board, { ms, length: ms / 1000 }));
      return { player, id, board, ...api(player.token) };
    }
    const names = async () => (await api().leaderboard({ size: '3x3' })).entries.map(({ name }) => name);
    await use({ url, api, skip, rival, names, skipTo: (moment) => skip(Date.parse(moment) - now()) });
    app.server.closeAllConnections();
    await app.close();
    await database.db.destroy();
  },
  baseURL: ({ own }, use) => use(own.url),
});

const FINISH = '**/attempts/*/finish';
const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const worldBests = (page) => page.locator('.world-bests:visible');
const outcome = (page) => page.locator('.ranked-outcome');
const rows = (page) => page.locator('.leaderboard tbody tr');
const lookAgain = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Stores values as the first release did, once, so that a reload does not put them back. */
async function store(page, values) {
  await page.addInitScript((entries) => {
    if (sessionStorage.stored) return;
    sessionStorage.stored = true;
    for (const [key, data] of entries) localStorage[`shuffle.${key}`] = JSON.stringify({ version: 1, data });
  }, Object.entries(values));
}

async function startRanked(page) {
  await openBoard(page, '1 2 3/4 5 6/7 8 0');
  await startRankedGame(page);
}

async function acceptName(page, name) {
  await expect(nameField(page)).not.toHaveValue('');
  await nameField(page).fill(name);
  await buttonOf(page, 'Use this name').click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a first win gets one true headline, and goes public only with a name', async ({ page, own }) => {
    await own.rival('Slow', { ms: 600_000 });
    await openBoard(page, '1 2 3/4 5 6/7 8 0');
    await expect(worldBests(page)).toContainText(/Best here.*Slow/);
    await startRankedGame(page);
    await solveBoard(page);
    await expect(outcome(page).getByRole('status')).toHaveText('World’s best time!');
    await expect(page.locator('.outcome .badge:visible')).toHaveCount(1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await own.names()).toEqual(['Slow']);

    await page.reload();
    await page.getByText('Put my name on the scores').click();
    await acceptName(page, 'shithead');
    await expect(page.getByRole('alert')).toContainText('choose another');
    await expectAccessible(page);
    await acceptName(page, '<img src=x> 李');
    await expect(statOf(page, 'Rank by time')).toHaveText('#1');
    await expect(worldBests(page)).toContainText(/World best.*<img src=x> 李/);

    await page.getByRole('link', { name: 'See the scores' }).click();
    await expect(rows(page).filter({ hasText: 'You' })).toHaveText(/<img src=x> 李You/);
    await expect(rows(page).first()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.record-log')).toContainText('<img src=x> 李');
  });
});

test('a pause asks nothing, keeps a game ranked, and counts in its public time alone', async ({ page, own }) => {
  await store(page, { player: await own.api().createPlayer('Ada') });
  await page.clock.install();
  await startRanked(page);
  await buttonOf(page, 'Pause').click();
  await expect(boardOf(page)).toContainText('The pause counts');
  own.skip(300_000);
  await page.clock.fastForward('05:00');
  await buttonOf(page, 'Carry on').click();
  await solveBoard(page);
  await expect(statOf(page, 'Time')).toHaveText(/^0:/);
  await expect(outcome(page)).toContainText('You are on the scores');
  await expect(outcome(page)).not.toContainText('slow');
  await page.goto('/#/scores?size=3x3');
  await expect(rows(page)).toHaveText([/AdaYou.*5:\d\d/]);
});

test('the record holder on Play follows someone else’s record', async ({ page, own }) => {
  await own.rival('Slow', { ms: 60_000 });
  await openBoard(page, '1 2 3/4 5 6/7 8 0');
  await expect(worldBests(page)).toContainText('Slow');
  await own.rival('Quick');
  await lookAgain(page);
  await expect(worldBests(page)).toContainText('Quick');
});

test('a kept win says that the wait counts even with no more code, and outlasts a reload', async ({ page, own }) => {
  await store(page, { player: await own.api().createPlayer('Ada') });
  await page.route('**/assets/outcome-*.js', (route) => route.abort());
  await page.route(FINISH, (route) => route.abort());
  await startRanked(page);
  // Now, because a try made as the page unloads can slip past the route.
  own.skip(660_000);
  await solveBoard(page);
  await expect(page.locator('.toast')).toContainText('the wait counts');

  await page.unroute('**/assets/outcome-*.js');
  await page.reload();
  await expect(outcome(page)).toContainText('the wait counts');
  await page.unroute(FINISH);
  await expect(outcome(page)).toContainText(/ranks as 1\d:/);
  expect(await own.names()).toEqual(['Ada']);
});

test('a player and an outbox stored by the first release still work', async ({ page, own }) => {
  const player = await own.api().createPlayer('Ada');
  const { id, board } = await own.api(player.token).start({ size: '3x3' });
  const log = { ...solvingLog(board, { ms: 2000 }), display: 'numbers', input: 'hover' };
  await store(page, { player, outbox: [{ attemptId: id, token: player.token, solvedAt: 1, log }] });
  own.skip(2000);
  await page.goto('/#/scores?size=3x3&input=hover');
  await expect(rows(page)).toHaveText([/AdaYou/]);
});

test('Scores pages and filters, and keeps its place through a failure and Back', async ({ page, own }) => {
  const first = await own.rival('Speedy', { display: 'picture', input: 'hover' });
  for (let index = 0; index < 26; index++) await own.rival(`Rival ${index}`, { ms: 60_000 });
  await store(page, { player: (await own.rival('Ada', { ms: 120_000 })).player });
  await page.goto('/#/scores?size=3x3');
  await expect(rows(page)).toHaveCount(26);
  await expect(rows(page).last()).toHaveText(/^28AdaYou/);

  await page.route('**/leaderboard?*', (route) => route.abort());
  await buttonOf(page, 'Next').click();
  await expect(page.getByRole('alert')).toContainText('not answering');
  await expect(rows(page)).toHaveCount(26);
  await page.unroute('**/leaderboard?*');
  await buttonOf(page, 'Try again').click();
  await expect(rows(page)).toHaveCount(3);
  await rows(page).getByRole('link').last().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ada');
  await page.goBack();
  await expect(rows(page)).toHaveCount(3);

  await page.getByText('Filters').click();
  await page.getByLabel('Picture').check();
  await expect(rows(page)).toHaveText([/^1Speedy/]);
  await expectAccessible(page);
  await rows(page).getByRole('link').click();
  await expect(page).toHaveURL(new RegExp(`attempt\\?id=${first.id}`));
  await first.erase();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('removed');

  await page.goBack();
  await expect(page.getByLabel('Picture')).toBeChecked();
  await buttonOf(page, 'Play 3×3').click();
  await expect(page.locator('.standing')).toContainText(/Ranked|Practice/);
  await expect(boardOf(page).locator('[data-tile]')).toHaveCount(8);
});

test('the daily try outlasts a lost answer, a reload and midnight, and ranks once', async ({ page, context, own }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  own.skipTo('2030-01-09T23:50:00Z');
  await store(page, { player: await own.api().createPlayer('Ada') });
  await page.route('**/attempts', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto('/#/daily');
  await buttonOf(page, 'Play today’s board').click();
  await expect(page.getByText('The board did not arrive')).toBeVisible();
  await page.reload();
  await buttonOf(page, 'Play today’s board').click();
  await expect(page.locator('.standing')).toContainText('daily board');
  await page.getByRole('link', { name: 'Today' }).click();
  await page.getByRole('link', { name: 'Carry on with it' }).click();
  const board = await boardOf(page).getAttribute('data-board');
  const moves = await solveBoard(page);
  await page.getByText('Your ranks').click();
  await page.getByRole('link', { name: 'See the day’s table' }).click();

  await expect(rows(page)).toHaveText([/^1AdaYou/]);
  await expect(rows(page).getByRole('link')).toHaveCount(0);
  await expectAccessible(page);
  await buttonOf(page, 'Copy my result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^Shuffle 2030-01-09\n🧩 ${moves.length} moves in .*\nhttp.*#/daily.day=2030-01-09$`),
  );
  await buttonOf(page, 'Play it again for practice').click();
  await expectBoard(page, board);
  await expect(page.locator('.standing')).toContainText('Practice game');

  own.skipTo('2030-01-10T00:01:00Z');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('January 9');
  await page.getByText('See the day’s table').click();
  await expect(rows(page).getByRole('link')).toHaveText(['Ada']);
});

test('a name that is offered late takes back the complaint about an empty one', async ({ page }) => {
  const held = [];
  await page.route('**/names/*', (route) => held.push(route));
  await page.goto('/#/profile');
  await buttonOf(page, 'Use this name').click();
  await expect(page.getByRole('alert')).toHaveText('Type a name first.');
  await held[0].continue();
  await expect(nameField(page)).not.toHaveValue('');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the terminal game can link by a code, and a player can erase everything', async ({ page, context, own }) => {
  await store(page, { player: (await own.rival('Ada')).player });
  await page.goto('/#/profile');
  await expect.poll(() => context.cookies()).toHaveLength(1);
  await buttonOf(page, 'Get a code for the terminal game').click();
  const other = own.api((await own.api().redeemDeviceCode(await page.locator('.device-code b').textContent())).token);
  await other.rename('Countess');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Countess');
  await buttonOf(page, 'Erase everything').click();
  await buttonOf(page, 'Yes, erase').click();
  await expect(page.locator('.toast')).toContainText('erased');
  await expect(other.me()).rejects.toMatchObject({ code: 'unauthorized' });
  expect(await context.cookies()).toEqual([]);
});

test('a static host is never asked for scores, and its pages say why there are none', async ({ page }) => {
  const host = await startStaticHost();
  const asked = [];
  page.on('request', (request) => /api\/v1\/(?!pictures)/.test(request.url()) && asked.push(request.url()));
  await page.goto(host.url);
  await startGame(page);
  for (const view of ['scores', 'profile']) {
    await page.goto(`${host.url}#/${view}`);
    await expect(page.locator(`[data-view="${view}"]`)).toContainText('no shared scores');
  }
  await page.goto(`${host.url}#/daily`);
  await expect(page.getByText('This one does not rank.')).toBeVisible();
  await host.stop();
  expect(asked).toEqual([]);
});

test.describe('at a school', () => {
  test.use({ generatedNames: true });

  test('a name can be chosen but not typed', async ({ page }) => {
    await page.goto('/#/profile');
    await expect(nameField(page)).not.toBeEditable();
    const offered = await nameField(page).inputValue();
    await buttonOf(page, 'Suggest another name').click();
    await expect(nameField(page)).not.toHaveValue(offered);
    await buttonOf(page, 'Use this name').click();
    await expect(page.locator('.toast')).toContainText(await nameField(page).inputValue());
  });
});
