import { captionOf, cellOf, NEAR, pasteInSolve, summaryOf } from './solve-support.ts';
import { buttonOf, expect, expectAccessible, expectBoard, PHONE, spoken, test } from './support.ts';

async function chooseSize(page, size) {
  await page.getByRole('button', { name: /^Size/ }).click();
  await buttonOf(page, size).click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a toy is copied with a tap for each tile, a slip mended, and the answer stepped through', async ({ page }) => {
    await page.goto('/#/solve');
    await chooseSize(page, '3×3');
    // The 2 is tapped twice.
    for (const key of ['1', '2', '2, placed', '3', '4', '6', 'Erase', '5', '6', '7', 'Gap'])
      await buttonOf(page, key).tap();
    await expect(spoken(page)).toContainText('That leaves the 8. The board is ready to solve.');
    await cellOf(page, 3, 1).tap();
    await buttonOf(page, 'Gap, placed').tap();
    await expectAccessible(page);
    await buttonOf(page, 'Solve it').tap();

    await expectBoard(page, NEAR);
    await expect(captionOf(page)).toHaveText('Slide the 7 left Move 1 of 2');
    await buttonOf(page, 'Next').tap();
    await expect(captionOf(page)).toHaveText('Slide the 8 left Move 2 of 2');
    await page.goBack();
    await expect(cellOf(page, 3, 2)).toHaveValue('7');
  });

  test('an unsolvable board is explained, and mended at a tap', async ({ page }) => {
    await page.goto('/#/solve');
    await pasteInSolve(page, '+-+-+-+\n|1|2|3|\n|4|5|6|\n| |8|7|\n+-+-+-+');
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

test('a board is typed in one go, with no click first, and with or without spaces or zeros', async ({ page }) => {
  await page.goto('/#/solve');
  await cellOf(page, 1, 1).waitFor();
  await page.keyboard.type('02 01 00 ');
  await expect(cellOf(page, 1, 2)).toHaveValue('1');
  await expect(cellOf(page, 1, 4)).toBeFocused();
  await cellOf(page, 1, 1).click();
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
  // Both within one frame, as on a busy device.
  await cellOf(page, 2, 1).evaluate((field) => {
    document.execCommand('insertText', false, '3');
    field.ownerDocument.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
  await expect(page.getByRole('alert')).toHaveText('The board has the 1 more than once.');
  await expect(cellOf(page, 1, 2)).toHaveAttribute('aria-invalid', 'true');
  await buttonOf(page, 'Example').click();
  await buttonOf(page, 'Clear').click();
  await expect(cellOf(page, 2, 1)).toHaveValue('');
  await expectAccessible(page);
  await buttonOf(page, 'Undo').click();
  await page.reload();
  await expect(cellOf(page, 2, 1)).toHaveValue('3');
  await buttonOf(page, 'Clear').click();
  await page.keyboard.type('2');
  await expect(cellOf(page, 1, 1)).toHaveValue('2');
  await expect(buttonOf(page, 'Undo')).toBeHidden();
});

test('a board pasted anywhere brings its own size', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/#/solve');
  await cellOf(page, 1, 1).waitFor();
  await page.evaluate(() => navigator.clipboard.writeText('1 2 3\n4 0 5'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('button', { name: 'Size: 3×2' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expectBoard(page, '1 2 3/4 0 5');
});

test('a version-1 copy and answer open', async ({ page }) => {
  const href = '#/solve?board=1+2+3%2F4+5+6%2F0+7+8';
  const answers = [{ href, moves: 'L2', optimal: true, atLeast: 2, index: 1, finished: false }];
  const saved = {
    solve: { answers, editing: true },
    'solve-draft': { width: 2, height: 2, cells: [3, null, null, null] },
  };
  await page.addInitScript((all) => {
    for (const [key, data] of all) localStorage.setItem(`shuffle.${key}`, JSON.stringify({ version: 1, data }));
  }, Object.entries(saved));
  await page.goto('/#/solve');
  await expect(cellOf(page, 1, 1)).toHaveValue('3');
  await page.getByRole('link', { name: 'Go back to the answer' }).click();
  await expectBoard(page, '1 2 3/4 5 6/7 0 8');
});
