import { formatBoard, isSolved } from '../../src/puzzle/index.ts';
import { listenToVoice } from './learn-support.ts';
import { captionOf, cellOf, FIVE, HARDEST, NEAR, PATIENT, SMALL, summaryOf } from './solve-support.ts';
import { buttonOf, expect, expectAccessible, expectBoard, openFromMore, positionOf, test } from './support.ts';

const FOUR = '9 10 2 5/4 7 15 6/14 13 11 8/0 3 1 12';
const TEXTBOOK = '7 2 4/5 0 6/8 3 1';

const open = (page, board, more = {}) => page.goto(`/#/solve?${new URLSearchParams({ board, ...more })}`);
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Returns the position that it reaches. */
async function follow(page, moves) {
  await buttonOf(page, 'Next').click({ clickCount: moves });
  return formatBoard(await positionOf(page));
}

async function expectAnswerSolves(page) {
  await buttonOf(page, 'To the end').click();
  await expect(captionOf(page)).toContainText('Solved!');
  expect(isSolved(await positionOf(page))).toBe(true);
}

test('the coach’s steps are explained, listed, and solve the board', async ({ page }) => {
  await open(page, SMALL);
  await expect(summaryOf(page)).toContainText('There is no shorter way.');
  await choose(page, 'With explanations');
  await expect(captionOf(page)).toContainText('Bring the 1 to the top left corner.');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Turn the/ }).click();
  await expect(captionOf(page)).toContainText('until they are home');
  expect((await positionOf(page)).tiles.slice(0, 4)).toEqual([1, 2, 3, 4]);
  await expectAnswerSolves(page);
});

test('the tiles to slide can be read ahead, heard at a chosen pace, and printed', async ({ page }) => {
  await listenToVoice(page);
  await open(page, '1 2 3/4 6 0/7 5 8');
  const tiles = page.locator('.strip-tiles li');
  await expect(tiles).toHaveText(['6', '5', '8']);
  await choose(page, 'Slow');
  await expect(page.getByRole('combobox', { name: 'Speed' }).locator(':checked')).toHaveText('0.25×');
  await choose(page, 'Fast');
  await buttonOf(page, 'Read aloud').click();
  await expect(captionOf(page)).toContainText('Solved!');
  await expect
    .poll(() => page.evaluate(() => window.said.map((line) => line.trim())))
    .toEqual(['6', '5', '8', 'Solved!']);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.strip-start')).toHaveText('12346758', { useInnerText: false });
  await expect(page.locator('.strip-start')).toBeVisible();
  await expect(page.locator('[data-board]').first()).toBeHidden();
});

test('an answer goes on from the present position, whatever the player does meanwhile', async ({ page }) => {
  await open(page, FIVE);
  await expect(summaryOf(page)).toContainText(/There may be a shorter way\. None can take under \d+\./, PATIENT);
  const total = Number.parseInt(await summaryOf(page).textContent(), 10);
  let present = await follow(page, 3);
  await page.reload();
  await expect(captionOf(page)).toContainText(`Move 4 of ${total}`);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await openFromMore(page, 'Solve');
  await expect(captionOf(page)).toContainText(`Move 4 of ${total}`);
  await expectBoard(page, present);

  await buttonOf(page, 'Search longer').click();
  await buttonOf(page, 'Use the best so far').click();
  await expectBoard(page, present);
  expect(Number.parseInt(await summaryOf(page).textContent(), 10)).toBeLessThanOrEqual(total - 3);

  present = await follow(page, 2);
  await choose(page, 'With explanations');
  await expect(summaryOf(page)).toContainText('steps');
  await expectBoard(page, present);

  present = await follow(page, 1);
  await buttonOf(page, 'Edit board').click();
  await page.getByRole('link', { name: 'Go back to the answer' }).click();
  await expectBoard(page, present);
  await page.goBack();
  await buttonOf(page, 'Solve it').click();
  await expectBoard(page, present);
  await expectAnswerSolves(page);
});

