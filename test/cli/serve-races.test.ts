// Races on the built server, through restarts and across two servers.
import { expect, onTestFinished, test } from 'vitest';
import { onPostgres, skipsWithout, sqlite } from '../support/databases.ts';
import { clientsOf, newPlayer } from '../support/friend-clients.ts';
import { connect } from '../support/friends.ts';
import { pgbouncer, throughPgBouncer } from '../support/pgbouncer.ts';
import { solvingLog } from '../support/ranked.ts';
import { startServer } from '../support/serve.ts';

async function serve(database, ...args) {
  const server = await startServer(['--database', database, ...args]);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, as: ({ token }) => clientsOf({ server: server.url, fetch, token }) };
}

/** Ada and Bo race on the given servers. Ada finishes, Bo's server is stopped, and he finishes on a new one. */
async function raceThroughRestart(database, first, second, signal) {
  const [ada, bo] = await Promise.all([first, second].map(({ url }) => newPlayer({ server: url, fetch })));
  const { id, code } = await ada.groups.create({ hostName: 'Ada' });
  const { member } = await bo.groups.join({ code, name: 'Bo' });
  const live = ({ url }, { token }) => connect(url, { token, group: id });
  const lines = [await live(first, ada), await live(second, bo)];
  await lines[0].until('group', ({ online }) => online.length === 2);

  const race = await ada.races.start(id, { size: '2x2', mix: 'easy' });
  const starts = await Promise.all(lines.map((line) => line.until('group', ({ group }) => group.race?.board)));
  const { board } = starts[0].group.race;
  expect(starts[1].group.race.board).toBe(board);
  lines[1].send({ type: 'progress', race: race.id, done: 0.5, moves: 1 });
  expect((await lines[0].until('progress')).progress).toEqual([{ member, done: 0.5, moves: 1 }]);

  const log = solvingLog(board);
  const answers = await Promise.all([first, second].map((server) => server.as(ada).races.finish(race.id, log)));
  expect(answers[1]).toEqual(answers[0]);
  expect(await second.stop(signal)).toBe(signal === 'SIGTERM' ? 0 : null);
  await lines[1].closed;
  expect([lines[1].last('bye'), second.stderr()]).toEqual([undefined, '']);

  const third = await serve(database, '--no-photo-uploads');
  const back = await live(third, bo);
  expect((await back.until('group')).group.race).toMatchObject({ board, results: [{ name: 'Ada' }] });
  expect(await third.as(ada).races.finish(race.id, log)).toEqual(answers[0]);
  await third.as(bo).races.finish(race.id, log);
  const watcher = first === second ? back : lines[0];
  const { group } = await watcher.until('group', ({ group }) => group.race.results.length === 2);
  expect(group.race).toMatchObject({ over: true, results: [{ name: 'Ada' }, { name: 'Bo' }] });
  expect((await third.as(bo).photos.list()).uploads).toBe(false);
}

test('a race on SQLite goes on after SIGTERM and a restart', async () => {
  const file = await sqlite.location();
  const server = await serve(file);
  await raceThroughRestart(file, server, server, 'SIGTERM');
});

onPostgres('racers on two servers', ({ location, cluster }) => {
  const noBouncer = skipsWithout(pgbouncer, 'racers see each other through PgBouncer', 'PgBouncer is not installed');
  test.skipIf(noBouncer)('see each other, one of them through PgBouncer, and outlast a kill', async () => {
    const direct = await location();
    const pooled = await throughPgBouncer(cluster(), direct);
    await raceThroughRestart(pooled, ...(await Promise.all([serve(direct), serve(pooled)])), 'SIGKILL');
  });
});
