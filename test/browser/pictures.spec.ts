import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { card, colourError } from '../support/picture-files.ts';
import { startServer } from '../support/serve.ts';
import { startStaticHost } from '../support/static-host.ts';
import {
  boardPicture,
  chooseMode,
  galleryOf,
  numbersOf,
  openGallery,
  radioOf,
  referenceOf,
} from './picture-support.ts';
import {
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  openBoard,
  PHONE,
  pressMoves,
  solveBoard,
  startGame,
  startRankedGame,
  test,
} from './support.ts';

const BUNDLED = JSON.parse(readFileSync('dist/web/pictures/index.json', 'utf8')).pictures;
const titlesIn = (name) => BUNDLED.filter(({ category }) => category === name).map(({ title }) => title);
const NEARLY_SOLVED = '1 2 3 4/5 6 7 8/9 0 10 11';
const titleOf = (page) => referenceOf(page).locator('img').getAttribute('alt');
const cardsOf = (page) => galleryOf(page).getByRole('listitem');

const OURS = { kind: 'catalogue', id: 'ours', title: 'Ours', credit: '', url: './api/v1/pictures/ours/image' };

/** Stores a choice once, so that a reload keeps what the page made of it. */
const storeChoice = (page, data) =>
  page.addInitScript((text) => (localStorage['shuffle.pictures'] ??= text), JSON.stringify({ version: 1, data }));

/** Presses "Change picture" several times, and gives each title in turn, from the one at the start. */
async function changeSeveralTimes(page) {
  const titles = [await titleOf(page)];
  for (let press = 0; press < 3; press++) {
    await buttonOf(page, 'Change picture').click();
    await expect.poll(() => titleOf(page)).not.toBe(titles.at(-1));
    titles.push(await titleOf(page));
  }
  return titles.map((title) => title.split(': ')[1]);
}

test('the first view loads no picture code, and only a HEIC would load its decoder', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto('/');
  await startGame(page);
  expect(requests.filter((url) => /(picture|darkroom|cut|heic).*\.js/.test(url))).toEqual([]);
  await chooseMode(page, 'Picture');
  await expect(referenceOf(page)).toBeVisible();
  expect(requests.some((url) => url.includes('darkroom'))).toBe(true);
  expect(requests.filter((url) => url.includes('heic'))).toEqual([]);
});

test('modes switch in mid-game on a rectangle, last through a reload, and a win completes the picture', async ({
  page,
}) => {
  await openBoard(page, NEARLY_SOLVED);
  await openGallery(page);
  await expect(cardsOf(page).nth(23)).toBeAttached();
  await expectAccessible(page);
  await buttonOf(page, 'Lift-off').click();
  await expect(referenceOf(page)).toHaveAccessibleName(/Lift-off/);
  await expect(numbersOf(page)).toHaveCount(0);
  expect(await sharp(await boardPicture(page)).metadata()).toMatchObject({ width: 1536, height: 1152 });

  await pressMoves(page, 'L');
  await chooseMode(page, 'Numbers and Picture');
  await page.reload();
  await expectBoard(page, '1 2 3 4/5 6 7 8/9 10 0 11');
  await expect(referenceOf(page)).toHaveAccessibleName(/Lift-off/);
  await expect(numbersOf(page)).toHaveCount(11);
  await expectAccessible(page);

  await pressMoves(page, 'L');
  await expect(boardOf(page).locator('.last-piece')).toBeVisible();
  await chooseMode(page, 'Numbers');
  await expect(referenceOf(page)).toBeHidden();
});

test('a ranked game waits for its picture, and records the most helpful mode used', async ({ page }) => {
  await openBoard(page, '1 2 3/4 5 6/7 8 0');
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/(?<!small)\.webp$/, async (route) => {
    await held;
    await route.continue();
  });
  await chooseMode(page, 'Picture');
  const attempt = page
    .waitForRequest(/\/(attempts|players)$/)
    .then(async (request) => [
      (request.postDataJSON().start ?? request.postDataJSON()).display,
      await referenceOf(page).count(),
    ]);
  await buttonOf(page, 'Start').click();
  await expect(buttonOf(page, 'Start')).toHaveAttribute('aria-busy', 'true');
  await expect(numbersOf(page)).toHaveCount(0);
  await expect(page.getByRole('progressbar', { name: 'Loading the picture' })).toBeVisible();
  release();
  expect(await attempt).toEqual(['picture', 1]);
  await expect(page.getByRole('progressbar')).toBeHidden();

  await expect(boardOf(page)).not.toHaveAttribute('data-board', '1 2 3/4 5 6/7 8 0');
  await startRankedGame(page);
  await chooseMode(page, 'Numbers');
  await chooseMode(page, 'Picture');
  const finish = page.waitForRequest('**/finish');
  await solveBoard(page);
  expect((await finish).postDataJSON().display).toBe('numbers');
});

