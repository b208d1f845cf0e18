// No game is thrown away, and "Ranked" is said only of a game that would rank.
import {
  boardOf,
  buttonOf,
  centreOf,
  chooseSize,
  doubleTap,
  expect,
  expectBoard,
  openBoard,
  pressMoves,
  setHidden,
  solveBoard,
  spoken,
  startGame,
  statOf,
  test,
  tokenOf,
  wander,
} from './support.ts';

const PRACTICE = '8 2 0/4 6 1/3 7 5';
const goBack = (page) => buttonOf(page, 'Go back to it');

async function pausedGame(page, moves) {
  await openBoard(page, PRACTICE);
  await pressMoves(page, 'UD'.repeat(moves / 2), 0);
  await buttonOf(page, 'Pause').click();
}

test('a left game outlasts double taps, other games, a linked board and a reload', async ({ page }) => {
  await pausedGame(page, 4);
  await chooseSize(page, '3×3');
  await expect(buttonOf(page, 'Carry on')).toBeVisible();
  await doubleTap(page, await centreOf(buttonOf(page, 'Reset')));
  await expect(spoken(page)).toContainText('back in order');
  await doubleTap(page, await centreOf(buttonOf(page, 'Start')));
  await expect(page.getByText('Ranked game.')).toBeVisible();
  await openBoard(page, '1 2/0 3');
  await page.reload();
  await expect(page.getByText('You left 3×3 after 4 moves.')).toBeVisible();
  await goBack(page).press('Enter');
  await expectBoard(page, PRACTICE);
  await expect(statOf(page, 'Moves')).toHaveText('4');
  await expect(goBack(page)).toBeHidden();
});

test('many short games do not push out a long one, and a game can be forgotten', async ({ page }) => {
  await pausedGame(page, 14);
  for (let game = 0; game < 9; game++) {
    await openBoard(page, PRACTICE);
    await pressMoves(page, 'U');
  }
  // The second leaves an empty board, which needs no room.
  await chooseSize(page, '2×2');
  await chooseSize(page, '3×3');
  await buttonOf(page, 'Unfinished games').click();
  const list = page.getByRole('dialog', { name: 'Unfinished games' });
  await expect(goBack(list)).toHaveCount(8);
  await buttonOf(list, 'Forget this game').first().click();
  await buttonOf(page.getByRole('dialog', { name: 'Forget this game?' }), 'Forget this game').press('Enter');
  await expect(goBack(list)).toHaveCount(7);
  await goBack(list).last().press('Enter');
  await expect(statOf(page, 'Moves')).toHaveText('14');
});

test('two tabs follow one game, and keep their own once they part', async ({ page, context }) => {
  await pausedGame(page, 12);
  const other = await context.newPage();
  await other.goto('/');
  await buttonOf(other, 'Carry on').click();
  await pressMoves(other, `${'UD'.repeat(7)}R`, 0);
  await expect(statOf(page, 'Moves')).toHaveText('27');
  await chooseSize(other, '2×2');
  await expectBoard(other, '1 2/3 0');
  await page.reload();
  await expect(statOf(page, 'Moves')).toHaveText('27');
  await other.reload();
  await expectBoard(other, '1 2/3 0');
});

test('a tab that missed the other’s moves overwrites nothing', async ({ page, context }) => {
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await pausedGame(page, 2);
  const other = await context.newPage();
  await other.goto('/');
  await buttonOf(other, 'Carry on').click();
  await pressMoves(other, 'UDUD');
  await other.goto('/healthz');
  await buttonOf(page, 'Carry on').click();
  await goBack(page).click();
  await expect(statOf(page, 'Moves')).toHaveText('6');
});

test('a tab whose moves were not yet saved when the other played keeps them on its board', async ({
  page,
  context,
}) => {
  await page.clock.install();
  await openBoard(page, PRACTICE);
  const other = await context.newPage();
  await other.goto('/');
  await expectBoard(other, PRACTICE);
  await page.clock.pauseAt(Date.now() + 5000);
  await pressMoves(page, 'UDUDU', 0);
  await expect(statOf(other, 'Moves')).toHaveText('1');
  await pressMoves(other, 'R');
  await other.goto('/healthz');
  await page.clock.resume();
  await expect(goBack(page)).toBeVisible();
  await expect(statOf(page, 'Moves')).toHaveText('5');
  await goBack(page).click();
  await expect(statOf(page, 'Moves')).toHaveText('2');
});

