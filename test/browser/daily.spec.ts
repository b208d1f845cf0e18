import { startStaticHost } from '../support/static-host.ts';
import { boardOf, buttonOf, expect, expectAccessible, solveBoard, test } from './support.ts';

test('a daily start that fails says why, until one succeeds', async ({ page }) => {
  await page.goto('/#/daily');
  const refusal = { status: 429, json: { error: { code: 'rate-limited', message: 'Too many.' } } };
  await page.route('**/api/v1/players', (route) => route.fulfill(refusal), { times: 1 });
  await buttonOf(page, 'Play today’s board').click();
  await expect(page.getByRole('alert')).toContainText('too many starts');
  await page.route('**/api/v1/players', (route) => route.abort(), { times: 1 });
  await buttonOf(page, 'Play today’s board').click();
  await expect(page.getByRole('alert')).toContainText('not answering');
  await buttonOf(page, 'Play today’s board').click();
  await expect(page.locator('.standing')).toContainText('daily board');
});

test('with no server a date gives everyone the same board, and the calendar and the result show it done', async ({
  page,
  browser,
  context,
}) => {
  const host = await startStaticHost();
  const boardCard = (tab) => tab.locator('.board-part');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2030-03-02T12:00:00Z');
  await page.goto(`${host.url}#/daily`);
  await buttonOf(page, 'Previous month').click();
  await page.getByRole('link', { name: 'February 27, 2030: 0 of 3 done' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wednesday, February 27');
  await boardCard(page).getByRole('button').click();
  const board = await boardOf(page).getAttribute('data-board');

  const other = await browser.newPage({ timezoneId: 'Asia/Tokyo' });
  await other.clock.setFixedTime('2030-02-27T23:00:00Z');
  await other.goto(`${host.url}#/daily?day=2031-01-01`);
  await boardCard(other).locator('button:not([aria-busy=true])').click();
  await expect(boardOf(other)).toHaveAttribute('data-board', board);
  await other.close();

  const moves = await solveBoard(page);
  await page.getByRole('main').getByRole('link', { name: 'Today' }).click();
  await expect(page.getByRole('link', { name: 'February 27, 2030: 1 of 3 done' })).toBeVisible();
  await expectAccessible(page);
  await buttonOf(page, 'Copy my result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(`^Shuffle 2030-02-27\n🧩 ${moves.length} moves in [\\d:.]+\n\\S+$`),
  );
  await host.stop();
});
