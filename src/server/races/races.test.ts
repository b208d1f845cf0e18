import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { friendsApp } from '../../../test/support/friends.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { COUNTDOWN_MS, KEPT_RACES } from '../../api/friends/index.ts';
import { formatSize, manhattanDistance, parseBoard, seededRandom } from '../../puzzle/index.ts';
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { storePicture } from '../pictures/catalogue.ts';

onBothDatabases('races', ({ open }) => {
  test('two starts at once make one race, whose board nobody can read or finish before the start', async () => {
    const database = await open();
    const { groupOf, clock } = await friendsApp(database);
    const { id, people } = await groupOf(['Ada', 'Bo']);
    const [ada, bo] = people;
    const images = { image: Buffer.of(1), thumbnail: Buffer.of(1), sourceHash: 'x' };
    await storePicture(database, { id: 'fox', title: 'Fox', category: 'Animals', credit: '', ...images });
    expect(await codeOf(ada.races.start(id, { size: '4x3', picture: 'owl' }))).toBe('unknown-picture');
    expect(await codeOf(ada.races.start(id, { size: '1x9' }))).toBe('bad-request');

    const settings = { size: '4x3', mix: 'easy', picture: 'fox' };
    const [race, again] = await Promise.all([ada.races.start(id, settings), ada.races.start(id, settings)]);
    expect([race.startsInMs, again]).toEqual([COUNTDOWN_MS, race]);
    expect(await ada.races.start(id, { size: '2x2', by: 'moves' })).toEqual(race);
    clock.now += COUNTDOWN_MS - 1;
    const hidden = { board: null, startsInMs: 1, number: 1, picture: { url: '/api/v1/pictures/fox/image' } };
    expect([await ada.races.get(race.id), (await ada.groups.get(id)).race]).toMatchObject([hidden, hidden]);
    expect(await codeOf(bo.races.finish(race.id, { moves: 'R', times: [1] }))).toBe('race-not-started');

    clock.now += 1;
    const { board } = await bo.races.get(race.id);
    expect((await ada.groups.get(id)).race.board).toBe(board);
    expect([formatSize(parseBoard(board)), manhattanDistance(parseBoard(board))]).toEqual(['4x3', 6]);
    expect((await ada.races.start(id, settings)).id).not.toBe(race.id);
  });

  test('a finish is replayed, timed by its log, and stored once', async () => {
    const { groupOf, clock, anyone } = await friendsApp(await open());
    const { people, race } = await groupOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = people;
    const { id, board, finish } = await race();
    clock.now += 10_000;
    const log = solvingLog(board, { ms: 9900 });
    expect(await codeOf(ada.races.finish(id, { ...log, times: log.times.slice(1) }))).toBe('times-mismatch');
    expect(await codeOf(ada.races.finish(id, { moves: '', times: [] }))).toBe('not-solved');
    expect(await codeOf(finish(ada, { ms: 12_000 }))).toBe('time-ahead');

    const first = { timeMs: 9900, moves: log.times.length, rank: 1 };
    expect(await Promise.all([1, 2, 3].map(() => ada.races.finish(id, log)))).toEqual([first, first, first]);
    expect(await finish(bo, { ms: 2000 })).toMatchObject({ timeMs: 2000, rank: 1 });
    expect(await codeOf(finish(ada, { ms: 9800 }))).toBe('already-finished');
    await ada.races.giveUp(id);
    expect(await ada.races.get(id)).toMatchObject({ over: false, gaveUp: [] });
    await cy.races.giveUp(id);
    expect(await ada.races.get(id)).toMatchObject({
      ...{ over: true, closed: false, gaveUp: [cy.member] },
      results: [
        { rank: 1, name: 'Bo', timeMs: 2000 },
        { rank: 2, name: 'Ada', timeMs: 9900 },
      ],
    });

    await ada.races.end(id);
    clock.now += 2 * MAX_TIME_MS;
    expect(await ada.races.finish(id, log)).toEqual(first);
    expect(await codeOf(finish(cy, { ms: 12_000 }))).toBe('race-closed');
    expect((await anyone.account.leaderboard({ size: '3x3' })).total).toBe(0);
  });

  test('the podium follows the solves, whoever reaches a restarted server first', async () => {
    const { groupOf, clock } = await friendsApp(await open());
    const { id, people, race } = await groupOf(['Ada', 'Bo', 'Cy']);
    const { finish } = await race();
    for (const [index, ms] of [14_300, 11_800, 9900].entries()) {
      clock.now += 20_000;
      await finish(people[index], { ms });
    }
    const { results } = (await people[0].groups.get(id)).race;
    expect(results.map(({ name, timeMs }) => `${name} ${timeMs}`)).toEqual(['Cy 9900', 'Bo 11800', 'Ada 14300']);
  });

  test.for(['a', 'b', 'c'])(
    'the table is as if every result had come at once and nobody had left (%s)',
    async (seed) => {
      const random = seededRandom(seed);
      const { groupOf, clock } = await friendsApp(await open());
      const { id, people, race } = await groupOf(['Ada', 'Bo', 'Cy', 'Di', 'Ed']);
      const [host, ...others] = people;
      const solves = [];
      const send = ({ who, ms, finish }) => finish(who, { ms });
      for (let round = 0; round < 4; round++) {
        const { id: raceId, finish } = await race();
        clock.now += 60_000;
        for (const who of people) {
          const solve = { round, who, finish, ms: 5000 + Math.floor(random() * 50_000), isLate: random() < 0.5 };
          solves.push(solve);
          if (!solve.isLate) await send(solve);
        }
        if (random() < 0.5) await host.races.end(raceId);
      }
      clock.now += 2 * MAX_TIME_MS;
      // Two leave once their own results are in, and before the others' late ones.
      for (const batch of [others.slice(0, 2), [host, ...others.slice(2)]]) {
        await Promise.all(
          solves.filter(({ who, isLate }) => isLate && batch.includes(who)).flatMap((each) => [send(each), send(each)]),
        );
        if (!batch.includes(host)) for (const who of batch) await who.groups.removeMember(id, who.member);
      }

      const { table, race: latest } = await host.groups.get(id);
      const beaten = ({ round, ms }) => solves.filter((other) => other.round === round && other.ms > ms).length;
      for (const who of [host, ...others.slice(2)]) {
        const counts = solves.filter((solve) => solve.who === who).map(beaten);
        const isOwn = ({ member }) => member === who.member;
        expect(table.find(isOwn)).toMatchObject({
          points: counts.reduce((sum, count) => sum + 1 + count, 0),
          wins: counts.filter((count) => count === 4).length,
          races: 4,
        });
        expect(latest.results.find(isOwn).rank).toBe(5 - counts.at(-1));
      }
      expect(await host.races.get(latest.id)).toEqual(latest);
    },
  );

  test('a board solved after the rematch began does not count, and merged friends keep their points', async () => {
    const { groupOf, clock } = await friendsApp(await open());
    const { id, people, race } = await groupOf(['Phone', 'Laptop']);
    const [phone, laptop] = people;
    const first = await race();
    clock.now += 10_000;
    await first.finish(laptop, { ms: 9000 });
    const second = await race();
    clock.now += 10_000;
    expect(await codeOf(first.finish(phone, { ms: 12_000 }))).toBe('race-closed');
    await second.finish(laptop, { ms: 9000 });
    await phone.account.merge(laptop.token);
    expect((await phone.groups.get(id)).table).toEqual([
      { member: phone.member, rank: 1, points: 2, wins: 2, races: 2 },
    ]);
  });

  test('fewest moves can win, a late joiner may race, and the table runs on', async () => {
    const { groupOf, clock, player } = await friendsApp(await open());
    const { id, code, people, race } = await groupOf(['Ada', 'Bo']);
    const [ada, bo] = people;
    const first = await race({ by: 'moves' });
    clock.now += 10_000;
    await first.finish(ada, { ms: 10_000, length: 300 });
    await bo.races.giveUp(first.id);
    const cy = await player();
    cy.member = (await cy.groups.join({ code, name: 'Cy' })).member;
    clock.now += 50_000;
    expect(await first.finish(cy, { ms: 59_000 })).toMatchObject({ timeMs: 59_000, rank: 1 });
    expect(await first.finish(bo, { ms: 60_000, length: 400 })).toMatchObject({ rank: 3 });

    const second = await race();
    expect(await bo.races.get(first.id)).toMatchObject({ closed: true, gaveUp: [], results: { length: 3 } });
    clock.now += 5000;
    await second.finish(ada, { ms: 5000 });
    const table = [
      { member: ada.member, rank: 1, points: 3, wins: 1, races: 2 },
      { member: cy.member, rank: 1, points: 3, wins: 1, races: 1 },
      { member: bo.member, rank: 3, points: 1, wins: 0, races: 1 },
    ];
    expect((await bo.groups.get(id)).table).toEqual(table);

    for (let count = 1; count < KEPT_RACES; count++) await race();
    expect(await Promise.all([first, second].map((old) => codeOf(bo.races.get(old.id))))).toEqual([
      'unknown-race',
      'accepted',
    ]);
    clock.now += MAX_TIME_MS + 1;
    expect(await bo.groups.get(id)).toMatchObject({ table, race: { over: true, closed: true } });
  });

  test('in a race on moves, the slower of two equal solves wins too', async () => {
    const { groupOf, clock } = await friendsApp(await open());
    const { id, people, race } = await groupOf(['Ada', 'Bo', 'Cy']);
    const { finish } = await race({ by: 'moves' });
    const ranks = [];
    for (const [index, length] of [0, 0, 300].entries()) {
      clock.now += 10_000;
      ranks.push((await finish(people[index], { ms: 10_000, length })).rank);
    }
    expect(ranks).toEqual([1, 1, 3]);
    const { table } = await people[0].groups.get(id);
    expect(table.map(({ points, wins }) => `${points} ${wins}`)).toEqual(['2 1', '2 1', '1 0']);
  });
});
