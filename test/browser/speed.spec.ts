import { countSlides, isSolved } from '../../src/puzzle/index.ts';
import { quickSolution } from '../../src/solver/index.ts';
import { madeSolves } from '../support/speed-history.ts';
import {
  averageOf,
  beginSolve,
  chooseSize,
  exportedSolves,
  historyLoaded,
  importFile,
  modeOf,
  openSpeed,
  PLAIN,
  rowsOf,
  scramble,
  solveBoard,
  timesOf,
} from './speed-support.ts';
import {
  boardOf,
  buttonOf,
  expect,
  expectAccessible,
  expectBoard,
  PHONE,
  positionOf,
  pressMoves,
  spoken,
  statOf,
  test,
  tileOf,
  wander,
} from './support.ts';

test.use(PLAIN);

async function paste(page, text) {
  await buttonOf(page, 'Paste').click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.insertText(text);
  await buttonOf(page, 'Practise this board').click();
}

test('the clock starts on the first move, and the solve is counted and replays', async ({ page }) => {
  await page.clock.install();
  await openSpeed(page, '3x3');
  await pressMoves(page, 'D');
  await expect(spoken(page)).toContainText('Press Space to scramble.');
  await scramble(page);
  const start = await boardOf(page).getAttribute('data-board');
  await page.clock.fastForward('30:00');
  await expect(statOf(page, 'Time')).toHaveText('0.000');

  const moves = quickSolution(await positionOf(page));
  await pressMoves(page, moves.slice(0, 1));
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await pressMoves(page, moves.slice(1), 1);
  await expect(spoken(page)).toContainText('Solved!');
  const time = await statOf(page, 'Time').textContent();
  expect(time).toMatch(/^\d+\.\d{3}$/);
  await expect(statOf(page, 'Moves')).toHaveText(String(moves.length));
  await expect(statOf(page, 'Slides')).toHaveText(String(countSlides(moves)));
  expect(Number(await statOf(page, 'Moves/s').textContent())).toBeCloseTo(moves.length / Number(time), 1);
  await expect(averageOf(page, 'Single')).toHaveText([time, time, String(moves.length), String(moves.length)]);
  await pressMoves(page, 'D');
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');

  await page.reload();
  await expect(timesOf(page)).toHaveText([time]);
  await buttonOf(page, 'Solve 1').click();
  await expect(page.getByRole('link', { name: 'Review' })).toHaveAttribute('href', /^#\/review\?.*moves=/);
  await page.getByRole('link', { name: 'Replay' }).click();
  await expectBoard(page, start);
  await buttonOf(page, 'To the end').click();
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');
});

test('a finished solve and a DNF each open their review', async ({ page }) => {
  await openSpeed(page, '2x2');
  await scramble(page);
  const { length } = await solveBoard(page);
  await beginSolve(page);
  await page.keyboard.press('Escape');
  for (const [solve, moves] of [
    ['Solve 1', length],
    ['Solve 2', 1],
  ]) {
    await buttonOf(page, solve).click();
    await page.getByRole('dialog').getByRole('link', { name: 'Review' }).click();
    await expect(statOf(page, 'Played')).toHaveText(String(moves));
    await expect(statOf(page, 'Fewest')).toHaveText(/^\d+$/);
    await page.goBack();
  }
});

test('Space scrambles whatever was last clicked, but presses a button reached by Tab', async ({ page }) => {
  await openSpeed(page);
  await importFile(page, madeSolves(12));
  const clicks = [
    () => buttonOf(page, 'Mute sounds').click(),
    () => page.getByText('Options').click(),
    () => buttonOf(page, 'Next page').click(),
    () => page.getByRole('radio', { name: 'Fastest' }).click(),
    () =>
      buttonOf(page, 'Controls')
        .click()
        .then(() => buttonOf(page, 'Close').click()),
    () => modeOf(page, 'Marathon').click(),
    () => page.locator('.speed-modes .input').click(),
  ];
  for (const click of clicks) {
    await click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const before = await boardOf(page).getAttribute('data-board');
    await page.keyboard.press('Space');
    await expect(boardOf(page)).not.toHaveAttribute('data-board', before);
    await expect(boardOf(page)).toBeFocused();
    await expect(boardOf(page)).toBeInViewport({ ratio: 0.95 });
  }
  await expect(buttonOf(page, 'Unmute sounds')).toBeVisible();
  for (let tab = 0; tab < 3; tab++) await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog', { name: 'Board size' })).toBeVisible();
});

test('a solve abandoned after its first move, in any way, is one DNF', async ({ page }) => {
  await openSpeed(page);
  await scramble(page);
  await scramble(page);
  const ways = [
    () => scramble(page),
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('-').then(() => chooseSize(page, '4×4')),
    () =>
      modeOf(page, 'Relay')
        .click()
        .then(() => modeOf(page, 'Single').click()),
    () => paste(page, 'D R'),
    async () => {
      await page.getByRole('link', { name: 'Play' }).click();
      await buttonOf(page, 'Start').waitFor();
      await page.goBack();
    },
    () => page.reload(),
  ];
  for (const [index, leave] of ways.entries()) {
    await beginSolve(page);
    await leave();
    await expect(timesOf(page)).toHaveText(Array(index + 1).fill('DNF'));
  }
  await expect(averageOf(page, 'Average of 5')).toHaveText(['DNF', 'DNF', 'DNF', 'DNF']);
  expect(await exportedSolves(page)).toHaveLength(ways.length);
});

test('a marathon and a relay run on one clock, each with a history of its own', async ({ page }) => {
  await openSpeed(page, '3x3');
  await modeOf(page, 'Marathon').click();
  await page.locator('.speed-modes .input').fill('1');
  await page.locator('.speed-modes .input').press('Enter');
  await expect(page.getByRole('heading', { name: '3×3 marathon of 2 history' })).toBeVisible();
  await buttonOf(page, 'Scramble').click();
  const first = await solveBoard(page);
  await expect(statOf(page, 'Board')).toHaveText('2/2');
  await expect(spoken(page)).toContainText('Board 2 of 2');
  const second = await solveBoard(page);
  await expect(statOf(page, 'Moves')).toHaveText(String(first.length + second.length));
  await expect(rowsOf(page)).toHaveCount(1);

  await modeOf(page, 'Relay').click();
  await historyLoaded(page);
  await expect(rowsOf(page)).toHaveCount(0);
  await scramble(page);
  await solveBoard(page);
  const small = await positionOf(page);
  expect([small.width, small.height, isSolved(small)]).toEqual([2, 2, false]);
  await solveBoard(page);
  await page.getByRole('button', { name: 'Last solve' }).click();
  await page.getByRole('combobox', { name: 'Board' }).selectOption({ index: 1 });
  await buttonOf(page, 'Try it again').click();
  await expect.poll(() => positionOf(page)).toEqual(small);
  expect(await exportedSolves(page)).toMatchObject([
    { mode: 'marathon', dnf: false, games: [{}, {}] },
    { mode: 'relay', dnf: false, games: [{}, {}] },
  ]);
});

test('blindfold hides the tiles from eyes and ears between the first move and the end', async ({ page }) => {
  await openSpeed(page, '2x2', 'blindfold');
  await scramble(page);
  await expect(tileOf(page, 3)).toHaveText('3');
  await beginSolve(page);
  await expect(boardOf(page)).toHaveText('');
  await page.keyboard.press('b');
  await expect(spoken(page)).toContainText('The tiles are hidden.');
  await buttonOf(page, 'Give up').click();
  await expect(tileOf(page, 3)).toHaveText('3');
  await scramble(page);
  await solveBoard(page);
  await expect(tileOf(page, 3)).toHaveText('3');
  await expect(timesOf(page)).toHaveText([/\d/, 'DNF']);
});

test('a board that is being memorised outlasts a reload, but not its first move', async ({ page }) => {
  await openSpeed(page, '3x3', 'blindfold');
  await scramble(page);
  const start = await boardOf(page).getAttribute('data-board');
  await page.reload();
  await expectBoard(page, start);
  await expect(statOf(page, 'Time')).toHaveText('0.000');
  await wander(page, 1);
  await page.reload();
  await expect(timesOf(page)).toHaveText(['DNF']);
  await expectBoard(page, '1 2 3/4 5 6/7 8 0');
});

test('an attempt at the fewest moves outlasts a reload at a count of 0, and on a pasted board', async ({ page }) => {
  await openSpeed(page, '3x3', 'fewest-moves');
  await scramble(page);
  const start = await boardOf(page).getAttribute('data-board');
  await wander(page, 1);
  await page.keyboard.press('u');
  await page.reload();
  await expectBoard(page, start);
  await paste(page, '0 1/3 2');
  await expectBoard(page, '0 1/3 2');
  await pressMoves(page, 'L');
  await page.reload();
  await expectBoard(page, '1 0/3 2');
  await pressMoves(page, 'U');
  await expect(page.getByRole('button', { name: /^Last try 2/ })).toBeVisible();
  expect(await exportedSolves(page)).toEqual([]);
});

test('“Carry on” takes the latest line, and no other tab or import undoes the finish', async ({ page, context }) => {
  async function carryOn() {
    await buttonOf(page, 'Solve 1').click();
    await buttonOf(page, 'Carry on from its last move').click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await openSpeed(page, '3x3', 'fewest-moves');
  await scramble(page);
  await wander(page, 5);
  await buttonOf(page, 'Give up').click();
  await carryOn();
  await expect(statOf(page, 'Moves')).toHaveText('5');
  for (const _ of [1, 2]) await page.keyboard.press('u');
  await carryOn();
  await expect(statOf(page, 'Moves')).toHaveText('3');
  await buttonOf(page, 'Give up').click();
  await page.reload();
  await carryOn();
  await expect(statOf(page, 'Moves')).toHaveText('3');
  const early = await exportedSolves(page);

  const second = await context.newPage();
  await openSpeed(second);
  await expect(statOf(second, 'Moves')).toHaveText('3');
  await solveBoard(page);
  await expectBoard(second, '1 2 3/4 5 6/7 8 0');
  await scramble(second);
  for (const tab of [page, second]) await expect(timesOf(tab)).toHaveText([/^\d+$/]);

  const late = await exportedSolves(page);
  await page.evaluate(() => void indexedDB.deleteDatabase('shuffle-speed'));
  await page.reload();
  await importFile(page, early);
  await expect(timesOf(page)).toHaveText(['DNF']);
  await importFile(page, late);
  await expect(timesOf(page)).toHaveText([String(late[0].moves)]);
  await expect(await importFile(page, early)).toHaveText('Added 0 solves. 1 was already here.');
});

test('a pasted scramble or board is timed, and stays out of the history', async ({ page }) => {
  await openSpeed(page);
  await paste(page, 'D2 R3 U L2');
  await expectBoard(page, '1 2 3 4/9 5 6 7/10 11 0 8/13 14 15 12');
  await expect(spoken(page)).toContainText('stays out of your averages');
  await pressMoves(page, 'R2DL3U2');
  await expect(page.getByRole('button', { name: /Last try \d.*8 moves/ })).toBeVisible();

  await paste(page, '2 1/3 0');
  await expect(page.getByRole('alert')).toContainText('unsolvable');
  await page.keyboard.press('Escape');
  await paste(page, '3x3:1,2,3,4,0,5,7,8,6');
  await expectBoard(page, '1 2 3/4 0 5/7 8 6');
  await pressMoves(page, 'L');
  await scramble(page);
  expect((await positionOf(page)).width).toBe(4);
  expect(await exportedSolves(page)).toEqual([]);
});

test('a move changes nothing but the board, the counters and the announcement', async ({ page }) => {
  await openSpeed(page);
  await importFile(page, madeSolves(12));
  await buttonOf(page, 'Drill it').waitFor();
  await beginSolve(page);
  const changed = await page.evaluateHandle(() => {
    const places = new Set();
    new MutationObserver((records) => {
      for (const { target } of records) {
        const element = target instanceof Element ? target : target.parentElement;
        places.add(element?.closest('.speed-board, .speed-counters, #announcer, body').classList[0] ?? 'elsewhere');
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    return places;
  });
  await pressMoves(page, 'UDLRUDLR');
  expect(await changed.evaluate((places) => [...places].sort())).toEqual([
    'announcer',
    'speed-board',
    'speed-counters',
  ]);
});

test('the view and its dialogs are accessible', async ({ page }) => {
  await openSpeed(page);
  await importFile(page, madeSolves(12));
  await beginSolve(page);
  await page.keyboard.press('Escape');
  await expect(page.getByText('13 solves')).toBeVisible();
  await expectAccessible(page);
  await buttonOf(page, 'Solve 12').click();
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(buttonOf(page, 'Solve 12')).toBeFocused();
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('it plays by touch, the board stays put, and nothing spills sideways', async ({ page }) => {
    await openSpeed(page);
    await expect(page.locator('.speed-last')).toHaveText('Your first move starts the clock.');
    await importFile(page, madeSolves(12));
    await paste(page, 'D R');
    await expectBoard(page, '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12');
    const box = await boardOf(page).boundingBox();
    await expect(buttonOf(page, 'Scramble')).toBeInViewport();
    for (const tile of [11, 12]) await tileOf(page, tile).tap();
    await expect(spoken(page)).toContainText('Solved!');
    expect(await boardOf(page).boundingBox()).toEqual(box);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    await page.evaluate(() => void (document.documentElement.style.fontSize = '200%'));
    const spilling = await page
      .locator(
        '.speed :is(button.button, .speed-result, .segments span), .speed-history :is(.button, .icon-button), .speed-list table',
      )
      .evaluateAll((all) =>
        all
          .filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > 320)
          .map((each) => each.textContent),
      );
    expect(spilling).toEqual([]);
  });
});
