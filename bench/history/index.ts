// The Speed view with a long history, in real Chromium. Options: --solves 50000, --slidysim 100000, --slowdown 1.
// --only history or --only slidysim runs one half, and --against FOLDER first times slidysim's in another built checkout.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.ts';
import { type Board, parseBoard } from '../../src/puzzle/index.ts';
import { quickSolution } from '../../src/solver/index.ts';
import { CLI, startServer } from '../../test/support/serve.ts';
import { madeSolves, slidysimFile } from '../../test/support/speed-history.ts';
import { mean, median, report } from '../report.ts';

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const REPEATS = 5;
const SESSIONS = 100;

const milliseconds = (ms: number): string => `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const megabytes = (path: string): string => `${(statSync(path).size / 1e6).toFixed(1)} MB`;

/** Notes, in the page, when the history has first been drawn. */
function watchOpening(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.speed-history[aria-busy="false"]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('opened')));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

async function openingTime(page: Page): Promise<number> {
  await page.reload();
  const mark = await page.waitForFunction(() => performance.getEntriesByName('opened')[0]?.startTime);
  return mark.jsonValue();
}

/** The script, style and layout time of each key, pressed one to a frame. */
function keyTimes(page: Page, keys: string[]): Promise<number[]> {
  return page.evaluate(async (pressed) => {
    const times: number[] = [];
    for (const key of pressed) {
      // The page draws a move with the next frame. These two callbacks stand before and after its own.
      const frameBegan = new Promise(requestAnimationFrame).then(() => performance.now());
      const start = performance.now();
      document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      const handling = performance.now() - start;
      await new Promise(requestAnimationFrame);
      document.body.getBoundingClientRect();
      times.push(handling + performance.now() - (await frameBegan));
    }
    return times;
  }, keys);
}

function finishingTime(page: Page, lastKey: string): Promise<number> {
  return page.evaluate(async (key) => {
    const listed = new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector('.speed-history')!, {
        subtree: true,
        childList: true,
      }),
    );
    const start = performance.now();
    document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await listed;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, lastKey);
}

async function scrambled(page: Page): Promise<Board> {
  await keyTimes(page, [' ']);
  return parseBoard((await page.locator('[data-board]').getAttribute('data-board'))!);
}

async function measurePlay(page: Page, label: string): Promise<void> {
  const openings: number[] = [];
  for (let count = 0; count < REPEATS; count++) openings.push(await openingTime(page));
  report({ what: `${label}: page load until the history is drawn`, measured: milliseconds(median(openings)) });
  const moves: number[] = [];
  const finishes: number[] = [];
  for (let count = 0; count < REPEATS; count++) {
    const keys = quickSolution(await scrambled(page)).map((move) => ARROWS[move]);
    moves.push(...(await keyTimes(page, keys.slice(0, -1))));
    finishes.push(await finishingTime(page, keys.at(-1)!));
  }
  report({ what: `${label}: a move`, measured: milliseconds(mean(moves)) });
  report({ what: `${label}: last move until the history is drawn`, measured: milliseconds(median(finishes)) });
}

async function measureLongSolve(page: Page): Promise<void> {
  const { gap, width } = await scrambled(page);
  const pair = gap < width ? [ARROWS.U, ARROWS.D] : [ARROWS.D, ARROWS.U];
  const times = await keyTimes(page, Array.from({ length: 750 }, () => pair).flat());
  report({
    what: 'a move: the first and the last 250 of 1,500',
    measured: `${milliseconds(mean(times.slice(0, 250)))}, ${milliseconds(mean(times.slice(-250)))}`,
  });
}

async function measureImport(page: Page, what: string, file: string, expected: string): Promise<number> {
  const longest = await page.evaluateHandle(() => {
    const task = { ms: 0 };
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) task.ms = Math.max(task.ms, duration);
    }).observe({ type: 'longtask' });
    return task;
  });
  const shown = page.locator('.speed-history .row p').first();
  const before = new RegExp(`^${await shown.textContent()}$`);
  const start = performance.now();
  await page.setInputFiles('[type=file]', file);
  await page.locator('.speed-transfer').getByText(expected).waitFor();
  // The history is read again afterwards, which is part of the wait.
  if (!expected.startsWith('Added 0')) await shown.filter({ hasNotText: before }).waitFor();
  const ms = performance.now() - start;
  const took = `${seconds(ms)} for ${megabytes(file)}`;
  const held = await longest.evaluate(({ ms }) => ms);
  report({ what, measured: `${took}; longest task ${held > 0 ? milliseconds(held) : 'under 50 ms'}` });
  return ms;
}

async function measureExport(page: Page, format: string): Promise<void> {
  const downloading = page.waitForEvent('download');
  const start = performance.now();
  await page.getByRole('button', { name: `Export ${format}` }).click();
  const file = await (await downloading).path();
  report({ what: `export as ${format}`, measured: `${seconds(performance.now() - start)} for ${megabytes(file)}` });
}

/** Opens Speed in a new browser. Its profile is on disk, because a private context keeps IndexedDB in memory. */
async function inSpeed<T>(cli: string, folder: string, slowdown: number, work: (page: Page) => Promise<T>): Promise<T> {
  const server = await startServer(['--no-rate-limit'], { cli });
  const context = await chromium.launchPersistentContext(mkdtempSync(join(folder, 'profile-')), {
    ...launchOptions(),
    serviceWorkers: 'block',
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(600_000);
    await page.addInitScript(watchOpening);
    await page.goto(`${server.url}/#/speed`);
    await page.locator('.speed-history[aria-busy="false"]').waitFor();
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return await work(page);
  } finally {
    await context.close();
    await server.stop();
  }
}

