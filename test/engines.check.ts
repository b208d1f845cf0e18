// The main paths in real Firefox and WebKit. Everything else is tested in Chromium.
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { isSolved, parseBoard } from '../src/puzzle/index.ts';
import { quickSolution } from '../src/solver/index.ts';
import { scratchFolder } from './support/cli.ts';
import { startServer } from './support/serve.ts';
import { ENGINES, openBrowser, PATIENCE } from './support/webdriver.ts';

const ARROWS = { U: '\ue013', D: '\ue015', L: '\ue012', R: '\ue014' };
const PRACTICE = '8 2 0/4 6 1/3 7 5';

/** Each browser starts once, and stays for the race. */
const browsers = new Map();
afterAll(() => Promise.all([...browsers.values()].map((browser) => browser.close())));
afterEach(async () => {
  for (const browser of browsers.values()) expect(await browser.run(() => window.errors ?? [])).toEqual([]);
});

function playerIn(engine) {
  const run = (code, ...values) => browsers.get(engine).run(code, ...values);
  const until = (code, ...values) => expect.poll(() => run(code, ...values), PATIENCE);
  const notation = () => run(() => document.querySelector('[data-board]')?.dataset.board);
  return {
    until,
    notation,
    shown: () => until(() => document.querySelector('main')?.textContent ?? ''),
    async visit(url) {
      await browsers.get(engine).open(url);
      await run(() => {
        window.errors = [];
        addEventListener('error', ({ message }) => window.errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
      });
    },
    async solveBoard() {
      await expect.poll(async () => isSolved(parseBoard(await notation())), PATIENCE).toBe(false);
      const moves = quickSolution(parseBoard(await notation()));
      await browsers.get(engine).keys([...moves].map((move) => ARROWS[move]));
      return moves.length;
    },
  };
}

describe.for(ENGINES)('$name', (engine) => {
  if (engine.missing) {
    it(`needs ${engine.missing}`, ({ skip }) => {
      skip(!process.env.REQUIRE_ENGINES, `${engine.name} is not tested: install ${engine.missing}`);
      expect(engine.missing).toBeUndefined();
    });
    return;
  }

  let server = null;
  let browser = null;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(['--no-rate-limit']), openBrowser(engine)]);
    browsers.set(engine, browser);
  });
  afterAll(() => server?.stop());

  const { until, notation, shown, visit, solveBoard } = playerIn(engine);
  const open = (path) => visit(server.url + path);

  it('ranks a game', async () => {
    // The daily board waits for a slow server, where a Start would become practice.
    await open('/#/daily');
    await browser.press('Play today’s board');
    await shown().toContain('Today’s daily board.');
    const moves = await solveBoard();
    await shown().toContain('Solved!');
    const token = await browser.run(() => Object.keys(JSON.parse(localStorage['shuffle.accounts']).data)[0]);
    const today = () => fetch(`${server.url}/api/v1/daily`, { headers: { authorization: `Bearer ${token}` } });
    await expect.poll(async () => (await (await today()).json()).result?.moves, PATIENCE).toBe(moves);
  });

  it('moves by pointer, gives a hint, and keeps the game across a reload', async () => {
    await open(`/?board=${PRACTICE}`);
    await browser.click('//*[@data-tile="8"]');
    await browser.press('Hint');
    await shown().toMatch(/Bring the 1/);
    await browser.reload();
    await expect.poll(notation, PATIENCE).toBe('0 8 2/4 6 1/3 7 5');
  });

  it('plays a lesson', async () => {
    await open('/#/learn?level=one-slide');
    await browser.press('Let’s go');
    await browser.press('Show me');
    await browser.press('My turn');
    await solveBoard();
    await until(() => document.querySelectorAll('.mascot.happy').length).toBe(1);
  });

  it('solves a board in its worker', async () => {
    await open(`/#/solve?board=${PRACTICE}`);
    await shown().toMatch(/24 moves/);
  });

  it('times a Speed solve, and has it after a reload', async () => {
    await open('/#/speed');
    await browser.press('Scramble');
    await solveBoard();
    const stored = () => until(() => document.querySelectorAll('.speed-list tbody tr').length);
    await stored().toBe(1);
    await browser.reload();
    await stored().toBe(1);
  });

  it('cuts a photo into tiles', async () => {
    const photo = join(scratchFolder(), 'photo.jpg');
    await sharp({ create: { width: 900, height: 600, channels: 3, background: '#00c800' } }).toFile(photo);
    await open(`/?board=${PRACTICE}`);
    await browser.press('Pictures');
    await browser.press('Picture');
    await browser.fill('//input[@type="file" and not(@capture)]', photo);
    await browser.press('Use this photo');
    const greenShare = async () => {
      const { data, info } = await sharp(await browser.screenshot())
        .removeAlpha()
        .raw()
        .toBuffer({ resolveWithObject: true });
      const green = data.filter((value, at) => at % 3 === 1 && value > 180 && data[at - 1] < 40).length;
      return green / (info.width * info.height);
    };
    await until(() => document.querySelectorAll('dialog[open]').length).toBe(0);
    await expect.poll(greenShare, PATIENCE).toBeGreaterThan(0.1);
  });

  it('plays with the server gone', async () => {
    await until(() => navigator.serviceWorker.controller?.state).toBe('activated');
    await server.stop();
    await open('/?board=1 2 3/4 5 6/0 7 8');
    await solveBoard();
    await browser.press('Review');
    await shown().toMatch(/fewest/i);
  });
});

it.skipIf(ENGINES.some(({ missing }) => missing))('Firefox races WebKit', async ({ onTestFinished }) => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const [host, guest] = ENGINES.map((engine) => ({ ...browsers.get(engine), ...playerIn(engine) }));
  await host.visit(`${server.url}/#/friends`);
  await host.press('Race a friend');
  await host.shown().toContain('Invite friends');
  await guest.visit(await host.run(() => document.querySelector('[data-link]').dataset.link));
  await guest.press('Join');
  await host.shown().toContain('2 players');
  await host.press('Start the race');
  for (const racer of [host, guest]) await racer.until(() => document.querySelectorAll('[data-tile]').length).toBe(8);
  expect(await guest.notation()).toBe(await host.notation());
  await guest.solveBoard();
  await host.shown().toContain('1st');
  await host.solveBoard();
  await guest.shown().toContain('You win!');
  await host.shown().toContain('You came 2nd.');
});
