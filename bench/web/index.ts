// The play view in real Chromium, with the CPU slowed four times.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.ts';
import {
  applyMoves,
  type Board,
  columnOf,
  DIRECTIONS,
  type Direction,
  formatBoard,
  OPPOSITE,
  randomBelow,
  reach,
  rowOf,
  scramble,
  seededRandom,
} from '../../src/puzzle/index.ts';
import { startServer } from '../../test/support/serve.ts';
import { median, report } from '../report.ts';
import { firstViews } from './first-view.ts';

const SLOWDOWN = 4;
const ROUNDS = 3;
/** `behind` is how many points of percentage a board may fall short of the bare page. */
const PACES = [
  { perSecond: 60, inputs: 600, sides: [4, 10], behind: 2 },
  { perSecond: 30, inputs: 300, sides: [20], behind: 5 },
];
const WALK_MOVES = 9500;
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const FRAME_MS = 1000 / 60;

type Pace = (typeof PACES)[number];

interface Round {
  /** The percentage of inputs drawn by the next frame. */
  readonly inTime: number;
  readonly lost: number;
}

interface Step {
  readonly key: string;
  readonly tile: number;
  /** The tile's transform after the move. */
  readonly place: string;
}

interface Drawn {
  /** From the key press to the start of the first frame after it was handled. */
  readonly waitMs: number;
  /** The tile that it moved has its new place in that frame. */
  readonly shown: boolean;
}

// Runs in the page, after the game's own listener. It is text because the bundler's helpers do not exist there.
const watchFrames = (steps: readonly Step[]): string => `
  window.drawn = [];
  window.movesShown = () => Number(document.querySelectorAll('.game-stats dd')[1].textContent.replace(/\\D/g, ''));
  const steps = ${JSON.stringify(steps)}.map((step) => ({ ...step, element: document.querySelector('[data-tile="' + step.tile + '"]') }));
  const places = {};
  addEventListener('keydown', ({ timeStamp }) => {
    const { tile, place, element } = steps.shift();
    places[tile] = place;
    requestAnimationFrame((frameAt) =>
      drawn.push({ waitMs: frameAt - timeStamp, shown: window.isBare || element.style.transform === places[tile] }),
    );
  });`;

/** The least that a page could do for a key. It shows what the machine itself allows. */
const BARE_PAGE = `<dl class="game-stats"><dd></dd><dd id="count">0</dd></dl>
  <div id="box" style="width:80px;height:80px;background:red;transition:transform .13s;will-change:transform"></div>
  <script>isBare = true; onkeydown = () => { box.style.transform = 'translateX(' + (++count.textContent % 3) * 80 + 'px)'; }</script>`;

/** Times the handling of each batch of 100 moves, and the one frame that draws them. */
const timeMoves = (keys: string[]): string => `(async () => {
  const keys = ${JSON.stringify(keys)};
  const costs = [];
  for (let batch = 0; batch < keys.length / 100; batch++) {
    const from = performance.now();
    for (let move = 0; move < 100; move++) {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: keys[batch * 100 + move], bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
    costs.push((performance.now() - from) / 100);
  }
  return costs;
})()`;

async function newPage(browser: Browser): Promise<{ page: Page; device: CDPSession }> {
  const page = await browser.newPage({ viewport: { width: 390, height: 780 }, serviceWorkers: 'block' });
  return { page, device: await page.context().newCDPSession(page) };
}

/** A seeded walk that never turns back. */
function walk(start: Board): Step[] {
  const random = seededRandom('walk');
  let [board, last] = [start, undefined as Direction | undefined];
  return Array.from({ length: WALK_MOVES }, () => {
    const ways = DIRECTIONS.filter((way) => reach(board, way) > 0 && OPPOSITE[way] !== last);
    last = ways[randomBelow(random, ways.length)]!;
    const cell = board.gap;
    board = applyMoves(board, [last]);
    const place = `translate(${columnOf(board, cell) * 100}%, ${rowOf(board, cell) * 100}%)`;
    return { key: ARROWS[last], tile: board.tiles[cell]!, place };
  });
}

