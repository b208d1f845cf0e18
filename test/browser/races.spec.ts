import { COUNTDOWN_MS, IDLE_MS } from '../../src/api/friends/index.ts';
import { applyMoves, formatBoard, manhattanDistance } from '../../src/puzzle/index.ts';
import { quickSolution } from '../../src/solver/index.ts';
import { newPlayer } from '../support/friend-clients.ts';
import { solvingLog } from '../support/ranked.ts';
import { cutOffServer } from './class-support.ts';
import { expectTranslatedAndFitting } from './layout-support.ts';
import { faceOf } from './players-support.ts';
import {
  codeOf,
  expectHeard,
  expectTiles,
  heard,
  joinAs,
  laneOf,
  member,
  press,
  skipCountdown,
  test,
} from './races-support.ts';
import {
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  PHONE,
  positionOf,
  pressMoves,
  solveBoard,
  statOf,
} from './support.ts';

const titleOf = (page, name) => page.getByRole('heading', { name });

async function winningSeconds(page) {
  const time = await page
    .locator('.podium .step')
    .first()
    .evaluate((step) => step.lastChild.textContent);
  return time.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

async function hostRace(page) {
  await page.goto('/#/friends');
  await press(page, 'Race a friend');
  return codeOf(page);
}

test('two friends race, reload, hear the result and have a rematch that a third joins late', async ({
  own,
  friend,
}) => {
  const [ada, bo] = [await friend(), await friend(PHONE)];
  const code = await hostRace(ada);
  await ada
    .getByRole('listitem')
    .getByRole('button', { name: /^Change/ })
    .press('Enter');
  await ada.getByLabel('Name', { exact: true }).fill('Ada');
  await press(ada, 'Save');
  await expect(faceOf(ada)).toHaveAccessibleName(/Ada$/);
  await expect(ada.getByRole('dialog')).toBeHidden();
  await bo.goto(await ada.locator('[data-link]').getAttribute('data-link'));
  await expect(bo.getByLabel('Your name')).not.toHaveValue('');
  await joinAs(bo, '<b>Bo');
  await expectHeard(ada, '<b>Bo joined.');
  await expect(bo.getByText(/Ada. starts the next race/)).toBeVisible();

  await press(ada, 'Start the race');
  await expectHeard(bo, 'Get ready! 3×3, medium. Fastest wins.');
  await expectHeard(bo, '1 Go!');
  await expect(boardOf(bo)).toBeFocused();
  await expectTiles(ada);
  const start = await positionOf(ada);
  await expectBoard(bo, formatBoard(start));

  // A solution may begin by taking tiles farther from home, which shows as no progress.
  const way = quickSolution(start);
  const made = way.findIndex(
    (_, at) => manhattanDistance(applyMoves(start, way.slice(0, at))) < manhattanDistance(start),
  );
  await pressMoves(bo, way.slice(0, made));
  const left = formatBoard(await positionOf(bo));
  await expect(laneOf(ada, 'Bo')).not.toContainText(/ 0% done/);
  await bo.reload();
  await expectBoard(bo, left);
  await expect(statOf(bo, 'Moves')).toHaveText(`${made}`);

  await boardOf(bo).evaluate((board) => {
    window.changes = 0;
    const all = { attributes: true, childList: true, characterData: true, subtree: true };
    new MutationObserver(() => window.changes++).observe(board, all);
  });
  await solveBoard(ada);
  await expect(laneOf(bo, 'Ada')).toContainText('1st');
  expect(await bo.evaluate('window.changes')).toBe(0);
  await bo.keyboard.press('o');
  await expect.poll(() => heard(bo)).toMatch(/Ada has finished\. 1 racer is ahead of you\.$/);

  const otherTab = await bo.context().newPage();
  await otherTab.goto(bo.url());
  await expectBoard(otherTab, left);
  await pressMoves(otherTab, quickSolution(await positionOf(bo)).slice(0, 1));
  await expect(statOf(bo, 'Moves')).toHaveText(`${made + 1}`);
  await otherTab.close();
  await solveBoard(bo);
  await expectHeard(bo, 'Ada wins! You came 2nd. Your time:');
  await expectHeard(ada, 'You win!');
  await expect(buttonOf(ada, 'Rematch')).toBeFocused();

  await ada.getByRole('button', { name: /^Change 3×3/ }).press('Enter');
  await ada.getByLabel('Fewest moves').check();
  await ada.getByRole('button', { name: /^The tiles show/ }).press('Enter');
  await ada.locator('.picture-card').first().press('Enter');
  await press(ada, 'Done');
  await press(ada, 'Rematch');
  await skipCountdown(own, bo);
  await expect(bo.locator('.board.pictured [data-tile]').first()).toBeVisible();
  await expect(bo.getByRole('timer')).toHaveCount(0);
  await bo.keyboard.press('t');
  await expect.poll(() => heard(bo)).toMatch(/You made 0 moves\.$/);

  own.skip(10_000);
  const cy = await friend();
  await cy.goto('/#/friends');
  await cy.getByLabel('Got a code?').fill('bbbb bbbb');
  await expect(cy.getByRole('alert')).toContainText('No group has that code');
  await cy.getByLabel('Got a code?').fill(code.toLowerCase());
  await joinAs(cy, 'Cy');
  await expectHeard(cy, 'This race had already begun');
  await expectBoard(cy, formatBoard(await positionOf(bo)));
  await solveBoard(cy);
  await press(bo, 'Give up');
  await press(bo, 'Give up');
  await expect(laneOf(ada, 'Bo')).toContainText('Stopped');
  await press(ada, 'Give up');
  await press(ada, 'Give up');
  await expect(titleOf(bo, /Cy. wins!/)).toBeVisible();
  await expect(bo.locator('.podium')).toHaveText(/^1st Cy 1\d+ moves$/);
  await expect(bo.getByRole('row', { name: /Ada/ })).toHaveAccessibleName('1 Ada 1 2');
});

test('a result outlasts a restart, a race its idle host, and whoever is out is told', async ({ own, friend }) => {
  const [host, guest] = [await friend(), await friend()];
  const code = await hostRace(host);
  await guest.goto(`/#/friends?code=${code}`);
  await joinAs(guest, 'Bo');
  await expectHeard(host, 'Bo joined.');
  await press(host, 'Start the race');
  await skipCountdown(own, guest);
  await expectTiles(guest);

  await own.stop();
  await expectHeard(host, 'No live connection.');
  await solveBoard(guest);
  await expectHeard(guest, 'Your result is safe here');
  own.skip(30_000);
  const address = guest.url();
  await guest.goto('about:blank');
  await own.start();
  await guest.goto('/');
  await expect(laneOf(host, 'Bo')).toContainText('1st');
  await guest.goto(address);
  await expectHeard(host, 'Connected again.');

  await expect.poll(() => own.skip(IDLE_MS.usually) && titleOf(guest, 'You win!').isVisible()).toBe(true);
  expect(await winningSeconds(guest)).toBeLessThan(30);
  await expect(buttonOf(guest, 'Rematch')).toBeVisible();
  await host.keyboard.press('g');
  await expectHeard(host, 'You can still finish!');
  await solveBoard(host);
  await expectHeard(host, 'You came 2nd.');

  await expect(buttonOf(guest, 'Rematch')).toBeHidden();
  await expect.poll(() => own.skip(IDLE_MS.usually) && buttonOf(guest, 'Rematch').isVisible()).toBe(true);
  await expect.poll(() => host.keyboard.press('g').then(() => buttonOf(guest, 'Rematch').isHidden())).toBe(true);

  await press(host, 'Group settings');
  await host.getByLabel('Lock the group').check();
  await expect(guest.getByText('This group is locked.')).toBeVisible();
  await host.getByRole('button', { name: /^Change .Bo.$/ }).press('Enter');
  for (const _ of ['ask', 'confirm']) await press(host, 'Remove \u2068Bo\u2069');
  await expect(guest.getByRole('alert')).toHaveText('You are not in this group any more.');
  await guest.goto(`/#/friends?code=${code}`);
  await expect(guest.getByRole('alert')).toContainText('This group is locked.');
  await host.getByLabel('Lock the group').uncheck();
  for (const _ of ['ask', 'confirm']) await press(host, 'Make a new code');
  await expect(host.locator('[data-code]')).not.toHaveAttribute('data-code', code);
  await press(guest, 'Try again');
  await expect(guest.getByRole('alert')).toContainText('No group has that code');

  await guest.goto(`/#/friends?code=${await codeOf(host)}`);
  await joinAs(guest, 'Bo');
  await expect(titleOf(guest, 'Who is here')).toBeVisible();
  await press(host, 'Group settings');
  for (const _ of ['ask', 'confirm']) await press(host, 'Delete the group');
  await expect(guest.getByRole('alert')).toHaveText('This group has been deleted.');
  await expect(buttonOf(host, 'Race a friend')).toBeVisible();
});

test('a projector holds 30 racers with no scrolling, and does not hold their race open', async ({ own, friend }) => {
  const wall = await friend({ viewport: { width: 1280, height: 720 } });
  const code = await hostRace(wall);
  await wall.getByRole('link', { name: 'Big screen' }).press('Enter');
  const racers = await Promise.all(Array.from({ length: 30 }, (_, index) => member(own, code, `Racer ${index}`)));
  const expectInSight = async (items, count) => {
    await expect(wall.locator(items)).toHaveCount(count);
    await expect(wall.locator(items).last()).toBeInViewport({ ratio: 0.95 });
  };
  await expect(wall.getByText('31 players')).toBeVisible();
  await expectInSight('.crowd li', 31);
  await expectInSight('.reach-note', 1);

  await press(wall, 'Start the race');
  await skipCountdown(own, wall);
  await expectInSight('.lane', 30);
  const { race } = await racers[0].groups.get(racers[0].group);
  racers[7].send({ type: 'progress', race: race.id, done: 0.5, moves: 9 });
  await expect(laneOf(wall, 'Racer 7')).toContainText('50% done');
  await expectAccessible(wall);
  own.skip(1000);
  for (const racer of racers) await racer.races.finish(race.id, solvingLog(race.board, { ms: 1000 }));
  await expectHeard(wall, 'Racer 0 wins!');
  await expectInSight('.runners-up li', 3);
});

test('with no WebSocket a race still works, and its screens pass axe and fit right to left', async ({
  own,
  friend,
}) => {
  const host = await newPlayer({ server: own.url, fetch });
  const { id, code } = await host.groups.create({ name: 'البوم', hostName: 'ليلى' });
  const page = await friend({ viewport: { width: 320, height: 568 } });
  await page.routeWebSocket(/live$/, (socket) => socket.close());
  async function check(landmark) {
    await expect(page.locator(landmark)).toBeVisible();
    await expectAccessible(page);
    await expectTranslatedAndFitting(page);
    await page.setViewportSize({ width: 320, height: 568 });
  }
  await page.goto(`/?lang=ar-XB#/friends?code=${code}`);
  await check('.join');
  await page.locator('.join .input').fill('عمر');
  await page.keyboard.press('Enter');
  await expect(page.locator('.invite')).toBeVisible();

  const race = await host.races.start(id, { size: '3x3', mix: 'easy' });
  own.skip(COUNTDOWN_MS + 1000);
  await expectTiles(page);
  await check('.lanes');
  await solveBoard(page);
  await expect.poll(async () => (await host.races.get(race.id)).results).toMatchObject([{ name: 'عمر' }]);
  await host.races.end(race.id);
  await check('.podium');
});

test('a race left alone is over, a changed system clock enters no time, and a late result counts', async ({
  own,
  friend,
}) => {
  const [host, guest] = [await friend(), await friend()];
  await hostRace(host);
  await press(host, 'Start the race');
  await skipCountdown(own, host);
  await expectTiles(host);
  await host.getByRole('link', { name: 'Back to Friends' }).press('Enter');
  await press(host, 'Race a friend');
  await expect(host.locator('[data-link]').getByRole('img', { name: /QR/ })).toBeVisible();
  await expect(boardOf(host)).toHaveCount(0);

  const hostName = await host.locator('.crowd bdi').textContent();
  await guest.goto(`/#/friends?code=${await codeOf(host)}`);
  await joinAs(guest, hostName);
  await expect(host.locator('.crowd bdi')).toHaveText([hostName, / 2$/]);
  await press(host, 'Rematch');
  await skipCountdown(own, guest);
  await expectTiles(guest);
  await guest.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 600_000;
  });
  const reconnect = await cutOffServer(guest);
  await solveBoard(guest);
  await expectHeard(guest, 'Your result is safe here');
  await solveBoard(host);
  await press(host, 'End the race');
  await press(host, 'End the race');
  await expect(titleOf(host, 'You win!')).toBeVisible();
  await reconnect();
  await expect(titleOf(guest, 'You win!')).toBeVisible();
  expect(await winningSeconds(host)).toBeLessThan(600);
});
