import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOON, testApp } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { randomBelow, seededRandom } from '../../puzzle/index.ts';
import { compareResults, MEASURES } from '../../scoring/index.ts';
import { insertResults } from '../attempts/store.ts';
import { DAY_MS, dayOf, weekOf } from '../calendar.ts';
import { inTransaction } from '../database/database.ts';
import { cleanUp } from '../housekeeping.ts';
import { enterBests } from './bests.ts';
import { cachedLeaderboards } from './cache.ts';
import { leaderboardKey } from './keys.ts';
import { removeResult } from './listing.ts';
import { ranksOf } from './ranks.ts';

const namesOn = ({ entries }) => entries.map(({ name }) => name);

/** Stands for a player as if they had a name. */
const ME = { listed: true };

const who = fc.nat(3);
const step = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      play: who,
      // Few values, so that ties are common, and some of them in one band.
      ms: fc.constantFrom(9000, 9001, 9020, 12_000, 40_000),
      length: fc.constantFrom(200, 202, 300),
      display: fc.constantFrom('numbers', 'picture'),
      input: fc.constantFrom('hover', undefined),
    }),
  },
  { weight: 2, arbitrary: fc.record({ name: who }) },
  { weight: 2, arbitrary: fc.record({ remove: fc.nat() }) },
  fc.record({ erase: who }),
  fc.record({ merge: fc.tuple(who, who) }),
  fc.record({ days: fc.constantFrom(1, 3) }),
);

/** The rules, written the slow and obvious way. */
function expectedBoard(games, { by, period, display, input }, now) {
  const stamp = { all: () => '', week: weekOf, today: dayOf }[period ?? 'all'];
  return games
    .filter((game) => game.player.listed && stamp(game.at) === stamp(now))
    .filter((game) => (!display || game.display === display) && (!input || game.input === input))
    .toSorted((a, b) => compareResults(by, a, b))
    .filter((game, index, sorted) => sorted.findIndex(({ player }) => player === game.player) === index);
}

function expectedLog(games, by) {
  const listed = games.filter(({ player }) => player.listed);
  const rivalsOf = (game, index) => listed.slice(0, index).filter((old) => old.publicFrom <= game.publicFrom);
  return listed
    .filter((game, index) => rivalsOf(game, index).every((old) => compareResults(by, game, old) < 0))
    .toSorted((a, b) => compareResults(by, a, b));
}

