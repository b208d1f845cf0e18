import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { eventsOf, formatLog, hasMovesOf, newGame } from '../../game/index.ts';
import { formatBoard, parseBoard, parseMoves } from '../../puzzle/index.ts';
import { memoryStorage } from '../platform/storage.ts';

const START = parseBoard('1 2 3/4 0 5/7 8 6');
const HOUR = 3_600_000;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false, addEventListener() {} });
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => void vi.useRealTimers());

/** A page with modules of its own. It hears of other tabs' writes only at `hear`. */
async function openTab(items = new Map(), options = {}) {
  vi.resetModules();
  const [{ setPageStores }, { openStores }, { defineGames }, games, sessions] = await Promise.all([
    import('../store/define.ts'),
    import('../store/stores.ts'),
    import('../store/games.ts'),
    import('./kept-games.ts'),
    import('./kept-session.ts'),
  ]);
  const store = defineGames({ key: 'games', version: 1, facts: z.object({ hints: z.int() }) });
  const keeping = { store, keepsBothLines: true, pausesWhenAway: () => true, ...options };
  let listeners = [];
  const tab = {
    items,
    written: 0,
    load() {
      const { local, ...storage } = memoryStorage(items);
      const write = (key, text) => local.write(key, text) && (tab.written += text.length) > 0;
      listeners = [];
      tab.stores = openStores(
        { ...storage, local: { ...local, write }, onOtherTabWrite: (each) => listeners.push(each) },
        '',
      );
      setPageStores(tab.stores);
      return tab;
    },
    hear: () => listeners.map((listener) => listener(null)),
    show: (kept) => Object.assign(tab, { kept, leave: kept.watch() }),
    begin: () => tab.show(sessions.beginKept(keeping, 'a', newGame(START), { hints: 0 })),
    open: () => tab.show(sessions.openKept(keeping, 'a')),
    act: (type) => tab.kept.session.value.act({ type }),
    play: (moves) =>
      parseMoves(moves).map((direction) => tab.kept.session.value.act({ type: 'slide', direction, count: 1 })),
    game: () => tab.kept.session.value.game(),
    elapsedMs: () => tab.kept.session.value.elapsedMs(),
    backUp: () => games.storeLatestMoves([store]),
    list: () => games.listGames(store),
    /** What a backup or a copy takes from this device, and brings to it. */
    saved: () => JSON.parse(JSON.stringify(tab.stores.of(store).saved())),
    merge: (saved) => tab.stores.of(store).merge(saved),
  };
  return tab.load();
}

test('move, undo, reload, undo: nothing is played again, and the facts are kept', async () => {
  const tab = (await openTab()).begin();
  tab.play('D');
  tab.act('undo');
  tab.kept.changeFacts({ hints: 2 });
  const before = tab.game();
  tab.leave();
  tab.load().open();
  expect([tab.game(), tab.kept.facts.value, tab.act('undo')]).toEqual([before, { hints: 2 }, false]);
});

test('a page that dies loses at most the last moment', async () => {
  const tab = (await openTab()).begin();
  tab.play('DRU');
  vi.advanceTimersByTime(250);
  expect((await openTab(new Map(tab.items))).open().game()).toEqual(tab.game());
});

test('saving a move writes no more in a long game than in a new one', async () => {
  const tab = (await openTab()).begin();
  function bytesFor(moves) {
    tab.written = 0;
    for (const move of moves) tab.play(move) && vi.advanceTimersByTime(300);
    return tab.written;
  }
  const atFirst = bytesFor('DU'.repeat(10));
  tab.play('DU'.repeat(10_000));
  vi.advanceTimersByTime(1000);
  expect(bytesFor('DU'.repeat(10))).toBeLessThan(atFirst * 1.1);
  expect(tab.load().open().game().moves).toBe(20_040);
});

