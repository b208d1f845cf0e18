import { createClient } from '../../src/api/index.ts';
import { nearWay } from '../../src/coach/index.ts';
import { readCode } from '../../src/game/sent/code.ts';
import { isSolved } from '../../src/puzzle/index.ts';
import { card } from '../support/picture-files.ts';
import { startServer } from '../support/serve.ts';
import { madeSolves } from '../support/speed-history.ts';
import { offerFile, openGallery, radioOf } from './picture-support.ts';
import { addPlayer, anotherBrowser, faceOf, reloadedBy, removePlayer, renameTo, rosterOf } from './players-support.ts';
import { linkOf } from './send-support.ts';
import { importFile, rowsOf } from './speed-support.ts';
import { buttonOf, expect, expectAccessible, positionOf, pressMoves, test, tokenOf } from './support.ts';

test.use({ viewport: { width: 320, height: 640 } });

const solvedOf = (page) => page.getByRole('img', { name: /, solved$/ });

async function solvePicture(page, picture) {
  await page.evaluate((id) => (location.hash = `#/album?picture=${id}`), picture);
  await expect(buttonOf(page, 'Hint')).toBeVisible();
  await expect.poll(async () => isSolved(await positionOf(page))).toBe(false);
  await pressMoves(page, nearWay(await positionOf(page), 20), 0);
  await expect.poll(() => page.evaluate('JSON.stringify(localStorage)')).toContain(`\\"${picture}\\":1`);
  await page.evaluate(() => (location.hash = '#/album'));
}

let visits = 0;

/** A fresh page. Showing the link takes a sync, so the copy is then whole. */
async function deviceLink(page) {
  await page.goto(`/?visit=${++visits}#/devices`);
  await expect(page.getByText('The server keeps an encrypted copy')).toBeVisible();
  await page.waitForLoadState('networkidle');
  return linkOf(page);
}

async function accept(page, link) {
  await page.goto(link);
  await reloadedBy(page, () => page.getByRole('button', { name: /^Add/ }).click());
}

/** As Safari does after a week: the cookies stay. */
async function eraseStorage(page) {
  await page.goto('/icon.svg');
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
}

test('an erased browser gets its players back by itself, but not one who was removed', async ({ page, context }) => {
  await page.goto('/');
  await renameTo(page, 'Mia');
  await solvePicture(page, 'jungle-tiger');
  await expect.poll(() => context.cookies()).toMatchObject([{ httpOnly: true, path: '/api/v1/copy/browser' }]);
  for (const name of ['Tom', 'Eve']) {
    await addPlayer(page, name);
    await deviceLink(page);
  }
  await context.route('**/leave', (route) => route.abort());
  await removePlayer(page);
  await context.unroute('**/leave');
  await expect.poll(async () => (await context.cookies()).length).toBe(2);

  await eraseStorage(page);
  await page.goto('/#/album');
  await expect(faceOf(page)).toHaveAccessibleName(/Mia|Tom/);
  await expect(async () => {
    await page.reload();
    await faceOf(page).click();
    expect((await rosterOf(page).allTextContents()).sort()).toEqual(['Mia', 'Tom']);
  }).toPass();
  await buttonOf(page, 'Mia').click();
  await expect(solvedOf(page)).toHaveCount(1);
});

test('two browsers play apart and meet again, until one is dropped', async ({ page, context, browser, baseURL }) => {
  await page.goto('/#/profile');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Swift Mia');
  await buttonOf(page, 'Use this name').click();
  await expect(faceOf(page)).toHaveAccessibleName(/Swift Mia/);
  await solvePicture(page, 'jungle-tiger');
  const link = await deviceLink(page);
  await expectAccessible(page);
  const other = await anotherBrowser(browser, baseURL);
  await accept(other, link);
  expect(other.url()).not.toContain('add=');
  await other.goto('/#/album');
  await expect(solvedOf(other)).toHaveCount(1);

  const both = [context, other.context()];
  for (const each of both) await each.route('**/api/**', (route) => route.abort());
  await solvePicture(page, 'dragon-castle');
  await renameTo(other, 'Mimi');
  for (const each of both) await each.unroute('**/api/**');
  await expect(async () => {
    for (const each of [page, other]) await each.evaluate(() => dispatchEvent(new Event('online')));
    await expect(solvedOf(other)).toHaveCount(2, { timeout: 1000 });
    await expect(faceOf(page)).toHaveAccessibleName(/Mimi/, { timeout: 1000 });
  }).toPass();
  const lost = createClient({ server: baseURL, fetch, token: await tokenOf(other) });
  await expect.poll(async () => (await lost.me()).name).toBe('Mimi');

  await deviceLink(page);
  await buttonOf(page, 'Drop').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Drop' }).click();
  await expect(buttonOf(page, 'Drop')).toHaveCount(0);
  await expect.poll(() => lost.me().catch(({ code }) => code)).toBe('unauthorized');
  expect((await createClient({ server: baseURL, fetch, token: await tokenOf(page) }).me()).name).toBe('Mimi');
  await other.goto('/#/devices');
  await expect(other.getByText('This device was dropped.')).toBeVisible();
  await other.goto(link);
  await expect(other.getByText('This link opens no player.')).toBeVisible();

  const fresh = await linkOf(page);
  await accept(other, fresh);
  await removePlayer(page);
  await other.goto('/#/devices');
  await expect(other.getByText('copy was erased from the server')).toBeVisible();
  await page.goto(fresh);
  await expect(page.getByText('This link opens no player.')).toBeVisible();
  await other.context().close();
});

