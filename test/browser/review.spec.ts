import { methodSteps } from '../../src/coach/index.ts';
import { formatMoves, parseBoard } from '../../src/puzzle/index.ts';
import { captionOf, FIVE, HARDEST, NEAR, PATIENT } from './solve-support.ts';
import {
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  openBoard,
  PHONE,
  pressMoves,
  spoken,
  statOf,
  test,
} from './support.ts';

const taught = (board) => formatMoves(methodSteps(parseBoard(board)).flatMap(({ moves }) => moves));
const open = (page, params) => page.goto(`/#/review?${new URLSearchParams({ v: '1', ...params })}`);
const chartOf = (page) => page.getByRole('slider', { name: 'Distance to the goal' });

test('a game just played is reviewed, and tried again from its mistake', async ({ page }) => {
  await openBoard(page, NEAR);
  await pressMoves(page, 'LDUL');
  await expect(page.locator('.verdict')).toContainText('4 moves. It can be done in 2.');
  await page.getByRole('link', { name: 'Review where most was lost' }).click();
  await expect(spoken(page)).toContainText('4 moves, where 2 would do.');
  await expect(statOf(page, 'Fewest')).toHaveText('2');
  await expect(statOf(page, 'Led away')).toHaveText('1');
  await expect(captionOf(page)).toContainText('Move 2:');
  await buttonOf(page, 'One move back').click();
  await expect(captionOf(page)).toHaveText('Move 1: the 7 left Good: it led nearer, with 1 to go.');
  await page.keyboard.press('n');
  await expect(captionOf(page)).toHaveText('Move 2: the 5 down Led away. Better: the 8 left.');
  await expectAccessible(page);
  await buttonOf(page, 'Play the better way').click();
  await expect(captionOf(page)).toHaveText('Slide the 8 left The better way: move 1 of 1');
  await buttonOf(page, 'One move on').click();
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');
  await buttonOf(page, 'Back to the moves played').click();
  await page.reload();
  await buttonOf(page, 'Try again from here').click();
  await expect(buttonOf(page, 'Start')).toBeVisible();
  await expectBoard(page, '1 2 3/4 5 6/7 0 8');
  await page.goBack();
  await expect(captionOf(page)).toContainText('Move 2:');
});

test('a game that was played with a picture is reviewed with it, and in words with no numbers', async ({ page }) => {
  const choice = JSON.stringify({ version: 1, data: { display: 'picture', shelf: 'all' } });
  await page.addInitScript((saved) => localStorage.setItem('shuffle.pictures', saved), choice);
  await openBoard(page, NEAR);
  await pressMoves(page, 'LDUL');
  await page.getByRole('link', { name: 'Review' }).click();
  await buttonOf(page, 'Move 2: a piece down Better: a piece left').click();
  await expect(captionOf(page)).toHaveText('Move 2: a piece down Led away. Better: the marked piece left.');
  await expect(page.locator('[data-board]')).toHaveClass(/pictured/);
  await open(page, { board: NEAR, moves: 'L2' });
  await expect(page.locator('[data-board]')).not.toHaveClass(/pictured/);
});

test('the chart chooses a position by keyboard and by pointer, and speaks its values', async ({ page }) => {
  await open(page, { board: NEAR, moves: 'LDUL' });
  await expect(statOf(page, 'Fewest')).toHaveText('2');
  await chartOf(page).press('ArrowRight');
  await expect(chartOf(page)).toHaveAttribute(
    'aria-valuetext',
    'After move 1, Moves to go 1, Perfect play 1, Led away',
  );
  const plot = page.locator('.chart-plot');
  await plot.click({ position: { x: (await plot.boundingBox()).width / 2, y: 40 } });
  await expectBoard(page, '1 2 3/4 0 6/7 5 8');
  await expect(page.getByRole('heading', { name: 'Longest pauses' })).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pause or a mistake in the lists brings its position into view', async ({ page }) => {
    const t = [200, 100, 4500, 300].map((ms) => ms.toString(36)).join('.');
    await open(page, { board: NEAR, moves: 'LDUL', t });

    await buttonOf(page, 'Before move 3 4.5 s').tap();
    await expectBoard(page, '1 2 3/4 0 6/7 5 8');
    await expect(page.locator('[data-board]')).toBeInViewport({ ratio: 1 });
    await buttonOf(page, 'Move 2: the 5 down Better: the 8 left').tap();
    await expectBoard(page, '1 2 3/4 5 6/7 0 8');
    await expectAccessible(page);
  });

  test('a larger board gets its steps, its last moves judged, and the best way found', async ({ page }) => {
    await open(page, { board: FIVE, moves: taught(FIVE) });
    await expect(page.getByText(/only moves near the end can be proven/)).toBeVisible(PATIENT);
    const best = await statOf(page, 'Best found').textContent();
    await expect(page.getByRole('button', { name: /^Row 1: 1 to 3 \d+ moves$/ })).toBeVisible();
    await buttonOf(page, 'To the end').tap();
    await buttonOf(page, 'One move back').tap();
    await expect(captionOf(page)).toContainText('Good');
    await page.getByRole('link', { name: 'Watch the best way found' }).tap();
    await expect(page.getByText(`5×5 · ${best} moves`)).toBeVisible();
  });
});

test('failure and progress are in sight on a small phone, and what is not proven is marked so', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.route('**/assets/solver.worker-*.js', (route) => route.abort());
  await open(page, { board: HARDEST, moves: taught(HARDEST) });
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await page.unrouteAll();
  await buttonOf(page, 'Try again').click();
  await expect(page.getByText(/^Checked [1-9]/)).toBeInViewport(PATIENT);
  await buttonOf(page, 'Stop').click();
  await expect(page.getByText(/could not be proven good or bad/)).toBeVisible();
  await expect(captionOf(page)).toContainText('Not proven good or bad.');
  await expect(statOf(page, 'Led away')).toHaveText(/^\d+\+$/);
  await expect(chartOf(page)).toHaveAttribute('aria-valuetext', 'At the start');
  await expectAccessible(page);
});

test('an unfinished game, an empty one and a damaged link each say so', async ({ page }) => {
  await open(page, { board: NEAR, moves: 'D' });
  await expect(page.locator('.review-verdict')).toHaveText('This game stops before the board is solved.');
  await open(page, { board: '1 2/3 0', moves: '' });
  await expect(statOf(page, 'Fewest')).toHaveText('0');
  await open(page, { board: NEAR, moves: 'R' });
  await expect(page.getByRole('alert')).toContainText('Move 1 (R) is illegal');
});
