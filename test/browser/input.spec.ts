import { applyMoves, formatBoard, solvedBoard } from '../../src/puzzle/index.ts';
import {
  boardOf,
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
  tileOf,
} from './support.ts';

const BOARD = '8 2 0/4 6 1/3 7 5';

/** The middle of a cell, which may lie outside the board. */
async function middleOf(page, column, row) {
  const box = await page.locator('.field-of-play').boundingBox();
  return { x: box.x + (box.width * (column + 0.5)) / 3, y: box.y + (box.height * (row + 0.5)) / 3 };
}

async function inSettings(page, change) {
  await buttonOf(page, 'Settings').click();
  await page.getByText('Controls').click();
  await change(page.getByRole('dialog'));
  await buttonOf(page, 'Close').click();
  await expect(buttonOf(page, 'Settings')).toBeFocused();
}

const turnOnHover = (page) => inSettings(page, (dialog) => dialog.getByLabel('Hover to slide').check());

const pressByPosition = (page, code, key) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true })), {
    code,
    key,
  });

test.beforeEach(({ page }) => openBoard(page, BOARD));

test('WASD goes by position, whatever the layout', async ({ page }) => {
  await pressByPosition(page, 'KeyW', 'z');
  await expectBoard(page, '8 2 1/4 6 0/3 7 5');
  await pressByPosition(page, 'KeyS', 'r');
  await expectBoard(page, BOARD);
});

test('keys can be remapped, reversed and turned off', async ({ page }) => {
  await inSettings(page, async (dialog) => {
    await dialog.getByRole('button', { name: 'Down: S' }).click();
    await page.keyboard.press('p');
    await dialog.getByLabel('Reverse the keys').check();
  });
  await page.keyboard.press('p');
  await expectBoard(page, '8 2 1/4 6 0/3 7 5');
  await inSettings(page, (dialog) => dialog.getByLabel('Letter keys').uncheck());
  for (const key of ['p', 'u', 'ArrowLeft']) await page.keyboard.press(key);
  await expectBoard(page, '8 2 1/4 0 6/3 7 5');
});

test('a burst of inputs inside one frame loses none', async ({ page }) => {
  await page.evaluate(() => {
    for (let index = 0; index < 301; index++) {
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: index % 2 ? 'ArrowDown' : 'ArrowUp', bubbles: true }),
      );
    }
  });
  await expect(statOf(page, 'Moves')).toHaveText('301');
  await expectBoard(page, '8 2 1/4 6 0/3 7 5');
});

test('on a dense board a tile can be pressed, and then lies over the others', async ({ page }) => {
  const board = formatBoard(applyMoves(solvedBoard({ width: 11, height: 11 }), ['R', 'R', 'D']));
  await openBoard(page, board);
  await tileOf(page, 97).click();
  const topmost = () =>
    page.$$eval('[data-tile]', (tiles) => tiles.sort((a, b) => b.style.zIndex - a.style.zIndex)[0].dataset.tile);
  await expect.poll(topmost).toBe('97');
});

test('a dragged row follows the mouse, and goes back if the drag does', async ({ page }) => {
  const [from, partWay, to] = await Promise.all([0, 0.3, 1].map((column) => middleOf(page, column, 0)));
  const restingX = (await tileOf(page, 2).boundingBox()).x;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(partWay.x, partWay.y);
  await expect.poll(async () => (await tileOf(page, 2).boundingBox()).x).toBeCloseTo(restingX + partWay.x - from.x, -1);
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
  await expectBoard(page, BOARD);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expectBoard(page, '0 8 2/4 6 1/3 7 5');
});

test('a click counts even when the mouse leaves early', async ({ page }) => {
  const [from, to] = await Promise.all([1, 0.7].map((column) => middleOf(page, column, 0)));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await expectBoard(page, '8 0 2/4 6 1/3 7 5');
});

