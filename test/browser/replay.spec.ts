import { deflateSync } from 'node:zlib';
import { NEAR, pasteInSolve } from './solve-support.ts';
import { buttonOf, expect, expectAccessible, expectBoard, spoken, statOf, test } from './support.ts';

const pack = (text) => deflateSync(text).toString('base64');
const slidysim = (items) => `https://slidysim.github.io/replay?r=${encodeURIComponent(pack(JSON.stringify(items)))}`;
const TITLE = '<b>Secret</b>';

test('a pasted relay is stepped through by solve, in Replay and in Review', async ({ page }) => {
  const solves = pack('LDUL,UL;0.9,0.25;;[0,100,700,900;50,250]');
  await page.goto('/#/solve');
  await pasteInSolve(page, slidysim([{ gameMode: '2-N relay' }, solves, {}, 0, 3, 3, TITLE, -1, TITLE, false]));
  await expectBoard(page, NEAR);
  await buttonOf(page, 'To the end').click();
  await expect(statOf(page, 'Time')).toHaveText('0:00.90');
  await buttonOf(page, 'Next solve').click();
  await expectBoard(page, '0 2/1 3');
  await expect(buttonOf(page, 'Next solve')).toBeFocused();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(spoken(page)).toContainText('A perfect game');
  await page.getByRole('combobox', { name: 'Boards of this relay' }).selectOption('1 of 2 · 3×3 · 0:00.900');
  await page.reload();
  await expect(statOf(page, 'Led away')).toHaveText('1');
  await expect(page.getByText('Secret')).toHaveCount(0);
});

test('a single solve opens from the paste box of a dialog, and a damaged link is explained', async ({ page }) => {
  const link = slidysim(['L2', 4000, NEAR, [0, 500]]);
  await page.goto('/');
  await page.getByRole('button', { name: /^Board size/ }).click();
  await page.getByText('Paste or copy a board').click();
  const box = page.getByLabel('Paste a board or a scramble');
  await box.fill(link.slice(0, -20));
  await buttonOf(page, 'Practise this board').click();
  await expect(page.getByRole('alert')).toContainText('link');
  await box.fill(link);
  await buttonOf(page, 'Practise this board').click();
  await buttonOf(page, 'One move on').click();
  await expect(spoken(page)).toContainText('7 left, home.');
  await expect(page).toHaveURL(/#\/replay\?v=1&.*&t=0\.dw&at=1$/);
});

test('a ranked replay that fails to load can be tried again', async ({ page }) => {
  await page.route('**/api/v1/**', (route) => route.abort());
  await page.goto('/#/attempt?id=none');
  await expect(page.getByRole('alert')).toContainText('not answering');
  await page.unrouteAll();
  await buttonOf(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('removed');
});
