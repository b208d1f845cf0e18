import { LESSONS } from '../../src/coach/index.ts';
import { formatBoard } from '../../src/puzzle/index.ts';
import {
  begin,
  bubbleOf,
  goodMoves,
  hurry,
  lessonOf,
  linkOf,
  listenToVoice,
  playRound,
  tapMoves,
  tilesOf,
} from './learn-support.ts';
import {
  boardOf,
  buttonOf,
  doubleTap,
  expect,
  expectAccessible,
  expectBoard,
  PHONE,
  positionOf,
  pressMoves,
  statOf,
  test,
  tileOf,
} from './support.ts';

test.beforeEach(({ page }) => hurry(page));

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a new child taps through the first levels, and the stars are still there after a reload', async ({ page }) => {
    await page.goto('/#/learn');
    for (const [title, lesson] of [
      ['One slide', LESSONS[0]],
      ['Round and round', LESSONS[1]],
    ]) {
      await linkOf(page, title).tap();
      await buttonOf(page, 'Let’s go').tap();
      for (const round of lesson.rounds) {
        await playRound(page, lesson, round, tapMoves);
        await expect(page.locator('.main-button')).toBeInViewport({ ratio: 1 });
        await page.locator('.main-button').tap();
      }
      await expect(boardOf(page)).toHaveAttribute('data-riddle');
      await page.goBack();
    }
    await page.reload();
    await expect(page.getByRole('img', { name: '6 of 600 stars' })).toBeVisible();
    await expect(linkOf(page, 'Round and round 3 of 3 stars')).toBeVisible();
    await expectAccessible(page);
  });

  test('a double tap on Let’s go or Next board does not reach Hint', async ({ page }) => {
    const lesson = lessonOf('go-round-alone');
    await page.goto(`/#/learn?level=${lesson.id}`);
    for (const round of lesson.rounds.slice(0, 2)) {
      await page.locator('.main-button').click({ trial: true });
      const { x, y, width } = await page.locator('.main-button').boundingBox();
      await doubleTap(page, { x: x + width - 40, y: y + 25 });
      await playRound(page, lesson, round, (_, moves) => pressMoves(page, moves, 0));
      await expect(bubbleOf(page)).toContainText('that is the fewest there can be');
    }
  });

  test('a plan waits for Go, says where it stopped, and can be mended', async ({ page }) => {
    const lesson = lessonOf('plan-3x3');
    await begin(page, lesson.id);
    const start = await positionOf(page);
    const tiles = tilesOf(start, goodMoves(lesson, lesson.rounds[0], start));
    await tileOf(page, tiles[1]).tap();
    await expectBoard(page, formatBoard(start));
    await buttonOf(page, 'Go').tap();
    await expect(bubbleOf(page)).toContainText(`The ${tiles[1]} was not next to the gap yet.`);
    await expectAccessible(page);
    await buttonOf(page, 'Hint').tap();
    await expect(bubbleOf(page)).toContainText(`Start like this: ${tiles[0]}.`);
    for (const tile of tiles.slice(1)) await tileOf(page, tile).tap();
    await buttonOf(page, 'Go').tap();
    await expect(bubbleOf(page)).toContainText('Do it without one, and you can win three stars.');
  });
});

for (const id of ['column', 'plan-steering', 'swapped']) {
  test(`the keyboard plays ${id} to three stars`, async ({ page }) => {
    const lesson = lessonOf(id);
    await page.goto(`/#/learn?level=${id}`);
    for (const round of lesson.rounds) {
      await expect(page.locator('.main-button')).toBeFocused();
      await page.keyboard.press('Enter');
      await playRound(page, lesson, round, (_, moves) => pressMoves(page, moves, 0));
    }
    await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  });
}

test('every kind of page in a level is accessible', async ({ page }) => {
  const lesson = lessonOf('row-end');
  await page.goto(`/#/learn?level=${lesson.id}`);
  await expect(page.locator('.storyboard')).toBeVisible();
  await expectAccessible(page);
  for (const round of lesson.rounds.slice(0, 2)) {
    await page.locator('.main-button').click();
    const check = (moment) =>
      moment === (round.mode === 'watch' ? 'done' : 'start') ? expectAccessible(page) : undefined;
    await playRound(page, lesson, round, (_, moves) => pressMoves(page, moves, 0), check);
  }
  await begin(page, 'swapped');
  await expectAccessible(page);
});

test('finished tiles stay put, undo is free, and help grows to Show me', async ({ page }) => {
  await begin(page, 'last-rows');
  const start = await positionOf(page);
  await tileOf(page, 5 + (start.gap % 4)).click();
  await expect(bubbleOf(page)).toContainText('is finished, so it stays put');
  await expectBoard(page, formatBoard(start));

  await pressMoves(page, start.gap % 4 === 0 ? 'L' : 'R');
  await expect(statOf(page, 'Moves')).toHaveText('1');
  await buttonOf(page, 'Undo').click();
  await expect(statOf(page, 'Moves')).toHaveText('0');

  for (const name of ['Hint', 'More help', 'More help', 'Show me']) await buttonOf(page, name).click();
  await expect(buttonOf(page, 'Hint')).toBeVisible();
  await expect(boardOf(page)).not.toHaveAttribute('data-board', formatBoard(start));
});

test('the coach reads aloud until told not to', async ({ page }) => {
  await listenToVoice(page);
  await page.goto('/#/learn?level=exactly-four');
  await expect.poll(() => page.evaluate('said')).toEqual([expect.stringContaining('You get just 4 moves.')]);
  await buttonOf(page, 'Let’s go').click();
  await expect.poll(() => page.evaluate('said.at(-1)')).toContain('Solve it in exactly 4 moves.');
  await buttonOf(page, 'Read to me').click();
  await page.reload();
  await expect(buttonOf(page, 'Read to me')).toHaveAttribute('aria-pressed', 'false');
  expect(await page.evaluate('said')).toEqual([]);
});

test('a whole 4×4 resumes after a reload, and can be finished', async ({ page }) => {
  const lesson = lessonOf('whole-4x4-alone');
  await begin(page, lesson.id);
  const moves = goodMoves(lesson, lesson.rounds[0], await positionOf(page));
  await pressMoves(page, moves.slice(0, 7), 0);
  await expect(statOf(page, 'Moves')).toHaveText('7');
  const left = formatBoard(await positionOf(page));
  await page.reload();
  await expectBoard(page, left);
  await pressMoves(page, moves.slice(7), 0);
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
});

test('Enter after a click runs the plan, and a double click adds its tile once', async ({ page }) => {
  const lesson = lessonOf('plan-3x2');
  await begin(page, lesson.id);
  const start = await positionOf(page);
  for (const tile of tilesOf(start, goodMoves(lesson, lesson.rounds[0], start))) await tileOf(page, tile).dblclick();
  await page.keyboard.press('Enter');
  await expect(buttonOf(page, 'Next board')).toBeVisible();
});
