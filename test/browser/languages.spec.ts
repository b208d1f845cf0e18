import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPart } from '../../scripts/words/sources.ts';
import { startStaticHost } from '../support/static-host.ts';
import { addPlayer } from './players-support.ts';
import { buttonOf, expect, expectAccessible, expectBoard, openBoard, test } from './support.ts';

async function chooseLanguage(page, from, name) {
  await buttonOf(page, readPart(from, 'app').settings).click();
  await page.locator('.language-choice').click();
  await buttonOf(page, name).click();
}

const expectLanguage = (page, tag) => expect(buttonOf(page, readPart(tag, 'play').start)).toBeVisible();

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('German comes beside the main script, with no English before it and no other language', async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(...(/words-\w+\/(.*)/.exec(request.url())?.slice(1) ?? [])));
    await page.route(
      '**/assets/index-*.js',
      async (route) => {
        await expect.poll(() => fetched).toEqual(['de.first.json']);
        await route.continue();
      },
      { times: 1 },
    );
    await page.addInitScript(() => {
      window.shown = '';
      const note = () => (window.shown += document.getElementById('app')?.textContent);
      new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await page.goto('/', { waitUntil: 'networkidle' });
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    expect(fetched).toEqual(['de.first.json']);

    await page.evaluate(() => (location.hash = '#/solve'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(readPart('de', 'solve-view').editor.title);
    expect(await page.title()).toContain(readPart('de', 'app').views.solve);
    expect(fetched).toEqual(['de.first.json', 'de.rest.json']);
    const shown = await page.evaluate(() => window.shown);
    expect(shown).toContain(readPart('de', 'play').standing.free);
    expect(shown).not.toContain(readPart('en', 'play').standing.free);
    expect(shown).not.toContain(readPart('en', 'solve-view').editor.title);

    await page.goto('/?board=٣ ١/٢ ٠');
    await expectBoard(page, '3 1/2 0');
    // An Arabic keyboard has alef where H is.
    await page.locator('body').dispatchEvent('keydown', { key: 'ا', code: 'KeyH' });
    await expect(page.locator('.hint-lines')).toBeVisible();
    await page.goto('/?board=,');
    await expect(page.getByRole('main')).toContainText(readPart('de', 'faults')['empty-board']);
  });
});

test('each player has a language of their own, and choosing it keeps the game', async ({ page }) => {
  await page.goto('/');
  await addPlayer(page, 'Bo');
  await openBoard(page, '1 2 3/4 5 6/0 7 8');
  await page.keyboard.press('ArrowLeft');
  await page.route('**/ar.rest.json', (route) => route.abort(), { times: 1 });
  await chooseLanguage(page, 'en', 'العربية');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be loaded');
  await expectAccessible(page);
  await buttonOf(page, 'العربية').click();
  await expectLanguage(page, 'ar');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expectBoard(page, '1 2 3/4 5 6/7 0 8');

  for (const [place, language] of ['en', 'ar'].entries()) {
    await page.locator('.header button:has(img)').click();
    await page.locator('.player-list button:has(img)').nth(place).click();
    await expectLanguage(page, language);
  }
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow', locale: 'fr' });

  const keptWords = (page) =>
    page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept
        .flat()
        .flatMap(({ url }) => /words-.*/.exec(url)?.[0] ?? [])
        .sort();
    });
  const filesOf = (folder, tags) =>
    tags.flatMap((tag) => [`${folder}/${tag}.first.json`, `${folder}/${tag}.rest.json`]);

  /** The next release has its words in another folder. */
  function release(site, old) {
    const assets = join(site, 'assets');
    cpSync(join(assets, old), join(assets, 'words-next'), { recursive: true });
    rmSync(join(assets, old), { recursive: true });
    const early = readdirSync(assets).find(
      (name) => name.endsWith('.js') && readFileSync(join(assets, name), 'utf8').includes(old),
    );
    for (const file of ['sw.js', 'assets/words-next/keep.js', `assets/${early}`]) {
      const text = readFileSync(join(site, file), 'utf8').replaceAll(old, 'words-next');
      writeFileSync(join(site, file), text.replace(`${early}",revision:null`, `${early}",revision:"next"`));
    }
  }

  test('only the languages in use are kept, and they work offline after an update', async ({ page, context }) => {
    const host = await startStaticHost({ copy: true });
    try {
      const folder = readdirSync(join(host.folder, 'assets')).find((name) => name.startsWith('words-'));
      await page.goto(host.url);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect.poll(() => keptWords(page)).toEqual(filesOf(folder, ['fr']));
      await chooseLanguage(page, 'fr', 'Deutsch');
      await expectLanguage(page, 'de');

      release(host.folder, folder);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect
        .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
        .toBe('installed');
    } finally {
      await host.stop();
    }
    await page.close();

    await expect(async () => {
      const next = await context.newPage();
      try {
        await next.goto(`${host.url}?to=puzzle#/solve`);
        expect(await keptWords(next)).toEqual(filesOf('words-next', ['de', 'fr']));
        await expect(next.getByRole('heading', { level: 1 })).toHaveText(readPart('de', 'solve-view').editor.title);
      } finally {
        await next.close();
      }
    }).toPass({ intervals: [1000] });
  });
});