test('a practice game that was out of sight comes back paused', async ({ page }) => {
  await page.clock.install();
  await openBoard(page, PRACTICE);
  await setHidden(page, true);
  await page.clock.fastForward('02:00:00');
  await setHidden(page, false);
  await expect(statOf(page, 'Time')).toHaveText(/^0:/);
  await page.keyboard.press('u');
  await expect(spoken(page)).toContainText('The game is paused');
  await buttonOf(page, 'Carry on').click();
  await page.getByRole('link', { name: 'Journey' }).click();
  await expect(boardOf(page)).toBeHidden();
  await page.clock.fastForward('02:00:00');
  await page.goBack();
  await expect(buttonOf(page, 'Carry on')).toBeVisible();
  await expect(statOf(page, 'Time')).toHaveText(/^[01]:/);
});

test('a win keeps its way to the review across a reload', async ({ page }) => {
  await openBoard(page, '1 2/0 3');
  await solveBoard(page);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();
  await buttonOf(page, 'Reset').click();
  await expect(goBack(page)).toBeHidden();
});

test('leaving the daily try asks a named player first, and going back to it still ranks', async ({ page }) => {
  await page.goto('/#/profile');
  await page.getByRole('textbox').fill('Leaver');
  await buttonOf(page, 'Use this name').click();
  await expect(page.locator('.toast')).toContainText('Leaver');
  await page.goto('/#/daily');
  await page.getByRole('button', { name: /^Play today/ }).click();
  await expect(page.getByText('Today’s daily board.')).toBeVisible();
  await wander(page, 5);
  const position = await boardOf(page).getAttribute('data-board');
  await page.keyboard.press('n');
  await buttonOf(page, 'Keep playing').click();
  await expectBoard(page, position);
  await buttonOf(page, 'Start').click();
  await buttonOf(page, 'Leave it').click();
  await expect(page.getByText('You left the daily board after 5 moves.')).toBeVisible();
  await goBack(page).click();
  await expectBoard(page, position);
  const finished = page.waitForResponse('**/finish');
  await solveBoard(page);
  expect((await finished).status()).toBe(200);
});

test('a game stops being called ranked once the server has dropped it', async ({ page, request }) => {
  await page.goto('/');
  await startGame(page);
  await expect(page.getByText('Ranked game.')).toBeVisible();
  const token = await tokenOf(page);
  await request.post('/api/v1/attempts', { data: { size: '3x3' }, headers: { authorization: `Bearer ${token}` } });
  await setHidden(page, false);
  await expect(page.locator('.standing')).toContainText('the server has closed this try');
});

test('setting the system’s clock, in play or while the page is closed, costs no ranked result', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await chooseSize(page, '3×3');
  await startGame(page);
  await page.clock.setSystemTime(Date.now() + 600_000);
  await wander(page, 2);
  await page.goto('/healthz');
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await page.goto('/');
  await expect(page.getByText('Ranked game.')).toBeVisible();
  await page.clock.setSystemTime(Date.now() - 86_400_000);
  const finished = page.waitForResponse('**/finish');
  await solveBoard(page);
  expect((await finished).status()).toBe(200);
  await expect(statOf(page, 'Time')).toHaveText(/^[01]:/);
});

test('a ranked game’s clock catches up with the server’s after a reload', async ({ page }) => {
  await page.goto('/');
  await startGame(page);
  await page.route('**/state', (route) => route.fulfill({ json: { state: 'open', ageMs: 300_000 } }));
  await page.reload();
  await expect(statOf(page, 'Time')).toHaveText(/^5:/);
});

test('a board with no game on it has no time, however long it was out of sight', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await expect(boardOf(page)).toBeVisible();
  await setHidden(page, true);
  await page.clock.fastForward('02:00:00');
  await setHidden(page, false);
  await pressMoves(page, 'D');
  await expectBoard(page, '1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12');
  await expect(statOf(page, 'Time')).toBeHidden();
  await expect(buttonOf(page, 'Carry on')).toBeHidden();
});