describe('the clock', () => {
  test.each([5000, -5000, HOUR, -HOUR])(
    'ignores a system clock moved by %i ms, in play and across a reload',
    async (ms) => {
      const tab = (await openTab()).begin();
      vi.advanceTimersByTime(1000);
      vi.setSystemTime(Date.now() + ms);
      tab.play('L');
      vi.advanceTimersByTime(1000);
      tab.leave();
      vi.setSystemTime(Date.now() + ms);
      tab.load().open().act('resume');
      vi.advanceTimersByTime(1000);
      tab.play('U');
      expect([tab.game().status, tab.elapsedMs()]).toEqual(['solved', 3000]);
    },
  );

  test.each([
    [true, 'paused', 2000],
    [false, 'playing', 2000 + HOUR],
  ])('of a game that pauses when away (%s) is then %s at %i ms', async (pauses, status, timeMs) => {
    const tab = (await openTab(new Map(), { pausesWhenAway: () => pauses })).begin();
    vi.advanceTimersByTime(2000);
    tab.leave();
    vi.advanceTimersByTime(HOUR);
    tab.show(tab.kept);
    expect([tab.game().status, tab.elapsedMs()]).toEqual([status, timeMs]);
  });

  test('that waits for the first move still waits after a reload', async () => {
    const tab = (await openTab(new Map(), { rules: () => ({ clock: 'first-move' }) })).begin();
    tab.leave();
    tab.load().open();
    vi.advanceTimersByTime(9000);
    expect(tab.elapsedMs()).toBe(0);
  });
});

describe('two tabs', () => {
  async function twoTabs() {
    const one = (await openTab()).begin();
    return [one, (await openTab(one.items)).open()];
  }

  test('a win stands, though the other tab moves before it has heard', async () => {
    const [one, other] = await twoTabs();
    one.play('LU');
    other.play('D');
    expect([
      other.game().status,
      other
        .list()
        .map(({ solved }) => solved)
        .sort(),
    ]).toEqual(['solved', [false, true]]);
  });

  test('a game that one has forgotten is not saved by the other’s leaving', async () => {
    const [one, other] = await twoTabs();
    one.play('LU');
    one.kept.forget();
    other.leave();
    expect([other.kept.gone.value, other.list()]).toEqual([true, []]);
  });

  test('however their moves and news cross, they end on one board and lose no line of play', {
    tags: 'slow',
  }, async () => {
    const [one, other] = await twoTabs();
    const step = fc.tuple(fc.boolean(), fc.constantFrom('D', 'U', 'R', 'undo', 'hint', 'hear', 'wait'));
    fc.assert(
      fc.property(fc.array(step, { size: 'medium' }), (steps) => {
        for (const tab of [one, other]) tab.leave();
        one.items.clear();
        one.load().begin();
        other.load().open();
        const lines = [];
        for (const [isOne, what] of steps) {
          const tab = isOne ? one : other;
          vi.advanceTimersByTime(what === 'wait' ? 300 : 7);
          if (what === 'hear') tab.hear();
          else if (what.length === 1) tab.play(what);
          else if (what !== 'wait') tab.act(what);
          lines.push(formatLog(eventsOf(tab.game())));
        }
        vi.advanceTimersByTime(1000);
        for (const tab of [one, other]) tab.hear();
        expect(other.game()).toEqual(one.game());
        expect(lines.filter((line) => !one.list().some(({ log }) => hasMovesOf(log, line)))).toEqual([]);
      }),
      { seed: 23 },
    );
  });
});

describe('two devices', () => {
  test('a backup made during play has every move, and play goes on', async () => {
    const phone = (await openTab()).begin();
    phone.play('D');
    phone.backUp();
    const tablet = await openTab();
    tablet.merge(phone.saved());
    expect(tablet.open().game()).toEqual(phone.game());
    phone.play('R');
    phone.leave();
    expect(phone.list()).toMatchObject([{ moves: 2 }]);
  });

  async function twoDevices() {
    const phone = (await openTab()).begin();
    phone.play('L');
    phone.leave();
    const tablet = await openTab();
    tablet.merge(phone.saved());
    return [phone.open(), tablet];
  }

  test('a game that one has only looked at does not undo its finish on the other', async () => {
    const [phone, tablet] = await twoDevices();
    phone.play('U');
    vi.advanceTimersByTime(HOUR);
    tablet.open().kept.changeFacts({ hints: 1 });
    expect(tablet.game().status).toBe('paused');
    tablet.leave();
    phone.merge(tablet.saved());
    tablet.merge(phone.saved());
    expect([phone.list(), tablet.list()]).toMatchObject([[{ solved: true }], [{ solved: true }]]);
  });

  test('moves that arrive during play take the board, and those made here are kept beside them', async () => {
    const [phone, tablet] = await twoDevices();
    phone.play('D');
    phone.leave();
    tablet.open().play('R');
    tablet.merge(phone.saved());
    expect([formatBoard(tablet.game().board), tablet.list().length]).toEqual([formatBoard(phone.game().board), 2]);
  });
});
