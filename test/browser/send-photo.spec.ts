import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { launchOptions } from '../../scripts/find-browser.ts';
import { MAX_PHOTOS_PER_PLAYER, PHOTO_DAYS, photosOn } from '../../src/api/friends/index.ts';
import { openLine } from '../../src/api/line.ts';
import { readCode } from '../../src/game/sent/code.ts';
import { buildApp } from '../../src/server/app.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { unseal } from '../../src/web/pictures/sending/seal.ts';
import { card, colourError } from '../support/picture-files.ts';
import { boardPicture, offerFile } from './picture-support.ts';
import { linkOf } from './send-support.ts';
import { test as base, boardOf, buttonOf, expect, expectAccessible, tileOf, tokenOf } from './support.ts';

const SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));
/** The browser is told that this name is the test's own server. Unlike localhost, it is no secure origin. */
const HOST = 'home.test';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  own: async ({}, use, { project, testId }) => {
    const database = await openDatabase(join(project.outputDir, `${testId}.db`));
    const clock = { ahead: 0 };
    const now = () => Date.now() + clock.ahead;
    const app = await buildApp({ database, site: SITE, rateLimit: false, now });
    const url = await app.listen({ port: 0, host: '127.0.0.1' });
    await use({ url, clock, stored: () => database.db.selectFrom('photos').select('data').execute() });
    app.server.closeAllConnections();
    await app.close();
    await database.db.destroy();
  },
  baseURL: ({ own }, use) => use(own.url.replace('127.0.0.1', HOST)),
});

const { args, ...launch } = launchOptions();
test.use({
  launchOptions: { ...launch, args: [...args, `--host-resolver-rules=MAP ${HOST} 127.0.0.1`, '--no-proxy-server'] },
  viewport: { width: 320, height: 568 },
});

const yes = (page) => buttonOf(page, 'Yes, send my photo');
const photoOf = (link) => readCode(link.split('?p=')[1]).puzzle.picture;

async function sendAgain(page) {
  await page.goto('/#/puzzle');
  await buttonOf(page, 'Your photo 1').click();
  await yes(page).click();
}

test('on plain HTTP a photo leaves only after a yes, cropped, bare and encrypted, and can be withdrawn', async ({
  page,
  context,
  own,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  const posts = () => requests.filter((request) => request.method() === 'POST' && request.url().endsWith('/photos'));
  await page.goto('/#/puzzle');
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined']);
  await offerFile(
    page,
    'cake.jpg',
    await card(900, 600)
      .withExif({ IFD0: { Artist: 'Secret Street' } })
      .jpeg()
      .toBuffer(),
  );
  await buttonOf(page, 'Use this photo').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'Your photo' })).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator('[data-link]')).toHaveCount(0);
  expect(posts()).toEqual([]);

  await context.setOffline(true);
  await yes(page).click();
  await expect(page.getByRole('alert')).toContainText('offline');
  await context.setOffline(false);
  await yes(page).click();
  const link = await linkOf(page);
  const { id, key } = photoOf(link);

  const [{ data }, ...others] = await own.stored();
  const stored = Buffer.from(data);
  expect(others).toEqual([]);
  await expect(sharp(stored).metadata()).rejects.toThrow('unsupported image format');
  expect(stored.includes('JFIF')).toBe(false);
  const plain = Buffer.from(unseal({ key, data: stored.toString('base64') }));
  const { width, height, exif } = await sharp(plain).metadata();
  expect([width, exif, plain.includes('Secret')]).toEqual([height, undefined, false]);
  expect(posts().map((post) => post.postDataJSON())).toEqual([{ data: stored.toString('base64') }]);

  await page.keyboard.press('Escape');
  await sendAgain(page);
  expect(photoOf(await linkOf(page)).id).toBe(id);
  await page.keyboard.press('Escape');

  const friend = await (await context.browser().newContext()).newPage();
  await friend.goto(link);
  await buttonOf(friend, 'Start').click();
  await expect(boardOf(friend)).toBeVisible();
  expect(await colourError(await boardPicture(friend))).toBeLessThan(12);

  await expect(page.getByText(`Expires in ${PHOTO_DAYS} days`)).toBeVisible();
  await buttonOf(page, 'Withdraw: Sent photo 1').click();
  await page.context().setOffline(true);
  await buttonOf(page, 'Withdraw').click();
  await expect(page.locator('.sent-list')).toContainText('will be withdrawn');
  await page.context().setOffline(false);
  await expect(page.getByText('Photos you sent')).toBeHidden();
  await friend.reload();
  await expect(friend.getByRole('alert')).toContainText('withdrawn');
  await expect(tileOf(friend, 1)).toHaveText('1');
  await friend.context().close();

  await sendAgain(page);
  const second = await linkOf(page);
  await page.route('**/photos/*', (route) => route.abort());
  await page.goto(second);
  await expect(page.getByRole('alert')).toContainText('not answering');
  await page.unrouteAll();
  own.clock.ahead = PHOTO_DAYS * 86_400_000;
  await buttonOf(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('expired');
  await expect(buttonOf(page, 'Play with numbers')).toBeInViewport({ ratio: 1 });

  const token = await tokenOf(page);
  const client = photosOn(openLine({ server: own.url, fetch, token }));
  for (let count = 0; count < MAX_PHOTOS_PER_PLAYER; count++) await client.upload(btoa(`photo ${count}`));
  await sendAgain(page);
  await expect(page.getByRole('alert')).toContainText(`${MAX_PHOTOS_PER_PLAYER} sent photos`);
  await page.getByRole('link', { name: 'See my sent photos' }).click();
  await page.reload();
  await expect(page.getByRole('button', { name: /^Withdraw/ })).toHaveCount(MAX_PHOTOS_PER_PLAYER);
});
