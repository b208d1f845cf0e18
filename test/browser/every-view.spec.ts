import { LESSONS } from '../../src/coach/index.ts';
import { LANGUAGES } from '../../src/words/languages.ts';
import { expectTranslatedAndFitting, overflowing, WINDOWS } from './layout-support.ts';
import { expect, expectAccessible, solveBoard, test } from './support.ts';

const BOARD = 'board=8 2 0/4 6 1/3 7 5';
const GAME = `${BOARD}&moves=UDR2U2LDLDRURDLULDRULURDLU`;

/** Each address, with something that shows only once the view has really opened. */
const VIEWS = {
  '': '[data-board]',
  daily: '.button.primary',
  album: '.stop',
  'riddle?id=island-9': '[data-riddle]',
  'album?picture=today': '.pictured',
  'learn?page=parents': '.together',
  'learn?level=one-slide': '.lesson .button.primary',
  speed: '.speed-history[aria-busy=false]',
  solve: '[class*=keypad]',
  [`solve?${BOARD}`]: '.solve-summary',
  more: '.card',
  friends: '.ways',
  'class?new=1': '.start-class',
  puzzle: '.compose .picture-card',
  scores: '.segments',
  profile: 'input.input',
  [`replay?${GAME}`]: '[type=range]',
  [`review?${GAME}`]: '.button-list button',
};

/** Runs in the page, where a visit costs far less than from outside. Gives what spills in each view. */
async function spillsIn(views) {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const spills = [];
  for (const [view, landmark] of views) {
    location.hash = `#/${view}`;
    const deadline = performance.now() + 60_000;
    do {
      if (performance.now() > deadline) throw new Error(`#/${view} does not show ${landmark}`);
      await drawn();
    } while (!document.querySelector('main').querySelector(landmark)?.checkVisibility());
    spills.push(...window.overflowing().map((text) => `${view}: ${text}`));
  }
  return spills;
}

test.use({ viewport: WINDOWS[0] });

for (const [view, landmark] of Object.entries(VIEWS)) {
  test(`#/${view.slice(0, 12)} opens, passes axe, and fits in a long right-to-left language`, async ({ page }) => {
    const main = page.getByRole('main');
    await page.goto(`/#/${view}`);
    await expect(main.locator(landmark).first()).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expect(main.locator('.notice.error')).toHaveCount(0);
    await expectAccessible(page);

    await page.goto(`/?lang=ar-XB#/${view}`);
    await expect(main.locator(landmark).first()).toBeVisible();
    await expect(page.locator('html[lang=ar-XB]')).toHaveAttribute('dir', 'rtl');
    await expectTranslatedAndFitting(page);
  });
}

for (const language of LANGUAGES) {
  test(`every view, lesson and step of a game fits 320 px in ${language}`, async ({ page }) => {
    const expectFit = async (place) => expect.soft(await page.evaluate(overflowing), place).toEqual([]);
    await page.goto(`/?lang=${language}&${BOARD}`);
    for (const [key, landmark] of [
      ['p', '.cover'],
      ['p', '[data-tile]'],
      ['h', '.hint-lines'],
    ]) {
      await expect(page.locator('.standing')).toBeVisible();
      await page.keyboard.press(key);
      await page.locator(landmark).first().waitFor();
      await expectFit(landmark);
    }
    await solveBoard(page);
    await page.locator('.verdict', { hasText: /24|٢٤/ }).waitFor();
    await expectFit('the win');
    await page.setViewportSize({ width: 375, height: 667 });
    expect.soft(await page.evaluate(() => document.documentElement.scrollHeight), 'the win’s height').toBe(667);
    await page.setViewportSize(WINDOWS[0]);
    await page.locator('.next-steps button').last().click();

    const lessons = LESSONS.map(({ id }) => [`learn?level=${id}`, '.lesson']);
    await page.evaluate(`void (window.overflowing = ${overflowing})`);
    expect(await page.evaluate(spillsIn, [...Object.entries(VIEWS), ...lessons])).toEqual([]);
  });
}

test('a hint, a win and each dialog are translated too, and the board does not mirror', async ({ page }) => {
  await page.goto('/?lang=ar-XB&board=1 2 3/4 5 6/7 0 8');
  const left = async (tile) => (await page.locator(`[data-tile="${tile}"]`).boundingBox()).x;
  expect(await left(1)).toBeLessThan(await left(3));
  await page.keyboard.press('h');
  await expect(page.locator('.hint-lines')).toBeVisible();
  await expectTranslatedAndFitting(page);
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.outcome')).toBeVisible();
  await expectTranslatedAndFitting(page);
  const openers = await page.locator('[aria-haspopup=dialog]').all();
  expect(openers.length).toBeGreaterThan(2);
  for (const opener of openers) {
    await opener.press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectTranslatedAndFitting(page);
    await page.keyboard.press('Escape');
    // Until a closed dialog has left the page, its own buttons count among the openers.
    await expect(page.locator('dialog')).toHaveCount(0);
  }
});
