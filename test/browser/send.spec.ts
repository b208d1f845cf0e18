import sharp from 'sharp';
import { createClient } from '../../src/api/index.ts';
import { readCode } from '../../src/game/sent/code.ts';
import { card } from '../support/picture-files.ts';
import { solvingLog } from '../support/ranked.ts';
import { startServer } from '../support/serve.ts';
import { startStaticHost } from '../support/static-host.ts';
import { offerFile, openGallery, referenceOf, usePhoto } from './picture-support.ts';
import { linkOf } from './send-support.ts';
import {
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  openBoard,
  positionOf,
  pressMoves,
  setHidden,
  solveBoard,
  spoken,
  startGame,
  statOf,
  test,
} from './support.ts';

const START = '1 2 3/0 5 6/4 7 8';
const GREETING = '<img src=x> Happy birthday!';
const rivals = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');

test.use({ viewport: { width: 320, height: 568 } });

test('a win is sent, played through a reload, compared, replayed and answered', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openBoard(page, START);
  await pressMoves(page, 'UL2');
  await buttonOf(page, 'Share').click();
  await page.getByLabel('Your name').fill('<b>Oma</b>');
  await page.getByLabel('Secret greeting').fill(GREETING);
  await buttonOf(page, 'QR code').click();
  await expect(page.getByRole('img', { name: /^QR code/ }).locator('path')).toBeInViewport({ ratio: 1 });
  await buttonOf(page, 'Copy link').click();
  const link = await linkOf(page);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expectAccessible(page);

  await openBoard(page, '1 2/0 3');
  await page.goto(link.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(`${link}&show=replays`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Oma</b> sent you a puzzle');
  await expect(page.getByText('Can you beat 3 moves')).toBeVisible();
  await expect(page.locator('[data-board], [data-tile], :text("birthday")')).toHaveCount(0);

  await page.goto(link);
  await buttonOf(page, 'Start').click();
  await expectBoard(page, START);
  await pressMoves(page, 'LRU');
  await page.reload();
  await expect(statOf(page, 'Moves')).toHaveText('3');
  const place = await boardOf(page).boundingBox();
  await pressMoves(page, 'L2');
  await expect(spoken(page)).toContainText(GREETING);
  await expect(page.getByRole('blockquote')).toHaveText(GREETING);
  await expect(rivals(page)).toHaveText([/^You.*5 moves$/, /^<b>Oma<\/b>.*3 moves$/]);
  await expect(buttonOf(page, 'Send mine back')).toBeInViewport({ ratio: 1 });
  expect(await boardOf(page).boundingBox()).toEqual(place);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Watch both' }).click();
  await expect(page.locator(`[data-board="${START}"]`)).toHaveCount(2);
  await buttonOf(page, 'To the end').click();
  await expect(page.locator('[data-board="1 2 3/4 5 6/7 8 0"]')).toHaveCount(2);
  await page.goBack();

  await buttonOf(page, 'Send mine back').click();
  await page.getByLabel('Your name').fill('Mia');
  await page.getByLabel('Message').fill('Thanks');
  await page.goto(await linkOf(page));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mia solved your puzzle!');
  await expect(page.getByRole('blockquote')).toHaveText('Thanks');
  await expect(rivals(page)).toHaveText([/^<b>Oma<\/b>.*3 moves$/, /^Mia.*5 moves$/]);

  await page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
  await expectBoard(page, '1 2/0 3');
});

test('a static host sends the gallery’s picture, whose game two tabs share, but no photo', async ({
  page,
  context,
}) => {
  const host = await startStaticHost();
  const asked = [];
  context.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  await page.goto(host.url);
  await openGallery(page);
  await buttonOf(page, 'Owl by moonlight').click();
  await openGallery(page);
  await buttonOf(page, 'Share').click();
  await page.getByRole('combobox', { name: 'Board size' }).selectOption('3×3');
  await page.getByRole('combobox', { name: 'How mixed' }).selectOption('Easy');
  const link = await linkOf(page);

  const other = await context.newPage();
  await other.goto(link);
  await buttonOf(other, 'Start').click();
  await expect(referenceOf(other)).toHaveAccessibleName(/Owl by moonlight/);
  expect((await positionOf(other)).width).toBe(3);
  await buttonOf(other, 'Hint').click();
  await expect(other.locator('.hint-lines')).toBeVisible();
  await setHidden(other, true);
  await other.clock.setFixedTime(Date.now() + 3_600_000);
  await setHidden(other, false);
  await buttonOf(other, 'Carry on').click();
  await expect(statOf(other, 'Time')).toHaveText(/^0:/);
  await other.close();

  await page.goto(link);
  const second = await context.newPage();
  await second.goto(link);
  await expect(boardOf(second)).toBeVisible();
  await solveBoard(page);
  await expect(rivals(second)).toHaveText([/^You.*With hints$/]);

  // The sender had no result, so the answer lets them play too.
  await buttonOf(page, 'Send mine back').click();
  await page.goto(await linkOf(page));
  await page.getByRole('link', { name: 'Play it too' }).click();
  await expect(page.getByRole('region', { name: /^Your puzzle was solved!/ })).toBeVisible();
  await buttonOf(page, 'Start').click();
  await solveBoard(page);
  await expect(rivals(page)).toHaveText([/^You/, /^Your friend.*With hints$/]);

  await page.goto(host.url);
  await openGallery(page);
  await offerFile(page, 'card.png', await card().png().toBuffer());
  await usePhoto(page);
  await openGallery(page);
  await buttonOf(page, 'Share').click();
  await expect(page.getByRole('alert')).toContainText('no server');
  await buttonOf(page, 'Send numbers instead').click();
  expect(await linkOf(page)).toContain(`${host.url}#/puzzle?p=1`);
  expect(asked).toEqual([]);
  await host.stop();
});

test('on the smallest phone a win shows its headline, next steps and record holders, and the board keeps still', async ({
  page,
  server,
}) => {
  const rival = createClient({
    server: server.url,
    fetch,
    token: (await createClient({ server: server.url, fetch }).createPlayer('Ada')).token,
  });
  const { id, board } = await rival.start({ size: '3x3' });
  const dealt = Date.now();
  await openBoard(page, '1 2 3/4 5 6/7 8 0');
  await startGame(page);
  const place = await boardOf(page).boundingBox();
  await solveBoard(page);
  await rival.finish(id, solvingLog(board, { ms: Date.now() - dealt }));
  await page.reload();
  const tabs = await page.getByRole('navigation').boundingBox();
  for (const part of [page.locator('.outcome .badge:visible'), buttonOf(page, 'Start'), buttonOf(page, 'Share')]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(tabs.y);
  }
  expect(await boardOf(page).boundingBox()).toEqual(place);
});

test('with uploads switched off the page says so, offers no photo, and still sends a picture', async ({ page }) => {
  const server = await startServer(['--no-photo-uploads']);
  await page.goto(`${server.url}/#/puzzle`);
  await expect(page.getByText('switched off')).toBeVisible();
  await expect(buttonOf(page, 'Use your own photo')).toBeHidden();
  await buttonOf(page, 'Owl by moonlight').click();
  const link = await linkOf(page);
  expect(readCode(link.split('?p=')[1]).puzzle.picture.id).toBe('night-owl');

  const html = await (await fetch(link)).text();
  const image = await fetch(/"og:image" content="(.*?)"/.exec(html)[1]);
  expect(html).toContain('"og:title" content="A puzzle for you"');
  expect(await sharp(await image.arrayBuffer()).metadata()).toMatchObject({ width: 1200, height: 630 });
  await server.stop();
});
