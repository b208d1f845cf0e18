import { createClient } from '../../src/api/index.ts';
import { solvingLog } from '../support/ranked.ts';
import { startServer } from '../support/serve.ts';
import {
  test as base,
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  solveBoard,
  startGame,
  statOf,
} from './support.ts';

/** Scores are shared by all who use a server, so each test here has its own. */
const test = base.extend({
  serverArgs: [[], { option: true }],
  own: async ({ serverArgs }, use) => {
    const server = await startServer(['--no-rate-limit', ...serverArgs]);
    await use(server);
    await server.stop();
  },
  baseURL: ({ own }, use) => use(own.url),
  api: ({ own }, use) => use((token) => createClient({ server: own.url, fetch, token })),
});
test.use({ serviceWorkers: 'block' });

const FINISH = '**/attempts/*/finish';
const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const worldBests = (page) => page.locator('.bests', { hasText: 'World best' });
const rows = (page) => page.locator('.leaderboard tbody tr');
const namesOn = async (api) => (await api().leaderboard({ size: '3x3' })).entries.map(({ name }) => name);

async function open3x3(page) {
  await page.goto(`/?board=${encodeURIComponent('1 2 3/4 5 6/7 8 0')}`);
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');
}

async function startRanked(page) {
  await open3x3(page);
  // On a busy machine a start may come too late, and rightly become practice.
  await expect(async () => {
    await buttonOf(page, 'Reset').click();
    await startGame(page);
    await expect(page.locator('.standing')).toContainText('Ranked game', { timeout: 500 });
  }).toPass();
}

/** Another player's result. Its time is at least `ms`. */
async function rival(api, name, { ms = 2000, ...start } = {}) {
  const { token } = await api().createPlayer(name);
  const { id, board } = await api(token).start({ size: '3x3', ...start });
  const log = solvingLog(board, { ms });
  await new Promise((resolve) => setTimeout(resolve, ms - 900));
  return { token, id, board, ...(await api(token).finish(id, log)) };
}

async function acceptName(page, name) {
  await expect(nameField(page)).not.toHaveValue('');
  await nameField(page).fill(name);
  await buttonOf(page, 'Use this name').click();
}

test('a first game counts, and goes public only with a name', async ({ page, api }) => {
  await startRanked(page);
  await expect(worldBests(page)).toContainText('Nobody yet');
  await solveBoard(page);
  await expect(statOf(page, 'Rank by time')).toHaveText('#1');
  await expect(nameField(page)).toHaveValue(/^\w+ \w+ \d\d$/);
  expect(await namesOn(api)).toEqual([]);

  await acceptName(page, 'shithead');
  await expect(page.getByRole('alert')).toContainText('choose another');
  await expectAccessible(page);
  await acceptName(page, '<img src=x> 李');
  await expect(worldBests(page).getByRole('link')).toHaveText(['<img src=x> 李', '<img src=x> 李']);
  expect((await api().leaderboard({ size: '3x3', input: 'keyboard' })).total).toBe(1);

  await page.getByRole('link', { name: 'See the scores' }).click();
  await expect(rows(page)).toHaveText([/<img src=x> 李You/]);
  await expect(page.locator('.record-log')).toContainText('<img src=x> 李');
});

