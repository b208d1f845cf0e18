// A seeded, impatient player in two tabs on a poor network. MONKEY_SEEDS and MONKEY_STEPS make a longer run.
import { randomBelow, seededRandom } from '../../src/puzzle/index.ts';
import { doubleTap, expect, test } from './support.ts';

const SEEDS = (process.env.MONKEY_SEEDS ?? 'one,two').split(',');
const STEPS = Number(process.env.MONKEY_STEPS ?? 70);
const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const KEYS = ['n', 'n', 'p', 'u', 'h', 'Escape', 'Enter', 'Space', 'Tab', '?'];
/** As in left-games.ts. Beyond it the least effort makes room, which keeping.spec.ts tests. */
const MOST_KEPT = 8;

test.use({ viewport: { width: 390, height: 780 } });

/** Runs in the page: the middles of the controls in sight, but for those that throw work away or change the player. */
function controls() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...root.querySelectorAll('button:not([data-tile]), a[href^="#"], summary, .segments label')]
    .filter((control) => !control.matches('.danger, .player-list *'))
    .map((control) => [control.getBoundingClientRect(), control.closest('.controls, .way-back') ? 4 : 1])
    .filter(([{ top, bottom, width }]) => width > 0 && top >= 0 && bottom <= innerHeight)
    .flatMap(([{ x, y, width, height }, weight]) => Array(weight).fill([x + width / 2, y + height / 2]));
}

/** Runs in the page: what it shows, and the saved games with the one that is open in this tab. */
function state() {
  const read = (text) => (text ? JSON.parse(text).data : undefined);
  const latest = read(localStorage['shuffle.latest-moves'])?.['play-games'];
  const games = Object.entries(read(localStorage['shuffle.play-games']) ?? {}).map(([id, game]) => ({
    id,
    ...game,
    ...(latest?.[id]?.after === `${game.log.length} ${game.seenAt}` && latest[id]),
  }));
  return {
    games,
    openId: read(sessionStorage['shuffle.open-game'] || localStorage['shuffle.open-game']),
    onPlay: Boolean(document.querySelector('.play')),
    saysRanked: /^(Ranked|Today’s daily)/.test(document.querySelector('.standing')?.textContent),
    hasWayBack: Boolean(document.querySelector('.way-back')),
    broken: /Something went wrong on this page/.test(document.body.textContent),
  };
}

for (const seed of SEEDS) {
  test(`monkey ${seed} breaks nothing, loses no game, and is never falsely told "Ranked"`, async ({
    page,
    context,
    request,
  }) => {
    test.setTimeout(180_000 + STEPS * 2000);
    const random = seededRandom(seed);
    const pick = (items) => items[randomBelow(random, items.length)];
    const tabs = [page];
    const effort = new Map();
    let [tab, dropping, rankedSeen] = [page, false, 0];
    await context.route('**/api/**', async (route) => {
      if (!dropping) return route.continue();
      // The answer is lost, which is worse than a request that never left.
      await route.fetch().catch(() => {});
      return route.abort();
    });

    async function tap(twice) {
      const place = pick(await tab.evaluate(controls));
      if (!place) return;
      const [x, y] = place;
      await (twice ? doubleTap(tab, { x, y }) : tab.mouse.click(x, y));
    }
    async function slide() {
      for (let count = 0; count < 4; count++) await tab.keyboard.press(pick(ARROWS));
    }
    async function otherTab() {
      if (tabs.length === 1) await tabs[tabs.push(await context.newPage()) - 1].goto('/');
      tab = tabs.find((each) => each !== tab);
    }
    const actions = Object.entries({
      tap: [5, () => tap(false)],
      'double tap': [3, () => tap(true)],
      slide: [5, slide],
      key: [3, () => tab.keyboard.press(pick(KEYS))],
      'go to Play': [2, () => tab.goto('/#/')],
      reload: [1, () => tab.reload()],
      back: [1, () => tab.goBack()],
      'other tab': [1, otherTab],
      network: [1, () => (dropping = !dropping && random() < 0.5)],
    }).flatMap(([name, [weight, run]]) => Array(weight).fill({ name, run }));

    async function check() {
      // Back can lead out of the site, a moment after it has stepped over a closed dialog.
      if (!tab.url().startsWith('http')) await tab.goto('/');
      const { games, openId, onPlay, saysRanked, hasWayBack, broken } = await tab.evaluate(state);
      expect(broken).toBe(false);
      const unfinished = games.filter(({ solved, moves }) => !solved && moves > 0);
      for (const { id, solved } of games) if (solved) effort.delete(id);
      if (unfinished.length >= MOST_KEPT) effort.clear();
      // Where two tabs play one game on in different ways, one of the ways is kept under a new id.
      const mostMovesFrom = (start) =>
        Math.max(...games.filter((game) => game.start === start).map(({ moves }) => moves));
      for (const { start, moves } of effort.values()) expect(mostMovesFrom(start)).toBeGreaterThanOrEqual(moves);
      for (const game of unfinished) effort.set(game.id, game);
      if (onPlay && unfinished.some(({ id }) => id !== openId)) expect(hasWayBack).toBe(true);
      if (!saysRanked || dropping) return;
      const { attemptId, token } = games.find(({ id }) => id === openId).facts.ticket;
      const answer = await request.get(`/api/v1/attempts/${attemptId}/state`, {
        headers: { authorization: `Bearer ${token}` },
      });
      expect((await answer.json()).state).toBe('open');
      rankedSeen++;
    }

    await page.goto('/#/daily');
    await page.getByRole('button', { name: /^Play today/ }).click();
    await expect(page.getByText('Today’s daily board.')).toBeVisible();
    await check();
    for (let step = 0; step < STEPS; step++) {
      const { name, run } = pick(actions);
      await test.step(`${step} ${name}`, async () => {
        await Promise.resolve(run()).catch((error) => {
          // A new language loads the page again, perhaps in the middle of this step.
          if (!/navigation/.test(error.message)) throw error;
        });
        await expect(check).toPass({ timeout: 20_000, intervals: [50, 250] });
      });
    }
    expect(rankedSeen).toBeGreaterThan(0);
  });
}
