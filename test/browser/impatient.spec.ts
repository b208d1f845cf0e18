// No unmeant input acts, and what matters stays in sight.
import {
  boardOf,
  buttonOf,
  centreOf,
  chooseSize,
  doubleTap,
  expect,
  expectBoard,
  openBoard,
  PHONE,
  positionOf,
  solveBoard,
  startGame,
  test,
  tileOf,
} from './support.ts';

const PRACTICE = '8 2 0/4 6 1/3 7 5';

/** Moves fingers through each list of places in turn. */
async function touchPath(page, ...steps) {
  const device = await page.context().newCDPSession(page);
  for (const [index, places] of steps.entries()) {
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await device.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('Back closes a dialog, and a dialog closed by hand costs no press of Back', async ({ page }) => {
  await page.goto('/#/learn');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/#\/$/);
  await buttonOf(page, 'Settings').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(buttonOf(page, 'Start')).toBeVisible();
  await buttonOf(page, 'Settings').press('Enter');
  await buttonOf(page, 'Close').click();
  await page.goBack();
  await expect(page).toHaveURL(/#\/learn$/);
});

test('Back and reload return to the same scroll position', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('/#/learn');
  const scrolled = () => page.evaluate(() => scrollY);
  await expect.poll(() => page.evaluate(() => scrollTo(0, 600)).then(scrolled)).toBe(600);
  await page.getByRole('link', { name: 'Play', exact: true }).dispatchEvent('click');
  await expect(buttonOf(page, 'Start')).toBeVisible();
  expect(await scrolled()).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(600);
  await page.reload();
  await expect.poll(scrolled).toBe(600);
});

test('the second tap of a double tap does not land on what the first uncovered', async ({ page }) => {
  await openBoard(page, '1 2 3/4 8 0/7 6 5');
  await buttonOf(page, 'Pause').click();
  await doubleTap(page, await centreOf(buttonOf(page, 'Carry on')), () => expect(tileOf(page, 8)).toBeVisible());
  await expectBoard(page, '1 2 3/4 8 0/7 6 5');
});

test('the keys are listed as they are set, a clash is named, and Esc calls off only the choice', async ({ page }) => {
  await page.goto('/');
  await buttonOf(page, 'Settings').click();
  await page.getByText('Controls').click();
  await buttonOf(page, 'Up: W').click();
  await page.keyboard.press('Escape');
  await buttonOf(page, 'Up: W').press('Enter');
  await page.keyboard.press('n');
  await expect(page.getByText('N now slides a tile. Hold Shift')).toBeVisible();
  await buttonOf(page, 'Left: A').click();
  await page.keyboard.press('[');
  await buttonOf(page, 'Keys').click();
  await expect(page.getByRole('row', { name: 'Arrows, N [ S D' })).toBeVisible();
  await expect(page.getByRole('row', { name: 'Shift+N Start a new game' })).toBeVisible();
  await page.keyboard.press('Escape');
  await buttonOf(page, 'Settings').press('Enter');
  await page.getByText('Controls').click();
  await page.getByLabel('Letter keys').uncheck();
  await page.getByLabel('Dark').check();
  await buttonOf(page, 'Keys').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Arrows']);
  await expect(page.locator('meta[name=theme-color][media=all]')).toHaveAttribute('content', '#171432');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the board keeps still at a win, and is in sight when the next clock starts', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('/');
    await chooseSize(page, '3×3');
    await startGame(page);
    const before = await boardOf(page).boundingBox();
    await solveBoard(page);
    await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();
    await page.waitForLoadState('networkidle');
    expect(await boardOf(page).boundingBox()).toEqual(before);
    await page.evaluate(() => scrollTo(0, 250));
    await startGame(page);
    await expect(boardOf(page)).toBeInViewport({ ratio: 1 });
  });

  test('a swipe just below the board slides a tile and presses no button', async ({ page }) => {
    await openBoard(page, PRACTICE);
    const { x, y } = await centreOf(buttonOf(page, 'Reset'));
    await touchPath(page, [{ x, y }], [{ x, y: y - 20 }], [{ x, y: y - 45 }]);
    await expectBoard(page, '8 2 1/4 6 0/3 7 5');
  });

  test('a wobbly tap just below the board presses its button, once', async ({ page }) => {
    await openBoard(page, PRACTICE);
    const { x, y } = await centreOf(buttonOf(page, 'Pause'));
    await touchPath(page, [{ x, y }], [{ x: x + 19, y }]);
    await expect(buttonOf(page, 'Resume')).toBeVisible();
  });

  test('a finger that rests beside a large board stops no tap', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('shuffle.size', '{"version":1,"data":"9x9"}'));
    await page.goto('/');
    await expect(buttonOf(page, 'Zoom in')).toBeVisible();
    const device = await page.context().newCDPSession(page);
    const [resting, tapping] = [
      { x: 3, y: 300, id: 0 },
      { ...(await centreOf(tileOf(page, 80))), id: 1 },
    ];
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [resting] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [resting, tapping] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [tapping] });
    await expect.poll(async () => (await positionOf(page)).gap).toBe(79);
  });

  test('a large board is pinched without a move, and the view then follows the gap', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('shuffle.size', '{"version":1,"data":"20x20"}'));
    await page.goto('/');
    await expect(buttonOf(page, 'Zoom in')).toBeVisible();
    const { x, y } = await centreOf(boardOf(page));
    const apart = (reach) => [-reach, reach].map((offset) => ({ x: x + offset, y }));
    await touchPath(page, apart(30), apart(60), apart(120));
    await expect.poll(async () => (await tileOf(page, 210).boundingBox()).width).toBeGreaterThan(30);
    expect((await positionOf(page)).gap).toBe(399);
    await expect(tileOf(page, 399)).not.toBeInViewport();
    await page.keyboard.press('ArrowRight');
    await expect(tileOf(page, 399)).toBeInViewport({ ratio: 0.9 });
  });

  test('a small screen on its side shows the whole board', async ({ page }) => {
    await page.setViewportSize({ width: 480, height: 320 });
    await page.goto('/');
    await expect(boardOf(page)).toBeInViewport({ ratio: 1 });
    await tileOf(page, 13).tap();
    await expectBoard(page, '1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(480);
  });
});

test('typing replaces a suggested name that came after the tap on its field', async ({ page }) => {
  const held = [];
  await page.route('**/names/random*', (route) => held.push(route));
  await page.goto('/#/profile');
  const field = page.getByRole('textbox', { name: 'Your name' });
  await field.click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(field).not.toHaveValue('');
  await page.keyboard.type('Mia');
  await expect(field).toHaveValue('Mia');
});
