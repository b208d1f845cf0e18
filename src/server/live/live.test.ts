import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases, onSharedPostgres, sqlite } from '../../../test/support/databases.ts';
import { connect, friendsApp } from '../../../test/support/friends.ts';
import { COUNTDOWN_MS, GRACE_MS, IDLE_MS } from '../../api/friends/index.ts';

onBothDatabases('the live channel', ({ open }) => {
  test('carries a race from the countdown to the podium, through a reload, past a watcher and an absentee', async () => {
    const { groupOf, clock } = await friendsApp(await open());
    const { id, people, live, race } = await groupOf(['Ada', 'Bo', 'Cy', 'Absent']);
    const [ada, bo, cy] = people;
    const [projector, first, second] = [await live(ada, { watching: true }), await live(bo), await live(cy)];
    expect(await first.until('group', ({ online }) => online.length === 3)).toMatchObject({
      group: { you: bo.member },
      watching: [ada.member],
    });

    await ada.races.start(id, { size: '3x3' });
    expect((await first.until('group', ({ group }) => group.race)).group.race.board).toBeNull();
    const { id: raceId, board, finish } = await race();
    expect((await first.until('group', ({ group }) => group.race.board)).group.race.board).toBe(board);

    second.send({ type: 'progress', race: raceId, done: 0.5, moves: 7 });
    const progress = [{ member: cy.member, done: 0.5, moves: 7 }];
    expect(await projector.until('progress')).toEqual({ type: 'progress', race: raceId, progress });
    clock.now += GRACE_MS;
    second.socket.terminate();
    await finish(bo, { ms: GRACE_MS });
    await projector.until('group', ({ group }) => group.race.results.length === 1);
    const reloaded = await live(cy);
    expect(await reloaded.until('group')).toMatchObject({ progress, group: { race: { board, over: false } } });

    await finish(cy, { ms: GRACE_MS });
    const { group } = await projector.until('group', ({ group }) => group.race.over);
    expect(group.race.results.map(({ name }) => name)).toEqual(['Bo', 'Cy']);
    expect(projector.heard.filter(({ type }) => type === 'progress')).toHaveLength(1);
  });

  test('friends race on when their host has gone', async () => {
    const { groupOf, clock } = await friendsApp(await open());
    const { id, people, live, race } = await groupOf(['Ada', 'Bo']);
    const [ada, bo] = people;
    const [host, guest] = [await live(ada), await live(bo)];
    await guest.until('group', ({ online }) => online.length === 2);
    const { finish } = await race();
    clock.now += 5000;
    await finish(bo, { ms: 5000 });
    expect(await codeOf(bo.races.start(id, { size: '3x3' }))).toBe('not-host');
    host.socket.terminate();
    await guest.until('group', ({ group }) => {
      clock.now += 1000;
      return group.race?.over;
    });
    expect(guest.last('group').online).toEqual([bo.member]);
    expect((await bo.races.start(id, { size: '3x3' })).startsInMs).toBe(COUNTDOWN_MS);
  });

  test.for(['watches', 'has finished'])('nobody waits for an idle racer, or for an idle host who %s', async (what) => {
    const { groupOf, clock } = await friendsApp(await open());
    const { id, people, live, race } = await groupOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = people;
    const [host, guest, slow] = [await live(ada, { watching: what === 'watches' }), await live(bo), await live(cy)];
    await guest.until('group', ({ online }) => online.length === 3);
    const { id: raceId, finish } = await race();
    await slow.until('group', ({ group }) => group.race?.board);
    clock.now += IDLE_MS.usually - 1;
    for (const each of what === 'watches' ? [bo] : [ada, bo]) await finish(each, { ms: 5000 });
    expect(await codeOf(bo.races.end(raceId))).toBe('not-host');
    slow.send({ type: 'progress', race: raceId, done: 0.1, moves: 1 });
    await guest.until('progress');

    clock.now += 1;
    expect((await guest.until('group', ({ idle }) => idle.length === 2)).group.race.over).toBe(false);
    host.send({ type: 'touch' });
    await guest.until('group', ({ idle }) => idle.join() === bo.member);
    expect(await codeOf(bo.races.start(id, { size: '3x3' }))).toBe('not-host');

    clock.now += IDLE_MS.usually;
    await guest.until('group', ({ group, idle }) => group.race.over && idle.length === 3);
    expect(await codeOf(finish(cy, { ms: 59_000 }))).toBe('accepted');
    expect(await codeOf(bo.races.start(id, { size: '3x3' }))).toBe('accepted');
  });

  test.for([
    ['close', true],
    ['terminate', false],
  ])('a race ends when its last racer has gone (%s), and their result still counts', async ([how, closed]) => {
    const { groupOf, clock } = await friendsApp(await open());
    const { people, live, race } = await groupOf(['Ada', 'Absent']);
    const [ada] = people;
    const line = await live(ada);
    await line.until('group');
    const { id, finish } = await race();
    clock.now += IDLE_MS.usually;
    expect((await line.until('group', ({ idle }) => idle.length === 1)).group.race.over).toBe(false);
    line.socket[how]();
    const ended = await vi.waitUntil(async () => {
      clock.now += 1000;
      const latest = await ada.races.get(id);
      return latest.over && latest;
    }, 60_000);
    expect(ended.closed).toBe(closed);
    clock.now += 5000;
    expect(await codeOf(finish(ada, { ms: 5000 - ended.startsInMs }))).toBe('accepted');
  });

  test('tells a stranger nothing, and cuts off those who are removed, erased or left without a group', async () => {
    const { groupOf, player } = await friendsApp(await open());
    const { id, people, live } = await groupOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = people;
    const outsiders = [live(await player()), live(ada, { group: '\0' }), live({ token: 'none' })];
    for (const [index, why] of ['removed', 'removed', 'unauthorized'].entries()) {
      const { closed, heard } = await outsiders[index];
      await closed;
      expect(heard.filter(({ type }) => type !== 'beat')).toEqual([{ type: 'bye', why }]);
    }
    const lines = await Promise.all(people.map((each) => live(each)));
    await lines[0].until('group', ({ online }) => online.length === 3);
    await ada.groups.removeMember(id, bo.member);
    await cy.account.erase();
    await lines[0].until('group', ({ online }) => online.length === 1);
    await ada.groups.delete(id);
    await Promise.all(lines.map(({ closed }) => closed));
    expect(lines.map(({ heard }) => heard.at(-1).why)).toEqual(['deleted', 'removed', 'removed']);
  });
});

