import { isSolved } from '../../src/puzzle/index.ts';
import { buttonOf, expect, expectAccessible, expectBoard, PHONE, positionOf, spoken, test } from './support.ts';

const SMALL = '8 2 0/4 6 1/3 7 5';
const NEAR = '1 2 3/4 5 6/0 7 8';
const FOUR = '9 10 2 5/4 7 15 6/14 13 11 8/0 3 1 12';
const HARDEST = '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1';
const FIVE = '17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11';

const open = (page, board, more = {}) => page.goto(`/#/solve?${new URLSearchParams({ board, ...more })}`);
const cellOf = (page, row, column) => page.getByRole('textbox', { name: `Row ${row}, column ${column}`, exact: true });
const captionOf = (page) => page.locator('.walkthrough-caption');
const summaryOf = (page) => page.locator('.solve-summary');
/** The first 4×4 answer waits for the tables. */
const PATIENT = { timeout: 150_000 };

async function chooseSize(page, size) {
  await page.getByRole('button', { name: /^Size/ }).click();
  await buttonOf(page, size).click();
}

async function expectAnswerSolves(page) {
  await buttonOf(page, 'To the end').click();
  await expect(captionOf(page)).toContainText('Solved!');
  expect(isSolved(await positionOf(page))).toBe(true);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a toy is copied with a tap for each tile, a slip mended, and the answer stepped through', async ({ page }) => {
    await page.goto('/#/solve');
    await chooseSize(page, '3×3');
    for (const key of ['1', '2', '3', '4', '6', 'Erase', '5', '6', '7', 'Gap']) await buttonOf(page, key).tap();
    await expect(spoken(page)).toContainText('That leaves the 8. The board is ready to solve.');
    await cellOf(page, 3, 1).tap();
    await buttonOf(page, 'Gap, placed').tap();
    await expectAccessible(page);
    await buttonOf(page, 'Solve it').tap();

    await expectBoard(page, NEAR);
    await expect(captionOf(page)).toHaveText('Slide the 7 left Move 1 of 2');
    await expectAccessible(page);
    await buttonOf(page, 'Next').tap();
    await expect(captionOf(page)).toHaveText('Slide the 8 left Move 2 of 2');
    await page.goBack();
    await expect(cellOf(page, 3, 2)).toHaveValue('7');
  });

  test('an unsolvable board is explained, and mended at a tap', async ({ page }) => {
    await page.goto('/#/solve');
    await page.getByText('Paste a board instead').tap();
    await page.getByLabel('Paste a board or a scramble').fill('1 2 3\n4 5 6\n0 8 7');
    await buttonOf(page, 'Solve the pasted board').tap();
    await expect(page.getByRole('heading', { name: 'This board cannot be solved' })).toBeVisible();
    await expectAccessible(page);
    await buttonOf(page, 'Swap 7 and 8, and solve').tap();
    await expectBoard(page, NEAR);
    await expect(summaryOf(page)).toHaveText('2 moves. There is no shorter way.');
  });

  test('the largest board can be edited without the page scrolling sideways', async ({ page }) => {
    await page.goto('/#/solve');
    await page.getByRole('button', { name: /^Size/ }).click();
    for (const side of ['Width', 'Height']) await page.getByLabel(side).selectOption('20');
    await buttonOf(page, 'Use 20×20').click();
    await cellOf(page, 20, 19).tap();
    await page.keyboard.type('399');
    await expect(cellOf(page, 20, 20)).toBeFocused();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test('a board is typed in one go, with or without spaces', async ({ page }) => {
  await page.goto('/#/solve');
  await cellOf(page, 1, 1).focus();
  await page.keyboard.type('1 2 345,6 7 8 9 10110 13 14 15 12');
  await expect(cellOf(page, 3, 3)).toHaveValue('11');
  await page.keyboard.press('Enter');
  await expectBoard(page, '1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12');
});

test('a wrong copy is kept, and the trouble named', async ({ page }) => {
  await page.goto('/#/solve');
  await chooseSize(page, '2×2');
  await cellOf(page, 1, 1).focus();
  await page.keyboard.type('1');
  await buttonOf(page, 'Solve it').click();
  await expect(page.getByRole('alert')).toHaveText('3 places still to fill.');
  await cellOf(page, 1, 2).focus();
  await page.keyboard.type('x17');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('There is no 7 on this size: the highest is 3.');
  await expect(cellOf(page, 2, 1)).toBeFocused();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('The board has the 1 more than once.');
  await expect(cellOf(page, 1, 2)).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await buttonOf(page, 'Clear').click();
  await expect(cellOf(page, 2, 1)).toHaveValue('');
  await buttonOf(page, 'Undo').click();
  await expect(cellOf(page, 2, 1)).toHaveValue('3');
});

test('a board pasted into any cell brings its own size', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/#/solve');
  await cellOf(page, 2, 2).click();
  await page.evaluate(() => navigator.clipboard.writeText('1 2 3\n4 0 5'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('button', { name: 'Size: 3×2' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expectBoard(page, '1 2 3/4 0 5');
});

test('the coach’s steps are explained, listed, and solve the board', async ({ page }) => {
  await open(page, SMALL);
  await expect(summaryOf(page)).toContainText('There is no shorter way.');
  await page.getByRole('radio', { name: 'With explanations' }).check();
  await expect(captionOf(page)).toContainText('Bring the 1 to the top left corner.');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Turn the/ }).click();
  await expect(captionOf(page)).toContainText('until they are home');
  expect((await positionOf(page)).tiles.slice(0, 4)).toEqual([1, 2, 3, 4]);
  await expectAnswerSolves(page);
});

test('a larger board gets an unproven answer, which a longer search never worsens', async ({ page }) => {
  await open(page, FIVE);
  await expect(summaryOf(page)).toContainText('There may be a shorter way.', PATIENT);
  const first = Number.parseInt(await summaryOf(page).textContent(), 10);
  await buttonOf(page, 'Search longer').click();
  await buttonOf(page, 'Use the best so far').click();
  expect(Number.parseInt(await summaryOf(page).textContent(), 10)).toBeLessThanOrEqual(first);
  await expectAnswerSolves(page);
});

test('4×4 is solved optimally, a hard search can be left, and the tables are built once', async ({ page }) => {
  await page.addInitScript(() => {
    const watch = () => (window.built ||= /Getting the solver ready/.test(document.body?.textContent));
    new MutationObserver(watch).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await open(page, FOUR);
  await expect(summaryOf(page)).toContainText('There is no shorter way.', PATIENT);
  expect(await page.evaluate(() => window.built)).toBe(true);
  await expectAnswerSolves(page);

  await open(page, HARDEST);
  await expect(page.getByText('The best so far takes')).toBeVisible();
  await buttonOf(page, 'Cancel').click();
  await expect(cellOf(page, 1, 2)).toHaveValue('12');

  await page.reload();
  await open(page, FOUR);
  await expect(summaryOf(page)).toContainText('There is no shorter way.', PATIENT);
  expect(await page.evaluate(() => window.built)).toBe(false);
});

test('the worker loads only when it is needed, and a failed download can be tried again', async ({ page }) => {
  await page.goto('/#/solve');
  await expect(buttonOf(page, 'Solve it')).toBeVisible();
  expect(page.workers()).toHaveLength(0);
  await page.route('**/assets/worker-*.js', (route) => route.abort());
  await open(page, NEAR);
  await expect(page.getByRole('alert')).toContainText('The solver could not run.');
  await expectAccessible(page);
  await page.unrouteAll();
  await buttonOf(page, 'Try again').click();
  await expect(summaryOf(page)).toContainText('2 moves.');
});

test('a worker that ends without a word is replaced', async ({ page }) => {
  await open(page, NEAR);
  await expect(summaryOf(page)).toContainText('2 moves.');
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await open(page, SMALL);
  await expectBoard(page, SMALL);
  await expect(summaryOf(page)).toContainText('There is no shorter way.', PATIENT);
});

for (const [fault, opening] of [
  ['refuses', 'throw new Error("blocked")'],
  [
    'never answers',
    'return Object.assign(IDBFactory.prototype.open.call(indexedDB, "other"), { addEventListener() {} })',
  ],
]) {
  test(`a database that ${fault} is no obstacle`, async ({ page }) => {
    await page.route('**/assets/worker-*.js', async (route) => {
      const code = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/javascript', body: `indexedDB.open = () => { ${opening} };${code}` });
    });
    await open(page, '1 2 3 4 5/6 7 0 8 9');
    await expect(summaryOf(page)).toContainText('2 moves.', PATIENT);
  });
}

test('a damaged link and a solved board are both explained', async ({ page }) => {
  await open(page, '1 2 <b>');
  await expect(page.getByRole('alert')).toContainText('"<b>" is not a tile.');
  await open(page, '1 2/3 0');
  await expect(summaryOf(page)).toHaveText('This board is already solved.');
});
