import sharp from 'sharp';
import { nearWay } from '../../src/coach/index.ts';
import { applyMoves, isSolved, manhattanDistance } from '../../src/puzzle/index.ts';
import { listenToVoice } from './learn-support.ts';
import { offerFile } from './picture-support.ts';
import { boardOf, buttonOf, expect, PHONE, positionOf, pressMoves, tapArrow, test, wander } from './support.ts';

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

const linkOf = (page, name) => page.getByRole('link', { name });
const solvedStickers = (page) => page.getByRole('img', { name: /, solved$/ });

async function solvePuzzle(page) {
  await expect.poll(async () => isSolved(await positionOf(page))).toBe(false);
  await pressMoves(page, nearWay(await positionOf(page), 20), 0);
  await expect(page.getByText('The picture is in your collection.')).toBeVisible();
}

const startAt = (page, step) =>
  page.addInitScript((before) => {
    const tries = [{ at: 1, step: before, outcome: 'fine' }];
    localStorage['shuffle.album'] ??= JSON.stringify({ version: 1, data: { pictures: {}, tries } });
  }, step - 1);

test('one tap starts a puzzle, which a child solves by its arrows and its voice', async ({ page }) => {
  await listenToVoice(page);
  await page.goto('/');
  await expect(linkOf(page, 'For children')).toBeInViewport({ ratio: 1 });
  await linkOf(page, 'For children').tap();
  await expect(boardOf(page)).toHaveAttribute('style', /blob:/);
  await expect(page.getByRole('timer')).toHaveCount(0);
  await expect(buttonOf(page, 'Hint')).toBeInViewport({ ratio: 1 });
  for (let move = 3; move > 0; move--) {
    await expect.poll(async () => manhattanDistance(await positionOf(page))).toBe(move);
    await tapArrow(page);
  }
  await expect(buttonOf(page, 'Next')).toBeInViewport({ ratio: 1 });
  await expect
    .poll(() => page.evaluate('said.join()'))
    .toMatch(/make the picture.*Slide the bright piece.*in your collection/);
  const title = await page.getByRole('heading', { level: 1 }).textContent();
  await buttonOf(page, 'Next').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Meadow 1');
  await linkOf(page, 'Back to the map').click();
  await expect(solvedStickers(page)).toHaveAttribute('alt', `${title}, solved`);
  for (const land of ['Farm', 'Hills', 'Railway', 'Snow', 'Island'])
    await page.getByRole('heading', { name: land }).tap();
  expect(await page.locator('.land .picture-stop').count()).toBeGreaterThanOrEqual(48);
});

test('a puzzle outlasts a reload, and a struggle is offered its lesson and an easier board', async ({ page }) => {
  await startAt(page, 4);
  await page.goto('/#/album?picture=next');
  const start = await positionOf(page);
  const [first] = nearWay(start, 4);
  await pressMoves(page, [first]);
  await page.reload();
  expect(await positionOf(page)).toEqual(applyMoves(start, [first]));
  await buttonOf(page, 'Undo').tap();
  await page.reload();
  await expect(buttonOf(page, 'Undo')).toBeDisabled();
  expect(await positionOf(page)).toEqual(start);
  await expect(linkOf(page, 'Learn how')).toBeHidden();
  await wander(page, 60);
  await expect(linkOf(page, 'Learn how')).toHaveAttribute('href', /^#\/learn\?level=(steer|column|go-round)/);
  await buttonOf(page, 'Easier').tap();
  await expect.poll(async () => manhattanDistance(await positionOf(page))).toBe(3);
  await expect(linkOf(page, 'Learn how')).toBeHidden();
});

test('the picture of the day is the same small puzzle all day, and does not move the path', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-31T12:00:00');
  await page.goto('/#/album?picture=today');
  const board = await positionOf(page);
  expect([board.width, manhattanDistance(board)]).toEqual([3, 5]);
  await solvePuzzle(page);
  await page.reload();
  expect(await positionOf(page)).toEqual(board);
  await page.goto('/#/album');
  await expect(solvedStickers(page)).toHaveCount(1);
  await page.goto('/#/album?next=1');
  await expect(page).toHaveURL(/picture=(?!next)/);
  expect((await positionOf(page)).tiles).toHaveLength(4);
});

test('a finished lesson leads further along the path, and an own photo joins the album', async ({ page }) => {
  await page.goto('/#/album?picture=next&after=whole-3x3-alone');
  expect(manhattanDistance(await positionOf(page))).toBe(13);
  await page.goto('/#/album');
  const photo = await sharp({ create: { width: 600, height: 600, channels: 3, background: '#2080c0' } })
    .png()
    .toBuffer();
  await offerFile(page, 'photo.png', photo);
  await buttonOf(page, 'Use this photo').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your photo');
  await solvePuzzle(page);
  await linkOf(page, 'Back to the map').tap();
  await expect(solvedStickers(page)).toHaveAttribute('alt', 'Your photo, solved');
});
