import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { RIDDLES } from '../../src/riddles/index.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { card } from '../support/picture-files.ts';
import { startStaticHost } from '../support/static-host.ts';
import { offerFile } from './picture-support.ts';
import {
  test as base,
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  pressMoves,
  solveBoard,
  spoken,
  tileOf,
} from './support.ts';

const test = base.extend({
  /** Opens another site's page that holds this HTML, and gives its frame. */
  host: async ({ page }, use) => {
    let html = '';
    const listening = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
    const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end(listening + html));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    await use(async (content) => {
      html = `${content}<div style="height:200vh"></div>`;
      await page.goto(`http://localhost:${site.address().port}/`);
      return page.frameLocator('iframe');
    });
    site.close().closeAllConnections();
  },
});

const framed = (url, more = '') => `<iframe src="${url}" width="240" height="240" ${more}></iframe>`;

test('another site frames a puzzle, which fits, keeps nothing and tells of its win', async ({
  page,
  host,
  baseURL,
  context,
}) => {
  const url = `${baseURL}/embed.html?board=1+2+3/4+0+5&picture=busy-bee&lang=de`;
  for (const sandbox of ['sandbox="allow-scripts"', '']) {
    const frame = await host(framed(url, sandbox));
    await expect(frame.getByRole('button', { name: 'Bild zeigen' })).toBeInViewport({ ratio: 1 });
    await expect(boardOf(frame)).toBeInViewport({ ratio: 1 });
    await tileOf(frame, 5).click();
    await expect.poll(() => page.evaluate('heard')).toEqual([{ type: 'shuffle:won', moves: 1, timeMs: 0 }]);
  }
  const kept = async () => [
    localStorage.length,
    sessionStorage.length,
    await indexedDB.databases(),
    await navigator.serviceWorker.getRegistrations(),
  ];
  expect(await page.frames()[1].evaluate(kept)).toEqual([0, 0, [], []]);
  expect(await context.cookies()).toEqual([]);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
});

test('no other page may be framed', async ({ request }) => {
  for (const path of ['/', '/index.html?embed.html', '/embed.html/', '/embedded/file.txt', '/embed.html?size=4x4']) {
    const headers = (await request.get(path)).headers();
    const guards = [headers['x-frame-options'], /frame-ancestors 'self'/.test(headers['content-security-policy'])];
    expect(guards, path).toEqual(path.startsWith('/embed.html?') ? [undefined, false] : ['SAMEORIGIN', true]);
  }
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a frame that it answers is allowed or refused just the same', async ({ page, host, baseURL, context }) => {
    // The same site as the host's page, which then shares the worker.
    const site = baseURL.replace('127.0.0.1', 'localhost');
    await page.goto(site);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
    await host(framed(site));
    await refusal;
    const answer = context.waitForEvent('response', (response) => response.url().includes('embed.html?size'));
    await expect(boardOf(await host(framed(`${site}/embed.html?size=2x2`)))).toBeVisible();
    expect((await answer).fromServiceWorker()).toBe(true);
  });
});

test('it plays under a sub-path of a static host', async ({ host }) => {
  const files = await startStaticHost();
  const frame = await host(framed(`${files.url}embed.html?size=4x3&picture=busy-bee&lang=fr`));
  await expect(frame.getByRole('button', { name: 'Voir l’image' })).toBeVisible();
  await files.stop();
});

test('a riddle is played by keyboard, and a wrong address says what is wrong', async ({ page }) => {
  await page.goto(`/embed.html?riddle=${encodeURIComponent('A 0 ./# . . > . . A/. . .')}`);
  await expectAccessible(page);
  await pressMoves(page, ['R', 'U']);
  await expect(spoken(page)).toContainText('A rock never moves.');
  await buttonOf(page, 'Undo').click();
  await expect(boardOf(page)).toHaveAttribute('data-riddle', 'A 0 ./# . . > . . A/. . .');
  await page.goto(`/embed.html?riddle=${RIDDLES[0].id}`);
  await expect(boardOf(page)).toHaveAttribute('data-riddle', RIDDLES[0].text);
  for (const [query, message] of [
    ['size=99x1', /“size”.*from 2 to 20/],
    ['board=2+1/3+0', /“board”.*unsolvable/],
    ['size=99x1&lang=de', /„size“.*Seite/],
    ['board=1+2/3+0', /already solved/],
    ['board=1+2/0+3&size=3x3', /“size”/],
    ['picture=../icon', /“picture”/],
    ['picture=nothing', /“picture”/],
    ['riddle=<b>A', /“riddle”/],
  ]) {
    await page.goto(`/embed.html?${query}`);
    await expect(page.getByRole('alert')).toHaveText(message);
  }
});

test('Share gives a snippet that works, and a file that plays a photo with no network', async ({
  page,
  host,
  context,
}, { outputDir }) => {
  const [name, greeting] = ['<i>Oma', '</script><!-- $& "Glückwunsch" 🎂'];
  await page.goto('/#/puzzle');
  const posts = [];
  context.on(
    'request',
    (request) => request.method() !== 'GET' && /photos/.test(request.url()) && posts.push(request.url()),
  );
  await offerFile(page, 'cake.jpg', await card(900, 600).jpeg().toBuffer());
  await buttonOf(page, 'Use this photo').click();
  await page.getByRole('radio', { name: 'File' }).click();
  await page.getByLabel('Board size').selectOption('3×3');
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Secret greeting').fill(greeting);
  await expect(buttonOf(page, 'Save the file')).toHaveAttribute('aria-busy', 'false');
  const [download] = await Promise.all([page.waitForEvent('download'), buttonOf(page, 'Save the file').click()]);
  await download.saveAs(`${outputDir}/puzzle.html`);

  await page.getByRole('radio', { name: 'Web page' }).click();
  const previewed = await boardOf(page.frameLocator('iframe')).getAttribute('data-board');
  const snippet = await page.getByLabel('Code to paste').inputValue();
  await expect(boardOf(await host(snippet))).toHaveAttribute('data-board', previewed);
  expect(posts).toEqual([]);

  await context.setOffline(true);
  await page.goto(pathToFileURL(`${outputDir}/puzzle.html`).href);
  await expect(page.getByRole('heading')).toHaveText(`A puzzle from ${name}`);
  await buttonOf(page, 'Show the picture').click();
  await expect(page.locator('img')).toHaveJSProperty('naturalWidth', 1278);
  await buttonOf(page, 'Show the picture').click();
  await expect(page.locator('.greeting')).toHaveCount(0);
  await solveBoard(page);
  await expect(page.locator('.greeting')).toHaveText(greeting);
  await expectAccessible(page);
});

test('each is under 30 KB gzipped, in every language', () => {
  const size = (...names) =>
    names.reduce(
      (sum, name) =>
        sum + gzipSync(readFileSync(new URL(`../../dist/web/${name}`, import.meta.url)), { level: 9 }).length,
      0,
    );
  for (const tag of LANGUAGES) {
    const words = (kind) => (tag === 'en' ? [] : [`embedded/${kind}-${tag}.json`]);
    expect(size('embedded/file.txt', ...words('board')), tag).toBeLessThan(30_000);
    for (const kind of ['board', 'riddle'])
      expect(size('embed.html', 'embedded/start.js', `embedded/${kind}.js`, ...words(kind)), tag).toBeLessThan(30_000);
  }
});
