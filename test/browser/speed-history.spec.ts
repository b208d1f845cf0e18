import { readFileSync } from 'node:fs';
import { madeSolve, madeSolves, slidysimFile } from '../support/speed-history.ts';
import { offerBackup, openBackups } from './players-support.ts';
import {
  averageOf,
  beginSolve,
  chooseSize,
  exportedSolves,
  exportFile,
  historyLoaded,
  importFile,
  openSpeed,
  PLAIN,
  rowsOf,
  scramble,
  solveBoard,
  timesOf,
} from './speed-support.ts';
import { buttonOf, expect, spoken, test } from './support.ts';

test.use(PLAIN);

const FIVE = [
  [5243, 179],
  [4176, 140],
  [6138, 165],
  [5462, 160],
  [3752, 134],
].map(([timeMs, moves], index) => madeSolve({ id: `solve-${index}`, at: 1e12 + index, timeMs, moves }));

const journalOf = (page) => page.evaluate(() => JSON.parse(localStorage['shuffle.speed.journal']).data);

/** Writes the database as a release of this version would have, before the view first opens it. */
async function storeDatabase(page, version, { solves, pages }) {
  await page.goto('/');
  await page.evaluate(
    ([version, solves, pages]) =>
      new Promise((resolve) => {
        const request = indexedDB.open('shuffle-speed', version);
        request.onupgradeneeded = () => {
          request.result.createObjectStore('solves', { keyPath: 'id' }).put(solves[0]);
          request.result.createObjectStore('pages', { keyPath: ['discipline', 'number'] }).put(pages[0]);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [version, solves, pages],
  );
}

/** The database, localStorage and export of the release that wrote version 1, with one solve done and one begun. */
const RELEASED = JSON.parse(readFileSync(new URL('../support/speed-version-1.json', import.meta.url), 'utf8'));

test('averages follow imports, DNFs, deleting and undoing', async ({ page }) => {
  await openSpeed(page);
  await importFile(page, FIVE.toReversed());
  await expect(averageOf(page, 'Average of 5')).toHaveText(['4.960', '4.960', '155', '155']);
  await expect(averageOf(page, 'Average of 12')).toHaveText(['–', '–', '–', '–']);
  await beginSolve(page);
  await beginSolve(page);
  await expect(averageOf(page, 'Average of 5')).toHaveText(['5.258', '4.960', '155', '155']);
  await scramble(page);
  await expect(averageOf(page, 'Average of 5')).toHaveText(['DNF', '4.960', 'DNF', '155']);

  await expect(page.locator('.chart-plot .chart-cross')).toHaveAttribute('d', /^(M[^M]+){2}$/);
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Solve 7, Single DNF, Average of 5 DNF');

  await page.getByRole('radio', { name: 'Fastest' }).click();
  await expect(timesOf(page)).toHaveText(['3.752', '4.176', '5.243', '5.462', '6.138', 'DNF', 'DNF']);
  await buttonOf(page, 'Solve 5').click();
  await buttonOf(page, 'Delete').click();
  await expect(averageOf(page, 'Single')).toHaveText(['DNF', '4.176', 'DNF', '140']);
  await expect(page.getByRole('heading', { name: '4×4 history' })).toBeFocused();
  await buttonOf(page, 'Bring back the deleted solve').click();
  await expect(averageOf(page, 'Single')).toHaveText(['DNF', '3.752', 'DNF', '134']);
});

test('a new best is shown and said', async ({ page }) => {
  await openSpeed(page, '2x2');
  await importFile(page, [madeSolve({ id: 'slow', at: 0, timeMs: 9e6, moves: 2, size: '2x2' })]);
  await expect(rowsOf(page)).toHaveCount(1);
  await scramble(page);
  await solveBoard(page);
  await expect(spoken(page)).toContainText(/Solved! .* Best time\.\s?$/);
  await expect(page.getByRole('button', { name: /Last solve .* Best time/ })).toBeVisible();
});

test('export and import keep every solve once, and a bad file changes nothing', async ({ page }) => {
  const other = madeSolve({ id: 'other', at: 0, timeMs: 900, moves: 9, size: '3x3' });
  const solves = [other, ...madeSolves(600)];
  await openSpeed(page);
  await expect(await importFile(page, [...solves.slice(300), solves[300]])).toHaveText(
    'Added 301 solves. 1 was already here.',
  );
  await expect(await importFile(page, [...solves, { ...other, id: 'bad', timeMs: 1 }])).toContainText(
    'Solve 602 in the file is wrong. “timeMs” does not agree',
  );
  await expect(await importFile(page, solves)).toHaveText('Added 300 solves. 301 were already here.');
  const exported = await exportFile(page, 'JSON');
  expect(JSON.parse(exported).solves).toEqual(solves);
  await expect(await importFile(page, exported)).toHaveText('Added 0 solves. 601 were already here.');
  expect((await exportFile(page, 'CSV')).trim().split('\r\n')).toHaveLength(602);
  await buttonOf(page, 'Last page').click();
  await expect(rowsOf(page).last().getByRole('button')).toHaveText('1');

  await buttonOf(page, 'Delete all').click();
  await expect(page.getByRole('dialog')).toContainText('600 solves of 4×4');
  await buttonOf(page, 'Delete').click();
  await expect(rowsOf(page)).toHaveCount(0);
  expect(await exportedSolves(page)).toEqual([other]);
  await expect(await importFile(page, exported)).toHaveText('Added 600 solves. 1 was already here.');
});

test('a backup brings no deleted solve back, and carries its deletions to another browser', async ({
  page,
  browser,
  baseURL,
}) => {
  async function saveBackup() {
    await openBackups(page);
    const [download] = await Promise.all([page.waitForEvent('download'), buttonOf(page, 'Save a backup').click()]);
    await page.reload();
    return readFileSync(await download.path());
  }
  async function loadBackup(tab, content) {
    await openBackups(tab);
    await offerBackup(tab, content);
    await expect(tab.locator('dialog .notice')).toContainText('Loaded');
    await tab.reload();
  }
  await openSpeed(page);
  await importFile(page, FIVE);
  const before = await saveBackup();
  await buttonOf(page, 'Edit session').click();
  await page.getByLabel('Name').fill('Mornings');
  await page.keyboard.press('Enter');
  await buttonOf(page, 'Solve 5').click();
  await buttonOf(page, 'Delete').click();
  await expect(rowsOf(page)).toHaveCount(4);
  await loadBackup(page, before);
  const after = await saveBackup();
  expect(JSON.parse(after).speed).toMatchObject({ solves: FIVE.slice(0, 4), deleted: [{ id: FIVE[4].id }] });

  const other = await browser.newPage({ baseURL, ...PLAIN });
  await openSpeed(other);
  await loadBackup(other, before);
  await expect(rowsOf(other)).toHaveCount(5);
  await loadBackup(other, after);
  await expect(rowsOf(other)).toHaveCount(4);
  await expect(other.getByRole('option', { name: 'Mornings' })).toBeAttached();
  await other.close();
});

test('sessions have their own averages, and travel with their notes', async ({ page, browser, baseURL, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const sessionOf = (within) => within.getByRole('combobox', { name: 'Session', exact: true });
  const dialog = page.getByRole('dialog').last();
  await openSpeed(page);
  await importFile(page, FIVE);
  await buttonOf(page, 'New session').click();
  await page.getByLabel('Name').fill('<b>Late');
  await page.keyboard.press('Enter');
  await expect(rowsOf(page)).toHaveCount(0);
  await beginSolve(page);
  await buttonOf(page, 'Give up').click();
  await expect(averageOf(page, 'Single')).toHaveText(['DNF', 'DNF', '3.752', 'DNF', 'DNF']);

  await sessionOf(page).selectOption('Session 1');
  await buttonOf(page, 'Solve 2').click();
  await page.getByLabel('Note').fill('lucky');
  await page.keyboard.press('Escape');
  await expect(rowsOf(page).nth(3)).toContainText('lucky');
  await buttonOf(page, 'Bests').click();
  await dialog.getByRole('button', { name: '4.960' }).click();
  await buttonOf(page, 'Copy as text').click();
  const boards = FIVE.map(({ games }) => games[0].board);
  const lines = ['5.243', '4.176 [lucky]', '(6.138)', '5.462', '(3.752)'].map(
    (time, at) => `${at + 1}. ${time}   ${boards[at]}`,
  );
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(['4×4 Ao5: 4.960', '', ...lines].join('\n'));
  await dialog.getByRole('button', { name: '3.752' }).click();
  await sessionOf(dialog).selectOption('<b>Late');
  await expect(rowsOf(page)).toHaveCount(4);
  await page.reload();
  const exported = await exportFile(page, 'JSON');

  await buttonOf(page, 'Edit session').click();
  await buttonOf(page, 'Delete session').click();
  await expect(dialog).toContainText('“Session 1” for good, with its 4 solves');
  await buttonOf(page, 'Delete').click();
  await expect(sessionOf(page).getByRole('option')).toHaveText(['<b>Late']);
  await expect(timesOf(page)).toHaveText(['DNF', '3.752']);

  const other = await browser.newPage({ baseURL, ...PLAIN });
  await openSpeed(other, '3x3');
  await importFile(other, exported);
  await other.getByRole('button', { name: '4×4 · <b>Late 2 solves' }).click();
  await expect(timesOf(other)).toHaveText(['DNF', '3.752']);
  await buttonOf(other, 'Edit session').click();
  await buttonOf(other, 'Merge').click();
  await buttonOf(other, 'Merge').last().press('Enter');
  await expect(rowsOf(other)).toHaveCount(6);
  await expect(rowsOf(other).nth(4)).toContainText('lucky');
  await other.close();
});

test('an export holds an unfinished Fewest attempt, and says so', async ({ page }) => {
  await openSpeed(page, '3x3', 'fewest-moves');
  await beginSolve(page);
  expect(await exportedSolves(page)).toMatchObject([{ mode: 'fewest-moves', dnf: true, moves: 1 }]);
  await expect(page.locator('.speed-transfer .notice')).toContainText('Unfinished Fewest attempts are in it');
  await solveBoard(page);
  expect(await exportedSolves(page)).toMatchObject([{ dnf: false }]);
});

test('slidysim’s file is read on demand, adds each solve once, and says what it left out', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => /slidysim|wasm/.test(request.url()) && fetched.push(request.url()));
  const solves = madeSolves(30);
  const file = await slidysimFile([...solves, { ...solves[0], at: 5, row: { display_type: 'Minimal' } }]);
  await openSpeed(page);
  expect(fetched).toEqual([]);
  const leftOut = 'Left out 1 solve with a special display.';
  await expect(await importFile(page, file)).toHaveText(`Added 30 solves. ${leftOut}`);
  expect(fetched).not.toEqual([]);
  await expect(await importFile(page, file.subarray(0, 9000))).toContainText('The database is damaged');
  await expect(await importFile(page, file)).toHaveText(`Added 0 solves. 30 were already here. ${leftOut}`);
  await expect(page.getByText('30 solves', { exact: true })).toBeVisible();
  const named = { id: expect.any(String), session: 'slidysim-Keyboard' };
  expect(await exportedSolves(page)).toEqual(solves.map((solve) => ({ ...solve, ...named })));
});

test('Back and a reload find the same page of the history, and csTimer’s trim bears two DNFs', async ({ page }) => {
  const solves = Array.from({ length: 50 }, (_, at) =>
    madeSolve({ id: `s${at}`, at, timeMs: 900, moves: 4, dnf: at < 2 }),
  );
  await openSpeed(page);
  await importFile(page, solves);
  await expect(averageOf(page, 'Average of 50').first()).toHaveText('DNF');
  await page.getByText('Options').click();
  await page.getByRole('checkbox', { name: /csTimer/ }).check();
  await buttonOf(page, 'Next page').click();
  await buttonOf(page, 'Solve 35').click();
  await page.getByRole('link', { name: 'Replay' }).click();
  await buttonOf(page, 'To the end').waitFor();
  await page.goBack();
  await expect(buttonOf(page, 'Solve 35')).toBeInViewport();
  await page.reload();
  await expect(page.getByText('Page 2 of 5')).toBeVisible();
  await expect(averageOf(page, 'Average of 50').first()).toHaveText('0.900');
});

test('two tabs share one history, and neither ends the other’s solve', async ({ page, context }) => {
  await openSpeed(page, '2x2');
  await beginSolve(page);
  const second = await context.newPage();
  await openSpeed(second);
  await scramble(second);
  await solveBoard(second);
  await second.keyboard.press('+');
  await expect(timesOf(page)).toHaveText([/\d/]);
  await second.keyboard.press('-');
  await solveBoard(page);
  for (const tab of [page, second]) await expect(timesOf(tab)).toHaveText([/\d/, /\d/]);

  await Promise.all([page, second].map((tab) => importFile(tab, FIVE)));
  for (const tab of [page, second]) await expect(tab.locator('.speed-transfer .notice')).toContainText('Added');
  expect(await exportedSolves(page)).toHaveLength(7);

  await beginSolve(second);
  await second.close();
  await expect(timesOf(page)).toHaveText(['DNF', /\d/, /\d/]);
});

test('without locks, a DNF filed by another tab gives way to the finished solve', async ({ page, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await openSpeed(page, '2x2');
  await beginSolve(page);
  const second = await context.newPage();
  await openSpeed(second);
  await expect(timesOf(second)).toHaveText(['DNF']);
  await solveBoard(page);
  for (const tab of [page, second]) await expect(timesOf(tab)).toHaveText([/\d/]);
});

test('a page that dies without warning leaves a DNF', async ({ page, context }) => {
  const doomed = await context.newPage();
  await doomed.addInitScript(() => addEventListener('pagehide', (event) => event.stopImmediatePropagation()));
  await openSpeed(doomed);
  await beginSolve(doomed);
  await doomed.close();
  await openSpeed(page);
  await expect(timesOf(page)).toHaveText(['DNF']);
  await expect.poll(() => journalOf(page)).toEqual([]);
});

test('with storage blocked, the visit’s solves are counted and can be exported', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const name of ['localStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await openSpeed(page);
  await chooseSize(page, '2×2');
  await expect(page.getByText('not keeping your history')).toBeVisible();
  await scramble(page);
  await solveBoard(page);
  await expect(await importFile(page, FIVE)).toHaveText('Added 5 solves.');
  await expect(await importFile(page, FIVE)).toHaveText('Added 0 solves. 5 were already here.');
  await chooseSize(page, '4×4');
  await buttonOf(page, 'Solve 1').click();
  await buttonOf(page, 'Delete').click();
  await expect(rowsOf(page)).toHaveCount(4);
  expect(await exportedSolves(page)).toMatchObject([...FIVE.slice(1), { size: '2x2', dnf: false }]);
});

test('storage that fills up during an import keeps what it had, and says so', async ({ page }) => {
  await openSpeed(page);
  await expect(await importFile(page, FIVE.slice(0, 2))).toHaveText('Added 2 solves.');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await expect(await importFile(page, FIVE)).toHaveText('Added 3 solves. 2 were already here.');
  await expect(page.getByText('not keeping your history')).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(5);
  await page.reload();
  await historyLoaded(page);
  expect(await exportedSolves(page)).toEqual(FIVE.slice(0, 2));
});

test('version 1 storage opens whole', async ({ page }) => {
  await storeDatabase(page, 1, RELEASED);
  await page.evaluate((local) => void Object.assign(localStorage, local), RELEASED.local);
  await page.goto('/#/speed');
  await expect(timesOf(page)).toHaveText(['DNF', '0.391']);
  expect(await exportedSolves(page)).toEqual([
    ...RELEASED.solves,
    ...JSON.parse(RELEASED.local['shuffle.speed.journal']).data,
  ]);
  await expect(await importFile(page, RELEASED.exported)).toHaveText('Added 0 solves. 1 was already here.');
  await buttonOf(page, '2×2').click();
  await expect(page.getByRole('radio', { name: '60%' })).toBeChecked();
});

test('a newer release’s database is left as it is', async ({ page }) => {
  await storeDatabase(page, 4, RELEASED);
  await openSpeed(page, '2x2');
  await expect(page.getByText('not keeping your history')).toBeVisible();
  await beginSolve(page);
  await buttonOf(page, 'Give up').click();
  await buttonOf(page, 'Delete all').click();
  await buttonOf(page, 'Delete').click();
  await expect(rowsOf(page)).toHaveCount(0);
  const kept = await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('shuffle-speed').onsuccess = ({ target }) => {
          const reading = target.result.transaction('solves').objectStore('solves').getAll();
          reading.onsuccess = () => resolve(reading.result);
        };
      }),
  );
  expect(kept).toEqual(RELEASED.solves);
});
