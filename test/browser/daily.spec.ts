import { buttonOf, expect, test } from './support.ts';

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