async function openGame(
  browser: Browser,
  url: string,
  side: number,
): Promise<{ page: Page; device: CDPSession; steps: Step[] }> {
  const board = scramble({ width: side, height: side }, seededRandom('bench'));
  const { page, device } = await newPage(browser);
  await page.goto(`${url}?board=${formatBoard(board)}`, { waitUntil: 'networkidle' });
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return { page, device, steps: walk(board) };
}

/** With no side, it measures the bare page. */
async function steadyInput(browser: Browser, url: string, { perSecond, inputs }: Pace, side?: number): Promise<Round> {
  const { page, device, steps } = await openGame(browser, url, side ?? 4);
  if (!side) await page.goto(`data:text/html,${encodeURIComponent(BARE_PAGE)}`);
  await device.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(watchFrames(steps.slice(0, inputs)));
  const sent: Promise<unknown>[] = [];
  const began = performance.now();
  for (let input = 0; input < inputs; input++) {
    // The jitter spreads the inputs over every phase of the frame.
    await sleep(Math.max(0, began + (input * 1000) / perSecond + ((input * 0.618) % 1) * FRAME_MS - performance.now()));
    const { key } = steps[input]!;
    for (const type of ['rawKeyDown', 'keyUp'] as const)
      sent.push(device.send('Input.dispatchKeyEvent', { type, key, code: key }));
  }
  await Promise.all(sent);
  await sleep(500);
  const drawn = (await page.evaluate('drawn')) as Drawn[];
  const lost = inputs - ((await page.evaluate('movesShown()')) as number);
  await page.close();
  return { inTime: (100 * drawn.filter(({ waitMs, shown }) => shown && waitMs <= FRAME_MS).length) / inputs, lost };
}

async function inputAtPace(browser: Browser, url: string, pace: Pace): Promise<void> {
  const subjects = [undefined, ...pace.sides].map((side) => ({ side, rounds: [] as Round[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { side, rounds } of subjects) rounds.push(await steadyInput(browser, url, pace, side));
  }
  const bare = median(subjects[0]!.rounds.map(({ inTime }) => inTime));
  for (const { side, rounds } of subjects) {
    const name = `${side ? `${side}×${side}` : 'bare page'}, ${pace.perSecond} a second`;
    const shares = rounds.map(({ inTime }) => inTime);
    const measured = `${median(shares).toFixed(1)}% (${shares.map((share) => share.toFixed(1)).join(', ')})`;
    report({
      what: `${name}: drawn by the next frame`,
      measured,
      target: side ? `within ${pace.behind} points of the bare page` : undefined,
      met: median(shares) >= bare - pace.behind,
    });
    const lost = rounds.reduce((sum, each) => sum + each.lost, 0);
    if (side)
      report({
        what: `${name}: lost of ${ROUNDS} × ${pace.inputs} inputs`,
        measured: String(lost),
        target: '0',
        met: lost === 0,
      });
  }
}

async function longGame(browser: Browser, url: string): Promise<void> {
  const { page, steps } = await openGame(browser, url, 4);
  const costs = (await page.evaluate(timeMoves(steps.map(({ key }) => key)))) as number[];
  const [early, late] = [median(costs.slice(5, 15)), median(costs.slice(-10))];
  report({
    what: 'cost of a move, near move 9,000 against move 1,000',
    measured: `${late.toFixed(2)} / ${early.toFixed(2)} ms`,
    target: 'no growth (≤ 1.2 times)',
    met: late <= early * 1.2,
  });
  await page.close();
}

export async function run(): Promise<void> {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  try {
    await firstViews(browser, server.url);
    for (const pace of PACES) await inputAtPace(browser, server.url, pace);
    await longGame(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}
