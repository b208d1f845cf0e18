import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testApp } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { compareResults, MEASURES } from '../../scoring/index.ts';
import { DAY_MS, dayOf, weekOf } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';
import { removeResult } from './listing.ts';

const namesOn = ({ entries }) => entries.map(({ name }) => name);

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
  return listed.filter((game, index) => listed.slice(0, index).every((old) => compareResults(by, game, old) < 0));
}

onBothDatabases('standings', ({ open }) => {
  test('leaderboards, ranks and the log follow the rules through any history', async () => {
    const history = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
      const database = await open();
      const { join, anyone, clock } = await testApp(database);
      const newPlayer = async (name) => ({ ...(await join(name)), listed: name !== undefined });
      const players = await Promise.all(['Ada', 'Bo', undefined, undefined].map(newPlayer));
      let games = [];

      for (const { play, name, remove, erase, days, ...options } of steps) {
        if (play !== undefined) {
          const player = players[play];
          const game = { ...(await player.play(options)), ...options, player, at: clock.now };
          for (const by of MEASURES) {
            const others = expectedBoard(games, { by }, clock.now).filter((other) => other.player !== player);
            expect(game.ranks[by]).toBe(1 + others.filter((other) => compareResults(by, other, game) <= 0).length);
            expect(game.records[by]).toBe(expectedLog(games, by).every((old) => compareResults(by, game, old) < 0));
          }
          games.push(game);
        } else if (name !== undefined) {
          await players[name].rename('Cy');
          players[name].listed = true;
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
          expect(entries.map(({ attemptId }) => attemptId).reverse()).toEqual(
            expectedLog(games, by).map(({ id }) => id),
          );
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
    await fc.assert(history, { numRuns: 10, endOnFailure: true });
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