test('any goal is named and reached, in moves, in slides or with explanations', async ({ page }) => {
  await open(page, TEXTBOOK);
  await expect(summaryOf(page)).toContainText('20 moves.');
  await page.getByText('Goal: gap last').click();
  await choose(page, 'Gap first');
  await expect(summaryOf(page)).toHaveText('26 moves. There is no shorter way.');
  await choose(page, 'With explanations');
  await expect(captionOf(page)).toContainText('Bring the 8 to the bottom right corner.');
  await buttonOf(page, 'To the end').click();
  await expectBoard(page, '0 1 2/3 4 5/6 7 8');

  await choose(page, 'Your own');
  await page.getByLabel('Write the board that you want to reach').fill('7 2 4/5 6 0/8 3 1');
  await buttonOf(page, 'Use this goal').click();
  await expect(page.getByText('The coach’s method cannot reach this goal')).toBeVisible();
  await choose(page, 'Shortest way');
  await expect(captionOf(page)).toHaveText('Slide the 6 left Move 1 of 1');

  await open(page, NEAR);
  await choose(page, 'Slides');
  await expect(summaryOf(page)).toHaveText('1 slide. No way takes fewer.', PATIENT);
  await expect(captionOf(page)).toHaveText('Slide the 7 and 8 left Slide 1 of 1');
  await expectAccessible(page);
  expect(await follow(page, 1)).toBe('1 2 3/4 5 6/7 8 0');
});

test('a board that is unsolvable to the usual goal is solved to another at a tap', async ({ page }) => {
  await open(page, '1 2 3/0 8 4/7 6 5');
  await buttonOf(page, 'Solve to the snail').click();
  await expect(captionOf(page)).toHaveText('Slide the 8 left Move 1 of 1');
  await expect(page.getByText('Goal: snail')).toBeVisible();
});

test('4×4 is solved optimally, a hard search can be left, and the tables are built once', async ({ page }) => {
  await page.addInitScript(() => {
    const watch = () => (window.built ||= /Getting the solver ready/.test(document.body?.textContent));
    new MutationObserver(watch).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await open(page, '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15', { metric: 'slides' });
  await expect(summaryOf(page)).toContainText('No way takes fewer.');
  expect(await page.evaluate(() => window.built)).toBe(false);

  await open(page, FOUR);
  await expect(summaryOf(page)).toContainText('There is no shorter way.', PATIENT);
  expect(await page.evaluate(() => window.built)).toBe(true);
  await expectAnswerSolves(page);

  await open(page, HARDEST);
  await expect(page.getByText('The best so far takes')).toBeVisible();
  await buttonOf(page, 'Cancel').click();
  await expect(cellOf(page, 1, 2)).toHaveValue('12');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await open(page, FOUR);
  await expect(summaryOf(page)).toContainText('There is no shorter way.', PATIENT);
  expect(await page.evaluate(() => window.built)).toBe(false);
});

test('the worker loads only when it is needed, and a failed download can be tried again', async ({ page }) => {
  await page.goto('/#/solve');
  await expect(buttonOf(page, 'Solve it')).toBeVisible();
  expect(page.workers()).toHaveLength(0);
  await page.route('**/assets/solver.worker-*.js', (route) => route.abort());
  await open(page, NEAR);
  await expect(page.getByRole('alert')).toContainText('The solver could not run.');
  await page.unrouteAll();
  await buttonOf(page, 'Try again').click();
  await expect(summaryOf(page)).toContainText('2 moves.');
});

test('a worker that ends without a word is replaced', async ({ page }) => {
  await page.clock.install();
  await open(page, NEAR);
  await expect(summaryOf(page)).toContainText('2 moves.');
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await open(page, SMALL);
  await expectBoard(page, SMALL);
  await page.clock.runFor(9000);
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
    await page.route('**/assets/solver.worker-*.js', async (route) => {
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