test('a photo is copied only after a yes, and deleting it offline later withdraws it everywhere', async ({
  page,
  context,
  browser,
  baseURL,
  request,
}) => {
  await page.goto('/#/puzzle');
  await offerFile(page, 'cake.jpg', await card(300, 300).jpeg().toBuffer());
  await buttonOf(page, 'Use this photo').click();
  await buttonOf(page, 'Yes, send my photo').click();
  const { id } = readCode((await linkOf(page)).split('?p=')[1]).puzzle.picture;
  const other = await anotherBrowser(browser, baseURL);
  await accept(other, await deviceLink(page));
  const expectPhotos = (count) =>
    expect(async () => {
      await deviceLink(other);
      await other.goto('/#/puzzle');
      await expect(other.locator('.sent-list li img')).toHaveCount(count, { timeout: 2000 });
    }).toPass();
  await expectPhotos(0);
  await expect(other.locator('.sent-list li')).toHaveCount(1);
  await page.getByLabel('Also copy own photos').check();
  await expectPhotos(1);

  await page.goto('/');
  await openGallery(page);
  await radioOf(page, 'My photos').check();
  await context.route('**/api/**', (route) => route.abort());
  await buttonOf(page, 'Delete: Your photo 1').click();
  await buttonOf(page, 'Delete').click();
  await expect(buttonOf(page, 'Your photo 1')).toHaveCount(0);
  await context.unroute('**/api/**');
  await deviceLink(page);
  await expect.poll(async () => (await request.get(`/api/v1/photos/${id}`)).status()).toBe(410);
  await deviceLink(other);
  await other.goto('/#/puzzle');
  await expect(buttonOf(other, 'Your photo 1')).toHaveCount(0);
  await other.context().close();
});

test('Speed’s sessions travel in the copy, and a merge here meets a note there', async ({ page, browser, baseURL }) => {
  const solves = madeSolves(3).map((solve, index) => ({ ...solve, session: index > 0 ? 'late' : undefined }));
  const sessions = [{ id: 'late', at: 1, name: 'Late' }];
  const sessionsOf = (tab) => tab.getByRole('combobox', { name: 'Session', exact: true });
  const meet = (tab, check) =>
    expect(async () => {
      await deviceLink(tab);
      await tab.goto('/#/speed');
      await check({ timeout: 2000 });
    }).toPass();
  await page.goto('/#/speed');
  await importFile(page, JSON.stringify({ format: 'shuffle-speed-history', version: 2, sessions, solves }));
  await deviceLink(page);
  await page.getByLabel('Also copy Speed history').check();
  const other = await anotherBrowser(browser, baseURL);
  await accept(other, await deviceLink(page));
  await meet(other, (soon) => expect(sessionsOf(other).getByRole('option')).toHaveText(['Late', 'Session 1'], soon));
  await buttonOf(other, 'Solve 1').click();
  await other.getByLabel('Note').fill('there');
  await other.keyboard.press('Escape');
  await expect(rowsOf(other)).toContainText(['there']);

  await page.goto('/#/speed');
  await buttonOf(page, 'Edit session').click();
  await buttonOf(page, 'Merge').click();
  await buttonOf(page, 'Merge').last().click();
  await expect(rowsOf(page)).toHaveCount(3);
  await deviceLink(page);
  for (const tab of [other, page]) {
    await meet(tab, (soon) => expect(rowsOf(tab)).toHaveText([/^3/, /^2/, /^1there/], soon));
    await expect(sessionsOf(tab).getByRole('option')).toHaveText(['Session 1']);
  }
  await other.context().close();
});

test('where no copy is kept, the first win says once how to keep it', async ({ page }) => {
  const server = await startServer(['--no-copies']);
  try {
    await page.goto(`${server.url}/#/devices`);
    await expect(page.getByText('This server keeps no copies.')).toBeVisible();
    await solvePicture(page, 'jungle-tiger');
    await expect(page.locator('.toast')).toContainText('Installing the app, or saving a backup');
    await page.reload();
    await solvePicture(page, 'dragon-castle');
    await expect(solvedOf(page)).toHaveCount(2);
    await expect(page.locator('.toast')).toHaveCount(0);
    expect(await page.context().cookies()).toEqual([]);
  } finally {
    await server.stop();
  }
});