onBothDatabases('standings', ({ open }) => {
  test('leaderboards, ranks and the log follow the rules through any history', async () => {
    const history = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
      const database = await open();
      const { join, anyone, clock } = await testApp(database);
      const newPlayer = async (name) => ({ ...(await join(name)), listed: name !== undefined });
      const players = await Promise.all(['Ada', 'Bo', undefined, undefined].map(newPlayer));
      let games = [];

      for (const [turn, { play, name, remove, erase, merge, days, ...options }] of steps.entries()) {
        const list = (player) => {
          for (const game of games) if (game.player === player && !player.listed) game.publicFrom = turn;
          player.listed = true;
        };
        if (play !== undefined) {
          const player = players[play];
          const game = { ...(await player.play(options)), ...options, player, at: clock.now, publicFrom: turn };
          for (const by of MEASURES) {
            const others = expectedBoard(games, { by }, clock.now).filter((other) => other.player !== player);
            expect(game.ranks[by]).toBe(1 + others.filter((other) => compareResults(by, other, game) <= 0).length);
            const own = games.filter((old) => old.player === player);
            const [best] = [...own, game].toSorted((a, b) => compareResults(by, a, b));
            const table = expectedBoard(
              [...games, game].map((each) => (each.player === player ? { ...each, player: ME } : each)),
              { by },
              clock.now,
            );
            expect(game.standing[by]).toEqual({
              best: best === game,
              rank: 1 + table.findIndex(({ id }) => id === best.id),
            });
            expect(game.records[by]).toBe(table[0].id === game.id);
          }
          games.push(game);
        } else if (name !== undefined) {
          await players[name].rename('Cy');
          list(players[name]);
        } else if (merge) {
          const [kept, gone] = merge.map((index) => players[index]);
          await kept.send('POST', '/players/me/merge', { token: gone.token });
          if (kept.listed || gone.listed) [kept, gone].forEach(list);
          for (const game of games) if (game.player === gone) game.player = kept;
          if (gone !== kept) players[merge[1]] = await newPlayer();
        } else if (erase !== undefined) {
          await players[erase].erase();
          games = games.filter(({ player }) => player !== players[erase]);
          players[erase] = await newPlayer();
        } else if (days) {
          clock.now += days * DAY_MS;
          await cleanUp(database, clock.now);
        } else if (games.length > 0) {
          await removeResult(database, games.splice(remove % games.length, 1)[0].id, clock.now);
        }
        for (const by of MEASURES) {
          const { entries } = await anyone.records({ size: '3x3', by });
          expect(entries.map(({ attemptId }) => attemptId)).toEqual(expectedLog(games, by).map(({ id }) => id));
        }
      }

      const filters = [{}, { period: 'week' }, { period: 'today' }, { display: 'picture' }, { input: 'hover' }];
      for (const filter of [...filters, { period: 'week', display: 'numbers', input: 'hover' }]) {
        for (const by of MEASURES) {
          const expected = expectedBoard(games, { by, ...filter }, clock.now);
          for (const player of players) {
            const { entries, total, you } = await player.leaderboard({ size: '3x3', by, ...filter });
            expect(entries.map(({ attemptId }) => attemptId)).toEqual(expected.map(({ id }) => id));
            expect(total).toBe(expected.length);
            expect(you).toEqual(entries[expected.findIndex((game) => game.player === player)]);
          }
        }
      }
    });
    await fc.assert(history, { numRuns: 6, endOnFailure: true });
  });

  test('ranks are exact in a crowd, within bands and across their edges', async () => {
    const database = await open();
    const random = seededRandom('crowd');
    const game = { size: '3x3', day: null, display: 'numbers', input: null, finished_at: 0 };
    const results = Array.from({ length: 400 }, (_, seq) => ({
      ...{ ...game, seq, player_id: `p${seq}` },
      ...{ time_ms: 9000 + randomBelow(random, 500), moves: 100 + randomBelow(random, 6) },
    }));
    await inTransaction(database, (transaction) => enterBests(transaction, results, NOON));
    for (const by of MEASURES) {
      const bests = database.db
        .selectFrom('bests')
        .selectAll()
        .where('leaderboard', '=', leaderboardKey('all/3x3', by));
      const ranks = await ranksOf(database, await bests.orderBy('score').orderBy('seq').execute());
      expect([...ranks.values()]).toEqual(results.map((_, index) => index + 1));
    }
  });

  test('a late name takes no record out of the log, whose first entry is still the best', async () => {
    const { join, anyone } = await testApp(await open());
    const shy = await join();
    await shy.play({ ms: 6000 });
    await (await join('Bo')).play({ ms: 9000 });
    await shy.rename('Ada');
    expect(namesOn(await anyone.records({ size: '3x3' }))).toEqual(['Ada', 'Bo']);
  });

  test('a counted leaderboard pages like a ready one', async () => {
    const { join } = await testApp(await open());
    const players = await Promise.all(['A', 'B', 'C', 'D', undefined].map(join));
    for (const [index, player] of players.entries()) await player.play({ ms: 10_000 + index * 200 });
    for (const offset of [0, 1, 9]) {
      const query = { size: '3x3', period: 'today', limit: 2, offset };
      expect(await players[3].leaderboard({ ...query, display: 'numbers' })).toEqual(
        await players[3].leaderboard(query),
      );
    }
  });

  test('a counted leaderboard misses nobody when thousands finish in the same millisecond', async () => {
    const database = await open();
    const ids = Array.from({ length: 2100 }, (_, index) => `p${index}`);
    const players = ids.map((id) => ({ id, name: id, created_at: 0 }));
    await database.db.insertInto('players').values(players).execute();
    const game = { size: '3x3', day: null, ranked: 1, display: 'both', input: null, moves: 30, finished_at: NOON };
    const rest = { slides: 0, board: '', answer: '', solution: '', intervals: '', listed_seq: null };
    const results = ids.map((id, at) => ({ ...game, ...rest, id, player_id: id, seq: at + 1, time_ms: 9000 - at }));
    await insertResults(database, results);
    const query = { size: '3x3', period: 'week', display: 'both', limit: 1 };
    const table = await (await testApp(database)).anyone.leaderboard(query);
    expect(table).toMatchObject({ total: 2100, entries: [{ name: 'p2099' }] });
  });

  test('pages carry true ranks, and a player far down still sees their own', async () => {
    const { join } = await testApp(await open());
    const players = await Promise.all(['A', 'B', 'C', 'D', 'E'].map(join));
    for (const [index, player] of players.entries()) await player.play({ ms: 10_000 + index * 200 });
    const page = await players[4].leaderboard({ size: '3x3', limit: 2, offset: 1 });
    expect(page).toMatchObject({
      entries: [
        { rank: 2, name: 'B' },
        { rank: 3, name: 'C' },
      ],
      total: 5,
      you: { rank: 5, name: 'E', timeMs: 10_800 },
    });
    expect((await players[4].leaderboard({ size: '4x4' })).entries).toEqual([]);
  });

  test("a cached page shows another server's change at once", async () => {
    const database = await open();
    const [here, there] = [await testApp(database), await testApp(database)];
    const top = async () => namesOn(await here.anyone.leaderboard({ size: '3x3' }));
    expect(await top()).toEqual([]);
    const ada = await there.join('Ada');
    await ada.play();
    expect(await top()).toEqual(['Ada']);
    await ada.rename('Ada L');
    expect(await top()).toEqual(['Ada L']);
  });

  test('a cached page outlasts a change beyond it, but not a new total or a better game by the same name', async () => {
    const database = await open();
    const { join } = await testApp(database);
    const readPage = cachedLeaderboards(database);
    const first = () => readPage(leaderboardKey('all/3x3', 'time'), { limit: 1, offset: 0 });
    const [ada, bo] = [await join('Ada'), await join('Bo')];
    await ada.play({ ms: 6000 });
    await first();
    await bo.play({ ms: 9000 });
    const page = await first();
    expect(page.leaderboard).toMatchObject({ total: 2, entries: [{ name: 'Ada', timeMs: 6000 }] });
    await bo.play({ ms: 8000 });
    expect(await first()).toBe(page);
    await ada.play({ ms: 5000 });
    expect((await first()).leaderboard.entries).toMatchObject([{ name: 'Ada', timeMs: 5000 }]);
  });

  test('a day ends at midnight UTC, and a week on Sunday night', async () => {
    const { join, anyone, clock } = await testApp(await open());
    await (await join('Ada')).play();
    const listedAt = async (moment, period) => {
      clock.now = Date.parse(moment);
      return (await anyone.leaderboard({ size: '3x3', period })).total;
    };
    expect(await listedAt('2030-01-09T23:59:59.999Z', 'today')).toBe(1);
    expect(await listedAt('2030-01-10T00:00:00Z', 'today')).toBe(0);
    expect(await listedAt('2030-01-13T23:59:59.999Z', 'week')).toBe(1);
    expect(await listedAt('2030-01-14T00:00:00Z', 'week')).toBe(0);
  });
});
