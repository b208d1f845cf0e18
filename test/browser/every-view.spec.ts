import { expect, expectAccessible, test } from './support.ts';

const GAME = 'board=8 2 0/4 6 1/3 7 5&moves=UDR2U2LDLDRURDLULDRULURDLU';
const VIEWS = [
  '',
  'daily',
  'learn',
  'learn?level=one-slide',
  'speed',
  'solve',
  'scores',
  'profile',
  `replay?${GAME}`,
  `review?${GAME}`,
  'attempt?id=none',
];

// 320 is WCAG's narrowest width, and 640×400 is a 1280×800 window at 200% zoom.
const WINDOWS = [
  { width: 320, height: 568 },
  { width: 640, height: 400 },
  { width: 1280, height: 800 },
];

for (const view of VIEWS) {
  test(`#/${view.slice(0, 12)} has one title, passes axe, and never scrolls sideways`, async ({ page }) => {
    await page.goto(`/#/${view}`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expectAccessible(page);
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
        .toBeLessThanOrEqual(size.width);
    }
  });
}