onSharedPostgres('two servers', ({ open }) => {
  test("do not end a race over the head of the other's racer, nor wait for ever for a dead server's", async () => {
    const database = await open();
    const here = await friendsApp(database);
    const there = await friendsApp(database, { now: () => here.clock.now });
    const { id, people, live, race } = await here.groupOf(['Ada', 'Bo']);
    const [ada, bo] = people;
    const [near, far] = [await live(ada), await connect(await there.url(), { token: bo.token, group: id })];
    await near.until('group', ({ online }) => online.length === 2);
    const { id: raceId, finish } = await race();
    await far.until('group', ({ group }) => group.race?.board);
    for (const moves of [1, 2, 3]) {
      here.clock.now += GRACE_MS / 2;
      far.send({ type: 'progress', race: raceId, done: 0, moves });
      await near.until('progress', ({ progress }) => progress[0].moves === moves);
      if (moves === 1) await finish(ada, { ms: 5000 });
    }
    expect(await ada.races.get(raceId)).toMatchObject({ over: false });
    await there.app.close();
    here.clock.now += GRACE_MS;
    await near.until('group', ({ group, online }) => group.race.over && online.length === 1);
  });
});

test('a connection that breaks the rules is closed, and the others go on', async () => {
  const logged = [];
  const { groupOf, url } = await friendsApp(await sqlite.open(), { log: (line) => logged.push(line) });
  const { people, live, race } = await groupOf(['Ada', 'Bo']);
  const progress = { type: 'progress', race: (await race()).id, done: 1, moves: 1 };
  const bystander = await live(people[0]);
  const breaches = [
    ({ socket }) => socket.send('{'),
    ({ socket }) => socket.send('x'.repeat(2000)),
    ({ send }) => send({ ...progress, done: 2 }),
    ({ send }) => send({ type: 'hello', token: '', group: '' }),
    ({ send }) => Array.from({ length: 1000 }, () => send(progress)),
    ({ socket }) => Array.from({ length: 1000 }, () => socket.ping()),
    ({ socket }) => Array.from({ length: 1000 }, () => socket.pong()),
  ];
  for (const breach of breaches) {
    const line = await live(people[1]);
    await line.until('group');
    breach(line);
    expect([1006, 1008, 1009]).toContain(await line.closed);
  }
  const rude = await connect(await url());
  rude.send(progress);
  expect(await rude.closed).toBe(1008);
  bystander.send({ ...progress, moves: 9 });
  await bystander.until('progress', (news) => news.progress.some(({ moves }) => moves === 9));
  expect(logged).toEqual([]);
});

test('a request that offers HTTP/2, as Java and curl do, is answered as before', async () => {
  const url = await (await friendsApp(await sqlite.open())).url();
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const response = await new Promise((resolve, reject) => {
    request(`${url}/api/v1/players`, { method: 'POST', headers, agent: false }, resolve)
      .on('error', reject)
      .end('{"name":"Ada"}');
  });
  expect(JSON.parse(await text(response)).name).toBe('Ada');
});