test('with a slow, absent or foreign server, Start begins a practice game', async ({ page }) => {
  const answers = [
    () => {},
    (route) => route.abort(),
    (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Hello</h1>' }),
    (route) => route.fulfill({ json: {} }),
  ];
  for (const answer of answers) {
    await page.route('**/api/**', answer);
    await open3x3(page);
    await startGame(page);
    await expect(page.locator('.standing')).toContainText('Practice game');
    await expect(worldBests(page)).toHaveCount(0);
  }
  await page.route('**/api/**', answers[1]);
  await page.goto('/#/scores');
  await expect(page.getByRole('alert')).toContainText('not answering');
  await expectAccessible(page);
  await page.unroute('**/api/**');
  await buttonOf(page, 'Try again').click();
  await expect(page.getByText('No scores here yet')).toBeVisible();
});

test('an unsent result survives a reload and a new game, and stays the personal best', async ({ page, api }) => {
  await page.goto('/#/profile');
  await acceptName(page, 'Ada');
  await expect(page.locator('.toast')).toContainText('Ada');
  await startRanked(page);
  await page.route(FINISH, (route) => route.abort());
  await solveBoard(page);
  await expect(page.locator('.outcome')).toContainText('kept on this device');
  const best = await statOf(page, 'Best time').textContent();

  await open3x3(page);
  await startGame(page);
  await expect(page.locator('.standing')).toContainText('Practice game');
  await page.waitForTimeout(1100);
  await page.unroute(FINISH);
  await expect(page.locator('.toast')).toContainText('Your own bests keep your real time', { timeout: 40_000 });
  expect(await namesOn(api)).toEqual(['Ada']);
  await expect(statOf(page, 'Best time')).toHaveText(best);
});

test('a player and an outbox stored by version 1 still work', async ({ page, api }) => {
  const { id, token } = await api().createPlayer('Ada');
  const attempt = await api(token).start({ size: '3x3' });
  const { moves, times } = solvingLog(attempt.board, { ms: 2000 });
  const saved = {
    'shuffle.player': `{"version":1,"data":{"id":"${id}","name":"Ada","token":"${token}"}}`,
    'shuffle.outbox': `{"version":1,"data":[{"attemptId":"${attempt.id}","token":"${token}","solvedAt":1,
      "log":{"moves":"${moves}","times":[${times}],"display":"numbers","input":"hover"}}]}`,
  };
  await page.addInitScript((items) => Object.assign(localStorage, items), saved);
  await page.waitForTimeout(1100);
  await page.goto('/#/scores?size=3x3&input=hover');
  await expect(rows(page)).toHaveText([/AdaYou/]);
});

test('Scores filters and pages, keeps your row in sight, and opens replays', async ({ page, api }) => {
  const first = await rival(api, 'Speedy', { display: 'picture', input: 'hover' });
  await Promise.all(Array.from({ length: 26 }, (_, index) => rival(api, `Rival ${index}`, { ms: 3000 })));
  const last = await rival(api, 'Ada', { ms: 6000 });
  await page.goto('/#/profile');
  await page.getByLabel('Code from your other device').fill((await api(last.token).createDeviceCode()).code);
  await buttonOf(page, 'Use the code').click();
  await expect(nameField(page)).toHaveValue('Ada');

  await page.goto('/#/scores?size=3x3');
  await expect(rows(page)).toHaveCount(26);
  await expect(rows(page).last()).toHaveText(/^28AdaYou/);
  await page.getByText('Tiles and controls').click();
  await expectAccessible(page);
  await buttonOf(page, 'Next').click();
  await expect(rows(page)).toHaveCount(3);
  await page.getByLabel('Picture').check();
  await expect(rows(page)).toHaveText([/^1Speedy/]);
  await page.getByLabel('Terminal').check();
  await expect(page.getByText('No scores here yet')).toBeVisible();
  await page.getByLabel('Hover').check();

  await rows(page).getByRole('link').click();
  await expect(page).toHaveURL(new RegExp(`attempt\\?id=${first.id}`));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Speedy');
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');
  await buttonOf(page, 'To the beginning').click();
  await expectBoard(page, first.board);
  await expectAccessible(page);

  await api(first.token).erase();
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('removed');
});

test('the daily board ranks once, and gives a streak and a text to share', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/#/daily');
  await buttonOf(page, 'Play today’s board').click();
  const board = await boardOf(page).getAttribute('data-board');
  await page.getByRole('link', { name: 'Daily' }).click();
  await page.getByRole('link', { name: 'Carry on with it' }).click();
  await expectBoard(page, board);
  const moves = await solveBoard(page);
  await acceptName(page, 'Ada');
  await expect(nameField(page)).toHaveCount(0);
  await page.getByRole('link', { name: 'See today’s table' }).click();

  await expect(statOf(page, 'Streak')).toHaveText('1 day');
  await expect(rows(page)).toHaveText([/^1AdaYou/]);
  await expect(rows(page).getByRole('link')).toHaveCount(0);
  await expectAccessible(page);
  await buttonOf(page, 'Copy my result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^Shuffle daily [\\d-]+\n🧩 ${moves.length} moves in .*\n🔥 1-day streak\nhttp.*#/daily$`),
  );
  await buttonOf(page, 'Play it again for practice').click();
  await expectBoard(page, board);
  await expect(page.locator('.standing')).toContainText('Practice game');
});

test('a player renames, signs another device in, and erases everything', async ({ page, api }) => {
  await page.goto('/#/profile');
  await acceptName(page, 'Ada');
  await buttonOf(page, 'Get a code').click();
  const other = api((await api().redeemDeviceCode(await page.locator('.device-code b').textContent())).token);
  await expectAccessible(page);
  await other.rename('Countess');
  await page.reload();
  await expect(nameField(page)).toHaveValue('Countess');

  await buttonOf(page, 'Erase everything').click();
  await buttonOf(page, 'Yes, erase').click();
  await expect(page.locator('.toast')).toContainText('erased');
  await expect(other.me()).rejects.toMatchObject({ code: 'unauthorized' });
});

test('a device whose player was erased elsewhere plays ranked as a new one', async ({ page }) => {
  const gone = '{"version":1,"data":{"id":"gone","name":"Ada","token":"gone"}}';
  await page.addInitScript((saved) => localStorage.setItem('shuffle.player', saved), gone);
  await startRanked(page);
  expect(await page.evaluate(() => localStorage.getItem('shuffle.player'))).toContain('"name":null');
});

test.describe('at a school', () => {
  test.use({ serverArgs: ['--generated-names'] });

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