const counted = (count: number): string => `${count.toLocaleString('en')} solves`;

/** Making a solve takes longer than importing it, so the same ones come round again at later dates. */
function manySolves(count: number): ReturnType<typeof madeSolves> {
  const made = madeSolves(2000);
  return Array.from({ length: count }, (_, index) => {
    const solve = made[index % made.length]!;
    return { ...solve, id: `${solve.id}${index}`, at: 1.7e12 + index * 90_000 };
  });
}

async function measureHistory(page: Page, folder: string, count: number): Promise<void> {
  const file = join(folder, 'history.json');
  const sessions = Array.from({ length: SESSIONS }, (_, at) => ({ id: at > 0 ? `s${at}` : '-', at }));
  const solves = manySolves(count).map((solve, at) => ({
    ...solve,
    session: sessions[Math.floor((at * SESSIONS) / count)]!.id,
  }));
  writeFileSync(file, JSON.stringify({ format: 'shuffle-speed-history', version: 2, sessions, solves }));
  await measurePlay(page, 'new history');
  await measureImport(page, `import ${counted(count)} in ${SESSIONS} sessions`, file, `Added ${counted(count)}.`);
  await measureImport(page, 'import them again, adding none', file, 'Added 0 solves.');
  await measurePlay(page, counted(count));
  await measureLongSolve(page);
  await page.keyboard.press('Escape');
  await measureExport(page, 'JSON');
  await measureExport(page, 'CSV');
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      solves: { type: 'string', default: '50000' },
      slidysim: { type: 'string', default: '100000' },
      slowdown: { type: 'string', default: '1' },
      only: { type: 'string' },
      against: { type: 'string' },
    },
  });
  const [count, slowdown] = [Number(values.slidysim), Number(values.slowdown)];
  const folder = mkdtempSync(join(tmpdir(), 'shuffle-history-'));
  try {
    if (values.only !== 'slidysim')
      await inSpeed(CLI, folder, slowdown, (page) => measureHistory(page, folder, Number(values.solves)));
    if (values.only === 'history') return;

    const file = join(folder, 'solves.db');
    writeFileSync(file, await slidysimFile(manySolves(count)));
    const importOnce = (page: Page, where = ''): Promise<number> =>
      measureImport(page, `import ${counted(count)} from slidysim${where}`, file, `Added ${counted(count)}.`);
    const other = values.against && join(values.against, 'dist/cli/main.js');
    const before =
      other && (await inSpeed(other, folder, slowdown, (page) => importOnce(page, ', in the other build')));
    await inSpeed(CLI, folder, slowdown, async (page) => {
      const ms = await importOnce(page);
      if (before)
        report({
          what: 'its share of the other build’s time',
          measured: (ms / before).toFixed(2),
          target: '≤ 0.33',
          met: ms <= before / 3,
        });
      await measureImport(page, 'import them again, adding none', file, 'Added 0 solves.');
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
