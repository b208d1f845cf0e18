// Records the README's moving picture from a running server: npx tsx scripts/overview.ts [ADDRESS]
import { chromium, type Page } from '@playwright/test';
import sharp from 'sharp';
import { type Direction, parseBoard } from '../src/puzzle/index.ts';
import { parseRiddle, searchRiddle } from '../src/riddles/index.ts';
import { shortestSolution } from '../src/solver/index.ts';
import { launchOptions } from './find-browser.ts';

const SITE = process.argv[2] ?? 'http://127.0.0.1:8015/';
const PHONE = { width: 390, height: 780 };
const MARGIN = 16;
const STEPS = 15;
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

const browser = await chromium.launch(launchOptions());

async function phone(address: string, colorScheme: 'light' | 'dark' = 'light'): Promise<Page> {
  const page = await browser.newPage({ viewport: PHONE, colorScheme, reducedMotion: 'reduce' });
  await page.goto(new URL(address, SITE).href);
  return page;
}

async function solutionOn(page: Page): Promise<Direction[]> {
  const board = page.locator('[data-board], [data-riddle]');
  const riddle = await board.getAttribute('data-riddle');
  if (!riddle) return [...shortestSolution(parseBoard((await board.getAttribute('data-board'))!))];
  const way = searchRiddle(parseRiddle(riddle), { positions: 1_000_000, timeMs: 10_000, now: Date.now });
  if (way.found !== 'way') throw new Error(`No way was found through ${riddle}`);
  return way.moves;
}

async function race(): Promise<[Page, Page]> {
  const host = await phone('#/friends', 'dark');
  await host.getByRole('button', { name: 'Race a friend' }).click();
  const friend = await phone((await host.locator('[data-link]').getAttribute('data-link'))!);
  await friend.getByRole('button', { name: 'Join' }).click();
  await host.getByText('2 players').waitFor();
  await host.getByRole('button', { name: 'Start the race' }).click();
  await host.getByText('Go!', { exact: true }).first().waitFor();
  return [host, friend];
}

async function sideBySide(pages: readonly Page[]): Promise<Buffer> {
  const shots = await Promise.all(pages.map((page) => page.screenshot()));
  const across = PHONE.width + MARGIN;
  const size = { width: pages.length * across + MARGIN, height: PHONE.height + 2 * MARGIN };
  return sharp({ create: { ...size, channels: 3, background: '#463b8a' } })
    .composite(shots.map((input, index) => ({ input, left: MARGIN + index * across, top: MARGIN })))
    .png()
    .toBuffer();
}

const coached = await phone('?board=4 1 3/8 0 5/2 7 6');
const riddle = await phone('#/riddle?id=railway-4');
const album = await phone('#/album?picture=today');
const [host, friend] = await race();
for (let press = 0; press < 3; press++) {
  await coached.keyboard.press('h');
  await coached.waitForTimeout(500);
}
const players = await Promise.all(
  [coached, riddle, album, host, friend].map(async (page) => ({ page, moves: await solutionOn(page) })),
);

const frames: Buffer[] = [];
for (let step = 0; step < STEPS; step++) {
  frames.push(await sideBySide([riddle, album, coached, host]));
  for (const { page, moves } of players) {
    const isSlow = page === album || (page === friend && step < 6);
    const move = isSlow && step % 2 === 0 ? undefined : moves.shift();
    if (move) await page.keyboard.press(ARROWS[move]);
  }
  await host.waitForTimeout(400);
}
await browser.close();
const delay = frames.map((_, index) => (index === STEPS - 1 ? 2500 : 600));
await sharp(frames, { join: { animated: true } })
  .webp({ delay, loop: 0, quality: 80 })
  .toFile('docs/images/overview.webp');