test('hovering skips no tile, however far the mouse jumps', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await turnOnHover(page);
  for (const [column, row] of [
    [2, -0.7],
    [2, 2],
    [-0.7, 2],
  ]) {
    const { x, y } = await middleOf(page, column, row);
    await page.mouse.move(x, y);
  }
  await expectBoard(page, '8 2 1/4 6 5/0 3 7');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  async function touchPath(page, cells) {
    const device = await page.context().newCDPSession(page);
    for (const [index, [column, row]] of cells.entries()) {
      await device.send('Input.dispatchTouchEvent', {
        type: index ? 'touchMove' : 'touchStart',
        touchPoints: [await middleOf(page, column, row)],
      });
    }
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  test('taps slide, and a swipe anywhere slides without scrolling', async ({ page }) => {
    await tileOf(page, 8).tap();
    await expectBoard(page, '0 8 2/4 6 1/3 7 5');
    await touchPath(page, [
      [2, 2],
      [2, 1],
      [2, 0],
    ]);
    await expectBoard(page, '4 8 2/0 6 1/3 7 5');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a finger held down hovers', async ({ page }) => {
    await turnOnHover(page);
    await touchPath(page, [
      [2, 0],
      [2, 2],
      [0, 2],
    ]);
    await expectBoard(page, '8 2 1/4 6 5/0 3 7');
  });

  test('the board and Start fit either way up', async ({ page }) => {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(boardOf(page)).toBeInViewport({ ratio: 0.99 });
      await expect(buttonOf(page, 'Start')).toBeInViewport({ ratio: 0.99 });
    }
  });
});

test.describe('without sight', () => {
  test('moves and blocked moves are spoken, a repeat too', async ({ page }) => {
    await pressMoves(page, 'R');
    await expect(spoken(page)).toHaveText('2 right.');
    await pressMoves(page, 'L');
    await expect(spoken(page)).toHaveText('2 left, home.');
    await pressMoves(page, 'L');
    await expect(spoken(page)).toHaveText('Nothing can slide left.');
    const first = await spoken(page).textContent();
    await pressMoves(page, 'L');
    await expect.poll(() => spoken(page).textContent()).not.toBe(first);
    await expect(spoken(page)).toHaveText('Nothing can slide left.');
  });

  test('of a burst of moves only the last is spoken, and a reload loses none', async ({ page }) => {
    await page.clock.install();
    await page.reload();
    await expectBoard(page, BOARD);
    await page.clock.pauseAt(Date.now() + 30_000);
    async function hurry(moves) {
      for (const move of moves) {
        await pressMoves(page, move, 0);
        await page.clock.runFor(50);
      }
    }
    await hurry('RLRLRL');
    const before = await spoken(page).textContent();
    await hurry('RLRLRLU');
    expect(await spoken(page).textContent()).toBe(before);
    await page.clock.runFor(250);
    await expect(spoken(page)).toHaveText('1 up.');
    await page.clock.resume();
    await hurry('DUDUDUDU');
    await page.reload();
    await expect(statOf(page, 'Moves')).toHaveText('21');
  });

  test('keys read the board without moving it', async ({ page }) => {
    for (const [key, words] of [
      ['b', 'Row 1: 8, 2, gap. Row 2: 4, 6, 1. Row 3: 3, 7, 5.'],
      ['r', 'Row 1: 8, 2, gap.'],
      ['r', 'Row 2: 4, 6, 1.'],
      ['c', 'Column 1: 8, 4, 3.'],
      ['7', '7 is in row 3, column 2.'],
      ['g', 'The gap is in row 1, column 3.'],
    ]) {
      await page.keyboard.press(key);
      await expect(spoken(page)).toHaveText(words);
    }
    await expectBoard(page, BOARD);
  });

  test('a screen reader’s click slides a tile', async ({ page }) => {
    await buttonOf(page, '5, row 3, column 3').dispatchEvent('click');
    await expectBoard(page, '8 2 1/4 6 5/3 7 0');
  });

  test('play, its dialogs and a win pass axe', async ({ page }) => {
    await expectAccessible(page);
    for (const open of [
      () => page.keyboard.press('?'),
      () => buttonOf(page, 'Settings').click(),
      () => page.getByRole('button', { name: /^Board size/ }).click(),
    ]) {
      await open();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await page.keyboard.press('p');
    await expectAccessible(page);
    await page.keyboard.press('p');
    await pressMoves(page, 'R2U2LDLDRURDLULDRULURDLU');
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Replay' }).click();
    await expect(page.getByRole('slider')).toBeVisible();
    await expectAccessible(page);
  });
});
