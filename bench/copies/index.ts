// What a player's copy costs them: frames during play, and bytes after a win. Real Chromium, slowed four times.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page, type Request } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.ts';
import { LESSONS, nearWay } from '../../src/coach/index.ts';
import { parseBoard } from '../../src/puzzle/index.ts';
import { startServer } from '../../test/support/serve.ts';
import { report } from '../report.ts';

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const MOST_SENT_BYTES = 20_000;
/** Each spell of moves is followed by a pause for thought, long enough for a sync to begin in it. */
const [SPELLS, SPELL_MOVES, MOVE_MS, PAUSE_MS] = [16, 8, 120, 1300];
/** The time for which a moved tile glides. */
const GLIDE_MS = 200;

const pictureIds: string[] = JSON.parse(readFileSync('dist/web/pictures/index.json', 'utf8')).pictures.map(
  ({ id }: { id: string }) => id,
);

/** Every picture and every lesson done, as storage holds them. */
function fullProgress(): Record<string, string> {
  const at = (index: number): number => 1.8e12 + index * 7_654_321;
  const album = {
    pictures: Object.fromEntries(pictureIds.map((id, index) => [id, at(index)])),
    tries: Array.from({ length: 60 }, (_, index) => ({ at: at(index), step: 0, outcome: 'hard' })),
  };
  const lessons = {
    levels: Object.fromEntries(LESSONS.map(({ id }) => [id, { stars: 3, unaided: true }])),
    results: Array.from({ length: 300 }, (_, index) => ({
      lesson: LESSONS[index % LESSONS.length]!.id,
      at: at(index),
      moves: 20 + (index % 17),
      par: 20,
      helped: false,
    })),
  };
  const saved = (data: unknown): string => JSON.stringify({ version: 1, data });
  return { 'shuffle.album': saved(album), 'shuffle.lessons': saved(lessons) };
}

async function openPlayer(browser: Browser, url: string, address: string): Promise<{ page: Page; sent: Request[] }> {
  const page = await browser.newPage({ viewport: { width: 390, height: 780 }, serviceWorkers: 'block' });
  await page.goto(`${url}/icon.svg`);
  await page.evaluate(`Object.assign(localStorage, ${JSON.stringify(fullProgress())})`);
  await page.goto(url + address, { waitUntil: 'networkidle' });
  await sleep(3000);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const sent: Request[] = [];
  page.on('request', (request) => request.url().includes('/copy') && sent.push(request));
  return { page, sent };
}

// Runs in the page. It is text because the bundler's helpers do not exist there.
const COUNT_FRAMES = `{
  window.counts = { drawn: 0, late: 0 };
  let [movedAt, last] = [-Infinity, 0];
  addEventListener('keydown', () => (movedAt = performance.now()));
  (function count(at) {
    if (at - movedAt < ${GLIDE_MS}) [counts.drawn++, (counts.late += Number(at - last > 25))];
    last = at;
    requestAnimationFrame(count);
  })(0);
}`;

async function lateFrames(browser: Browser, url: string): Promise<string> {
  const { page, sent } = await openPlayer(browser, url, '/?board=8 2 0/4 6 1/3 7 5');
  await page.evaluate(COUNT_FRAMES);
  for (let spell = 0; spell < SPELLS; spell++) {
    for (let move = 0; move < SPELL_MOVES; move++)
      await page.keyboard.press(ARROWS[move % 2 ? 'L' : 'R'], { delay: MOVE_MS });
    await sleep(PAUSE_MS);
  }
  const { drawn, late } = (await page.evaluate('counts')) as { drawn: number; late: number };
  await page.close();
  return `${late} of ${drawn}, with ${sent.length} requests`;
}

async function sentAfterWin(browser: Browser, url: string): Promise<number> {
  const { page, sent } = await openPlayer(browser, url, `/#/album?picture=${pictureIds[0]}`);
  const board = parseBoard((await page.locator('[data-board]').getAttribute('data-board'))!);
  for (const move of nearWay(board, 20)!) await page.keyboard.press(ARROWS[move]);
  await sleep(5000);
  if (!sent.some((request) => request.method() === 'PUT')) throw new Error('The win was not copied.');
  const sizes = await Promise.all(sent.map((request) => request.sizes()));
  await page.close();
  return sizes.reduce((sum, { requestBodySize, requestHeadersSize }) => sum + requestBodySize + requestHeadersSize, 0);
}

export async function run(): Promise<void> {
  const [copying, plain] = [await startServer(), await startServer(['--no-copies'])];
  const browser = await chromium.launch(launchOptions());
  try {
    report({ what: 'late frames while tiles move, with a copy', measured: await lateFrames(browser, copying.url) });
    report({ what: 'the same, with copies off', measured: await lateFrames(browser, plain.url) });
    const bytes = await sentAfterWin(browser, copying.url);
    report({
      what: 'sent after one win with a full album, headers included',
      measured: `${bytes} bytes`,
      target: `under ${MOST_SENT_BYTES}`,
      met: bytes < MOST_SENT_BYTES,
    });
  } finally {
    await browser.close();
    await Promise.all([copying.stop(), plain.stop()]);
  }
}