test("under a static host's sub-path no server is asked, and Change picture keeps to its category", async ({
  page,
}) => {
  const host = await startStaticHost();
  const missing = [];
  page.on('response', (response) => response.status() === 404 && missing.push(response.url()));
  await page.goto(host.url);
  await openGallery(page);
  await radioOf(page, 'Make-believe').check();
  const titles = titlesIn('Make-believe');
  await expect(cardsOf(page)).toHaveText(titles);
  await galleryOf(page).getByRole('button', { name: 'Change picture' }).click();
  expect(titles).toEqual(expect.arrayContaining(await changeSeveralTimes(page)));
  expect(missing).toEqual([]);
  await host.stop();
});

test("the operator's pictures appear, and removed ones go, offline too", async ({ page }) => {
  const server = await startServer(['--no-rate-limit']);
  const env = { ...process.env, DATABASE_URL: undefined, SHUFFLE_HOME: server.home };
  const pictures = (...args) =>
    execFileSync(process.execPath, ['dist/cli/main.js', 'pictures', ...args], { env, encoding: 'utf8', stdio: 'pipe' });
  try {
    const file = join(server.home, 'card.png');
    writeFileSync(file, await card().png().toBuffer());
    const [id] = pictures('add', file, '--category', '<i>Ours', '--title', '<b>Card').split('\t');
    await page.goto(server.url);
    await openGallery(page);
    await radioOf(page, '<i>Ours').check();
    await expect(galleryOf(page).locator('[translate=no]')).toHaveText(['<i>Ours', '<b>Card']);
    await buttonOf(page, '<b>Card').click();
    await expect(referenceOf(page)).toHaveAccessibleName(/<b>Card/);
    expect(await colourError(await boardPicture(page))).toBeLessThan(8);
    await buttonOf(page, 'Change picture').click();
    await expect(page.locator('.toast')).toContainText('only picture');

    pictures('remove', id, 'lift-off');
    await buttonOf(page, 'Change picture').click();
    await expect(page.locator('.toast')).toContainText('no pictures in this category');
    await openGallery(page);
    await expect(galleryOf(page)).toContainText('no pictures in this category');
    await radioOf(page, 'Space').check();

    await page.route('**/api/**', (route) =>
      route.request().url().endsWith('/image') ? route.continue() : route.abort(),
    );
    await page.reload();
    await expect(page.locator('.toast')).toContainText('here is another');
    await openGallery(page);
    await expect(cardsOf(page)).toHaveCount(titlesIn('Space').length - 1);
    await expect(buttonOf(page, 'Lift-off')).toBeHidden();
  } finally {
    await server.stop();
  }
});

test('a long category comes a page at a time, and a silent server neither empties nor wipes it', async ({ page }) => {
  const all = Array.from({ length: 70 }, (_, id) => ({
    id: `${id}`,
    title: `Picture ${id}`,
    credit: '',
    url: '/icon.svg',
    thumbnailUrl: '/icon.svg',
  }));
  let down = true;
  await page.route('**/api/v1/pictures?*', (route) => {
    if (down) return route.abort();
    const { offset, limit } = Object.fromEntries(new URL(route.request().url()).searchParams);
    return route.fulfill({ json: { pictures: all.slice(+offset, +offset + +limit), total: all.length } });
  });
  await storeChoice(page, { display: 'numbers', shelf: 'category:Ours' });
  await page.goto('/');
  await openGallery(page);
  await expect(galleryOf(page)).toContainText('could not be loaded');
  down = false;
  await buttonOf(page, 'Try again').click();
  await expect(cardsOf(page)).toHaveCount(60);

  down = true;
  await buttonOf(page, 'Show more').click();
  await expect(galleryOf(page).getByRole('alert')).toContainText('could not be loaded');
  await expect(cardsOf(page)).toHaveCount(60);
  down = false;
  await buttonOf(page, 'Try again').press('Enter');
  await expect(cardsOf(page)).toHaveCount(70);
  await expect(buttonOf(page, 'Picture 60')).toBeFocused();
  await expect(buttonOf(page, 'Show more')).toBeHidden();
});

