import { methodSteps } from '../../src/coach/index.ts';
import { formatBoard } from '../../src/puzzle/index.ts';
import { shortestSolution } from '../../src/solver/index.ts';
import { madeSolve } from '../support/speed-history.ts';
import {
  beginSolve,
  exportedSolves,
  importFile,
  modeOf,
  openSpeed,
  PLAIN,
  scramble,
  timesOf,
} from './speed-support.ts';
import { buttonOf, expect, expectBoard, positionOf, pressMoves, statOf, test, wander } from './support.ts';

test.use(PLAIN);

/** Row 1 takes the fewest moves, two, and the rest two more than its fewest, after a pause. */
const GAME = {
  board: '1 0 2/5 6 3/4 7 8',
  moves: 'LUR2UDUL2',
  times: [0, 100, 900, 900, 1000, 1100, 1200, 1300, 1300],
};
const SOLVE = { size: '3x3', mode: 'single', boards: 1, dnf: false, timeMs: 1300, moves: 9, slides: 7, games: [GAME] };

test('the coach names the costliest phase, whose drill has a history of its own', async ({ page }) => {
  await openSpeed(page, '3x3');
  await importFile(
    page,
    [1, 2, 3, 4, 5].map((at) => ({ ...SOLVE, id: `s${at}`, at })),
  );
  await expect(page.locator('.speed-splits tbody tr > *')).toHaveText(
    [
      ['Row 1', '0.10', '2', '2', '20.00', '0.00'],
      ['Last two rows', '1.20', '7', '5', '5.83', '0.80'],
    ].flat(),
  );
  await expect(page.locator('.speed-advice dd')).toHaveText(['Last two rows', '2 moves more than the fewest.']);
  await buttonOf(page, 'Drill it').click();
  await expect(page.getByRole('heading', { name: '3×3 drill history · Last two rows' })).toBeVisible();
  expect(formatBoard(await positionOf(page))).toMatch(/^1 2 3\/(?!4 5 6\/7 8 0)/);

  await page.getByRole('combobox', { name: 'Phase' }).selectOption('Row 1');
  await buttonOf(page, 'Scramble').click();
  await pressMoves(
    page,
    methodSteps(await positionOf(page)).flatMap(({ moves }) => moves),
    0,
  );
  await expect(timesOf(page)).toHaveText([/\d/]);
  expect((await exportedSolves(page)).at(-1)).toMatchObject({ mode: 'drill', phase: 'row-1', dnf: false });
});

test('an attempt at the fewest moves has free undo, outlasts a reload and a stray Space, and is judged', async ({
  page,
}) => {
  await openSpeed(page, '3x3');
  await modeOf(page, 'Fewest').click();
  await scramble(page);
  const shortest = shortestSolution(await positionOf(page));
  await wander(page, 3);
  await page.keyboard.press('u');
  await pressMoves(page, shortest.slice(0, 1));
  const left = formatBoard(await positionOf(page));
  await modeOf(page, 'Slides').click();
  await modeOf(page, 'Moves').click();
  await expectBoard(page, left);
  await page.reload();
  await expectBoard(page, left);
  await scramble(page);
  await page.getByRole('button', { name: 'Last solve DNF' }).click();
  await buttonOf(page, 'Carry on from its last move').click();
  await expect(statOf(page, 'Moves')).toHaveText('3');
  await pressMoves(page, shortest.slice(1), 0);
  await expect(page.locator('.speed-verdict')).toHaveText(`2 more than the proven fewest, ${shortest.length}.`);
  await page.reload();
  await expect(timesOf(page)).toHaveText([String(shortest.length + 2)]);
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');
});

test('the ghost runs only when asked for, for as long as the best solve took', async ({ page }) => {
  await openSpeed(page);
  await importFile(
    page,
    [9e5, 6e5].map((timeMs, at) => madeSolve({ id: `s${at}`, at, timeMs, moves: 30 })),
  );
  await expect(timesOf(page)).toHaveCount(2);
  await beginSolve(page);
  await expect(statOf(page, 'Moves')).toHaveText('1');
  await expect(page.locator('.speed-ghost')).toHaveCount(0);
  await page.getByText('Options').click();
  await page.getByRole('checkbox', { name: /Race your best/ }).check();
  const ghost = page.locator('.speed-ghost b');
  expect(await ghost.evaluate((dot) => dot.getAnimations()[0].effect.getTiming().duration)).toBe(6e5);
  await page.keyboard.press('Escape');
  await expect(ghost).toHaveCount(0);
});
