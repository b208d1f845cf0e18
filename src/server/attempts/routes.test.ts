import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { formatMoves, parseBoard, parseMoves } from '../../puzzle/index.ts';
import { createSolver } from '../../solver/index.ts';

onBothDatabases('ranked games', ({ open }) => {
  test('a game is ranked, and its replay is the log that was sent', async () => {
    const { join, anyone } = await testApp(await open());
    const game = await (await join('Ada')).play({ size: '4x4', ms: 31_500, input: 'hover' });
    expect(game).toMatchObject({
      timeMs: 31_500,
      moves: game.log.times.length,
      ranks: { time: 1, moves: 1 },
      records: { time: true, moves: true },
    });
    expect(await anyone.replay(game.id)).toEqual({
      ...game.log,
      ...{ id: game.id, name: 'Ada', size: '4x4', day: null, board: game.board, timeMs: 31_500, slides: game.slides },
      ...{ display: 'numbers', input: 'hover', finishedAt: '2030-01-09T12:00:31.500Z' },
    });
  });

  test('a minute of study claimed as 3 s ranks as 62 s', async () => {
    const { join, clock } = await testApp(await open());
    const ada = await join('Ada');
    const { id, board } = await ada.start({ size: '3x3' });
    clock.now += 63_000;
    expect((await ada.finish(id, solvingLog(board, { ms: 3000 }))).timeMs).toBe(62_000);
  });

  test("a champion's log passes: 52 moves a second, in bursts within one millisecond", async () => {
    const { join, clock } = await testApp(await open());
    const ada = await join('Ada');
    const { id, board } = await ada.start({ size: '3x3' });
    const solver = createSolver({ now: Date.now, pause: async () => {} });
    const { moves } = await solver.solve(parseBoard(board));
    const ms = Math.ceil((moves.length * 1000) / 52);
    const times = moves.map((_, index) => ms - 57 * Math.floor((moves.length - 1 - index) / 3));
    clock.now += ms + 30;
    expect((await ada.finish(id, { moves: formatMoves(moves), times })).timeMs).toBe(ms);
  });

  test('each bad log is refused with its cause, and leaves the attempt open', async () => {
    const { join, clock, anyone } = await testApp(await open());
    const [ada, eve] = [await join('Ada'), await join('Eve')];
    const { id, board } = await ada.start({ size: '3x3' });
    const good = solvingLog(board, { ms: 5000, length: 120 });
    const moves = parseMoves(good.moves);
    const refusal = (log) => codeOf(ada.finish(id, { ...good, ...log }));

    expect(await refusal(solvingLog(board, { ms: 900, length: 120 }))).toBe('too-fast');
    expect(await refusal({})).toBe('time-ahead');
    clock.now += 5000;
    expect(await refusal({ moves: 'R3', times: [1, 2, 3] })).toBe('illegal-move');
    expect(await refusal({ moves: formatMoves(moves.slice(0, -1)), times: good.times.slice(1) })).toBe('not-solved');
    expect(await refusal({ moves: '', times: [] })).toBe('not-solved');
    expect(await refusal({ moves: `${good.moves}R`, times: [...good.times, 5000] })).toBe('moves-after-solved');
    expect(await refusal({ times: good.times.with(5, 1) })).toBe('time-backwards');
    expect(await refusal({ times: good.times.slice(1) })).toBe('times-mismatch');
    expect(await refusal({ times: good.times.map(() => 0) })).toBe('zero-time');
    expect(await refusal({ times: good.times.with(-1, 1e300) })).toBe('too-slow');
    expect(await refusal({ times: good.times.with(0, -1) })).toBe('bad-request');
    expect(await refusal({ moves: 'RX' })).toBe('bad-notation');
    expect(await refusal({ moves: 'RL'.repeat(5000) })).toBe('too-many-moves');
    expect(await refusal({ moves: 'RL'.repeat(200_000) })).toBe('too-large');
    expect(await codeOf(eve.finish(id, good))).toBe('not-yours');
    expect(await codeOf(anyone.finish(id, good))).toBe('unauthorized');
    expect(await codeOf(anyone.replay(id))).toBe('unknown-attempt');

    expect(await refusal({})).toBe('accepted');
    expect(await codeOf(eve.finish(id, good))).toBe('not-yours');
  });

  test('the longest log allowed fits in a request', async () => {
    const { join } = await testApp(await open());
    const game = await (await join('Ada')).play({ ms: 5_999_999, length: 9998 });
    expect(game.moves).toBeGreaterThanOrEqual(9998);
  });

  test('an identical retry gets the first answer, and another log gets none', async () => {
    const { join, clock, anyone } = await testApp(await open());
    const ada = await join('Ada');
    const { id, board, log, ...first } = await ada.play();
    await (await join('Bo')).play({ ms: 9000 });
    clock.now += 60_000;
    expect(await ada.finish(id, log)).toEqual(first);
    expect(await codeOf(ada.finish(id, solvingLog(board, { ms: 19_000 })))).toBe('already-finished');
    expect((await anyone.leaderboard({ size: '3x3' })).total).toBe(2);
  });

  test('a new attempt abandons the open one, even when both start together', async () => {
    const { join, clock } = await testApp(await open());
    const ada = await join('Ada');
    const attempts = await Promise.all([1, 2, 3].map(() => ada.start({ size: '3x3' })));
    clock.now += 5000;
    const codes = attempts.map(({ id, board }) => codeOf(ada.finish(id, solvingLog(board, { ms: 5000 }))));
    expect((await Promise.all(codes)).sort()).toEqual(['accepted', 'unknown-attempt', 'unknown-attempt']);
  });

  test('the same key gives the same attempt, be it open, dropped or finished', async () => {
    const { join, clock } = await testApp(await open());
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    for (const start of [
      { size: '3x3', key: 'a' },
      { size: '4x4', daily: true, key: 'b\0' },
    ]) {
      const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => ada.start(start)));
      expect(repeats).toEqual([first, first]);
      expect(first.ranked).toBe(true);
      expect((await bo.start(start)).id).not.toBe(first.id);
      clock.now += 30_000;
      expect(await ada.start(start)).toEqual(first);
      expect((await ada.finish(first.id, solvingLog(first.board, { ms: 9000 }))).timeMs).toBe(29_000);
      expect(await ada.start(start)).toEqual(first);
    }
    const dropped = await ada.start({ size: '3x3', key: 'c' });
    const latest = await ada.start({ size: '3x3', key: 'd' });
    expect(await ada.start({ size: '3x3', key: 'c' })).toEqual(dropped);
    expect((await ada.get(`/attempts/${latest.id}/state`)).state).toBe('open');
  });

  test('a player may keep three attempts and the daily try open, and can ask which still are', async () => {
    const { join, clock } = await testApp(await open());
    const [ada, eve] = [await join('Ada'), await join('Eve')];
    const stateOf = ({ id }, player = ada) => player.get(`/attempts/${id}/state`);
    const states = async (attempts) => (await Promise.all(attempts.map((each) => stateOf(each)))).map((s) => s.state);
    const games = [];
    for (let count = 0; count < 4; count++) games.push(await ada.start({ size: '3x3', keepOthers: true }));
    const daily = await ada.start({ size: '4x4', daily: true, keepOthers: true });
    expect(await states([...games, daily])).toEqual(['dropped', 'open', 'open', 'open', 'open']);

    clock.now += 20_000;
    expect(await stateOf(games[1])).toEqual({ state: 'open', ageMs: 20_000 });
    expect(await stateOf(games[1], eve)).toEqual({ state: 'dropped', ageMs: null });
    expect((await ada.finish(games[1].id, solvingLog(games[1].board, { ms: 5000 }))).timeMs).toBe(19_000);
    const repeat = await ada.start({ size: '4x4', daily: true });
    expect(await states([...games, daily, { id: '%00' }])).toEqual([
      ...['dropped', 'finished', 'dropped', 'dropped', 'open', 'dropped'],
    ]);
    expect((await ada.finish(daily.id, solvingLog(daily.board, { ms: 20_000 }))).ranks.time).toBe(1);

    clock.now += 6_000_999;
    expect(await states([repeat])).toEqual(['open']);
    clock.now++;
    expect(await states([repeat])).toEqual(['expired']);
    await ada.erase();
    expect(await codeOf(stateOf(repeat))).toBe('unauthorized');
  });

  test('a slower game is no record and no best, and is told the rank that the leaderboard shows', async () => {
    const { join } = await testApp(await open());
    const shy = await join();
    expect((await shy.play({ ms: 6900 })).records.time).toBe(true);
    expect(await shy.play({ ms: 9900 })).toMatchObject({
      records: { time: false },
      standing: { listed: false, time: { best: false, rank: 1 } },
    });
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await ada.play({ ms: 7000 });
    await bo.play({ ms: 8000 });
    expect(await ada.play({ ms: 9000 })).toMatchObject({
      ranks: { time: 2 },
      standing: { listed: true, time: { best: false, rank: 1 } },
    });
  });

  test('a result keeps the most helpful display, and the input really used', async () => {
    const { join, clock } = await testApp(await open());
    const ada = await join('Ada');
    for (const [atStart, atFinish] of [
      ['picture', 'both'],
      ['both', 'picture'],
    ]) {
      const { id, board } = await ada.start({ size: '3x3', display: atStart, input: 'pointer' });
      clock.now += 5000;
      await ada.finish(id, { ...solvingLog(board, { ms: 5000 }), display: atFinish, input: 'keyboard' });
      expect(await ada.replay(id)).toMatchObject({ display: 'both', input: 'keyboard' });
    }
  });
});