test('failed requests never swap the picture of a running game, but the next game may take another', async ({
  page,
}) => {
  let failures = 1;
  const body = await card().png().toBuffer();
  await page.route('**/ours/image', (route) => (failures-- > 0 ? route.abort() : route.fulfill({ body })));
  await storeChoice(page, { display: 'picture', shelf: 'all', picture: OURS });
  await openBoard(page, NEARLY_SOLVED);
  await expect(referenceOf(page)).toHaveAccessibleName(/Ours/);

  failures = 2;
  await page.reload();
  await expect(numbersOf(page)).toHaveCount(11);
  await page.locator('.toast').getByRole('button', { name: 'Try again' }).click();
  await expect(referenceOf(page)).toHaveAccessibleName(/Ours/);

  failures = 99;
  await page.reload();
  await expect(numbersOf(page)).toHaveCount(11);
  await page.keyboard.press('n');
  await expect(page.locator('.toast')).toContainText('here is another');
  await expect(referenceOf(page)).not.toHaveAccessibleName(/Ours/);
});

test('a chosen category counts at once before a game, and at the next Start during one', async ({ page }) => {
  const shown = async () => (await titleOf(page)).split(': ')[1];
  const picture = { ...OURS, id: 'night-owl', url: 'pictures/night-owl.webp' };
  await storeChoice(page, { display: 'numbers', shelf: 'all', picture });
  await page.goto('/');
  await openGallery(page);
  await radioOf(page, 'Picture').check();
  await radioOf(page, 'Make-believe').check();
  await buttonOf(page, 'Close').click();
  await expect.poll(async () => titlesIn('Make-believe').includes(await shown())).toBe(true);
  await startGame(page);

  await chooseMode(page, 'Space');
  expect(titlesIn('Make-believe')).toContain(await shown());
  await buttonOf(page, 'Reset').click();
  await startGame(page);
  expect(titlesIn('Space')).toContain(await shown());
});

test("another tab's choice leaves this tab's game alone, even after a reload", async ({ page, context }) => {
  const picture = { ...OURS, id: 'lift-off', url: 'pictures/lift-off.webp' };
  await storeChoice(page, { display: 'picture', shelf: 'all', picture });
  await openBoard(page, NEARLY_SOLVED);
  await expect(referenceOf(page)).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await buttonOf(other, 'Change picture').click();
  await expect(referenceOf(other)).not.toHaveAccessibleName(/Lift-off/);
  await chooseMode(other, 'Numbers');
  await expect.poll(() => page.evaluate(() => localStorage['shuffle.pictures'])).toContain('"numbers"');
  await expect(referenceOf(page)).toHaveAccessibleName(/Lift-off/);
  await page.reload();
  await expect(referenceOf(page)).toHaveAccessibleName(/Lift-off/);
  await expect(numbersOf(page)).toHaveCount(0);
});

test('when no picture loads the tiles show numbers, and choosing Picture tries again', async ({ page }) => {
  await page.route('**/*.webp', (route) => route.abort());
  await page.goto('/');
  await openGallery(page);
  await radioOf(page, 'Picture').click();
  await expect(radioOf(page, 'Numbers')).toBeChecked();
  await expect(numbersOf(page)).toHaveCount(15);
  await expect(galleryOf(page).getByRole('alert')).toContainText('No picture could be loaded');
  await page.unroute('**/*.webp');
  await page.keyboard.press('Escape');
  await chooseMode(page, 'Picture');
  await expect(referenceOf(page)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a version-1 choice opens, and its thumbnail enlarges', async ({ page }) => {
    await page.addInitScript(() =>
      localStorage.setItem(
        'shuffle.pictures',
        '{"version":1,"data":{"display":"both","shelf":"category:Space","picture":{"kind":"catalogue","id":"lift-off","title":"Lift-off","credit":"Noto Emoji","url":"pictures/lift-off.webp"}}}',
      ),
    );
    await page.goto('/');
    expect((await referenceOf(page).boundingBox()).width).toBeLessThan(60);
    await referenceOf(page).tap();
    const enlarged = page.getByRole('dialog', { name: 'Lift-off' });
    await expect(enlarged).toContainText('Noto Emoji');
    expect((await enlarged.locator('img').boundingBox()).width).toBeGreaterThan(300);
    await expectAccessible(page);
    await buttonOf(page, 'Close').tap();
    await openGallery(page);
    await expect(radioOf(page, 'Space')).toBeChecked();
    await expect(buttonOf(page, 'Take a photo')).toBeVisible();
    await expectAccessible(page);
  });
});
