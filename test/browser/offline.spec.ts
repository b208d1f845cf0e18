import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { startStaticHost } from '../support/static-host.ts';
import { boardPicture, chooseMode, referenceOf } from './picture-support.ts';
import {
  test as base,
  boardOf,
  buttonOf,
  expect,
  expectBoard,
  openFromMore,
  solveBoard,
  startGame,
  statOf,
  wander,
} from './support.ts';

const test = base.extend({
  host: async ({ page }, use) => {
    const host = await startStaticHost({ copy: true });
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(host);
    await host.stop();
  },
});

test.use({ serviceWorkers: 'allow' });

const openTab = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click();

test('after one visit to a sub-path, everything but ranking works with the host gone', async ({ page, host }) => {
  await host.stop();
  await page.goto(`${host.url}?board=1 2 3/4 5 6/0 7 8`);
  await expectBoard(page, '1 2 3/4 5 6/0 7 8');

  await chooseMode(page, 'Picture');
  await expect(referenceOf(page)).toBeVisible();
  await expect(boardOf(page)).toHaveAttribute('style', /blob:/);
  expect((await sharp(await boardPicture(page)).stats()).entropy).toBeGreaterThan(4);
  await buttonOf(page, 'Start').click();
  await expect(page.getByText('It counts for your own bests')).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.locator('.hint-lines')).toContainText('piece');
  await solveBoard(page);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('main')).toContainText(/fewest/i);

  await page.goto(`${host.url}#/solve?board=7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12`);
  await expect(page.locator('.solve-summary')).toContainText('There is no shorter way', { timeout: 150_000 });
  await openTab(page, 'Journey');
  await page.getByRole('link', { name: 'Meadow 4' }).click();
  await buttonOf(page, 'Hint').click();
  await expect(page.getByText('Begin with the bright tile.')).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'One slide' }).click();
  await expect(buttonOf(page, 'Let’s go')).toBeVisible();
  await openFromMore(page, 'Speed');
  await expect(buttonOf(page, 'Scramble')).toBeVisible();
  await expect(page.getByRole('link', { name: /Scores/ })).toHaveCount(0);
});

test('an update waits for the tab to close, and the game goes on in it', async ({ page, context, host }) => {
  await startGame(page);
  await wander(page, 3);
  const edit = (name, from, to) =>
    writeFileSync(join(host.folder, name), readFileSync(join(host.folder, name), 'utf8').replace(from, to));
  edit('index.html', '<html', '<html data-release="next"');
  edit('sw.js', /(index\.html",revision:")\w+/, '$1next');

  await page.evaluate(async () => {
    window.undisturbed = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await openFromMore(page, 'Speed');
  await expect(buttonOf(page, 'Scramble')).toBeVisible();
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);
  await page.close();

  await expect(async () => {
    const next = await context.newPage();
    try {
      await next.goto(host.url);
      expect(await next.locator('html').getAttribute('data-release')).toBe('next');
      await expect(statOf(next, 'Moves')).toHaveText('3');
    } finally {
      await next.close();
    }
  }).toPass({ intervals: [1000] });
});

test('the manifest passes Chromium’s check, and its icons are the sizes that it states', async ({ page, host }) => {
  const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, start_url: start } = JSON.parse(data);
  expect(new URL(start, host.url).href).toBe(host.url);
  expect(icons.map(({ sizes, purpose }) => `${sizes} ${purpose}`)).toEqual(
    expect.arrayContaining(['192x192 any', '512x512 any', '512x512 maskable']),
  );
  for (const { src, sizes } of icons) {
    const { width, height } = await sharp(join(host.folder, src)).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
});
