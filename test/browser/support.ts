import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { formatBoard, parseBoard, parseMoves, solvedBoard } from '../../src/puzzle/index.ts';
import { quickSolution } from '../../src/solver/index.ts';
import { startServer } from '../support/serve.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

/** Runs in the page. The game ignores a hasty second tap, and the machine's speed must not decide which taps are. */
function paceTaps() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() {
      if (this.type !== 'pointerdown') return get.call(this);
      return window.hasty ? 0 : get.call(this) + 1000;
    },
  });
}

/** Taps twice at a place, as quickly as a double tap. Any other two taps are a second apart. */
export async function doubleTap(page, { x, y }, between = async () => {}) {
  await page.mouse.click(x, y);
  await between();
  await page.evaluate('window.hasty = true');
  await page.mouse.click(x, y);
  await page.evaluate('window.hasty = false');
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each worker has a real server of its own, and a test fails on any uncaught error in any of its tabs. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer(['--no-rate-limit']);
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  browser: [
    async ({ browser }, use) => {
      // A test's second and third devices need their taps paced too.
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(paceTaps);
        return context;
      };
      await use(browser);
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

export const boardOf = (page) => page.locator('[data-board]');
export const tileOf = (page, tile) => boardOf(page).locator(`[data-tile="${tile}"]`);
export const buttonOf = (page, name) => page.getByRole('button', { name, exact: true });
export const statOf = (page, label) => page.locator(`dt:text-is("${label}") + dd`).first();
/** The first player's token. */
export const tokenOf = (page) => page.evaluate(() => Object.keys(JSON.parse(localStorage['shuffle.accounts']).data)[0]);
export const spoken = (page) => page.locator('#announcer');
export const positionOf = async (page) => parseBoard(await boardOf(page).getAttribute('data-board'));
/** A move is drawn with the next frame, and until then the last hint's arrow still shows. */
export async function tapArrow(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await boardOf(page).locator('[data-tile]:has(.arrow)').tap();
}
export const expectBoard = (page, notation) => expect(boardOf(page)).toHaveAttribute('data-board', notation);

export async function openBoard(page, notation) {
  await page.goto(`/?board=${encodeURIComponent(notation)}`);
  await expectBoard(page, notation);
}

export async function chooseSize(page, name) {
  await page.getByRole('button', { name: /^Board size/ }).click();
  await buttonOf(page, name).click();
}

/** Goes to a view that stands under More. */
export async function openFromMore(page, name) {
  await page.getByRole('navigation').getByRole('link', { name: 'More' }).click();
  await page
    .getByRole('main')
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
}

/** As when a phone is locked, or unlocked. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Moves one tile to and fro, whatever the board. */
export async function wander(page, moves) {
  const ways = (await positionOf(page)).gap < (await positionOf(page)).width ? 'UD' : 'DU';
  await pressMoves(page, ways.repeat(moves).slice(0, moves));
}

/** Presses Start on a solved board, and waits for the scramble. */
export async function startGame(page) {
  const solved = formatBoard(solvedBoard(await positionOf(page)));
  await buttonOf(page, 'Start').click();
  await expect(boardOf(page)).not.toHaveAttribute('data-board', solved);
}

/** On a busy machine a start may come too late, and rightly become practice. */
export async function startRankedGame(page) {
  await expect(async () => {
    if (await buttonOf(page, 'Reset').isVisible()) await buttonOf(page, 'Reset').click();
    await startGame(page);
    await expect(page.locator('.standing')).toContainText('Ranked game', { timeout: 500 });
  }).toPass();
}

/** The text of the player's bests on the present size, which is empty if there are none. */
export async function bestsOf(page) {
  await page.getByRole('button', { name: /^Board size/ }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const figures = await page.locator('dialog .bests dd').allTextContents();
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  return figures.join(' ');
}

/** Plays moves, in notation or as directions, with the arrow keys. The default pace is one that ranks. */
export async function pressMoves(page, moves, delay = 12) {
  for (const move of typeof moves === 'string' ? parseMoves(moves) : moves)
    await page.keyboard.press(ARROWS[move], { delay });
}

export async function solveBoard(page) {
  const moves = quickSolution(await positionOf(page));
  await pressMoves(page, moves);
  return moves;
}

const AXE = readFileSync(fileURLToPath(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const AXE_RULES = {
  // Only the colours differ in the dark.
  dark: ['color-contrast'],
  light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
};

/** Runs in the page, which sends back the faults alone: axe's whole report costs more to carry than to make. */
async function axeFaults(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Checks the page as it stands against WCAG 2.2 AA, in light and in dark. */
export async function expectAccessible(page) {
  const wasStill = await page.evaluate(() => matchMedia('(prefers-reduced-motion)').matches);
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${AXE};undefined`);
  for (const [colorScheme, rules] of Object.entries(AXE_RULES)) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    expect(await page.evaluate(axeFaults, rules), colorScheme).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: wasStill ? 'reduce' : null });
}
