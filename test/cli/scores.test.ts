import { existsSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { testApp } from '../support/app.ts';
import { scratchFolder, shuffle } from '../support/cli.ts';
import { command } from '../support/command.ts';
import { onBothDatabases } from '../support/databases.ts';

onBothDatabases('shuffle scores', ({ location, open }) => {
  async function host() {
    const database = await location();
    const scores = (...args) => command(['scores', ...args], { env: { DATABASE_URL: database } });
    return { ...(await testApp(await open(database))), scores };
  }

  test('lists, and removes from a running server', async () => {
    const { join, anyone, scores } = await host();
    const [ada, bot] = [await join('Ada'), await join('Bot')];
    const forged = await bot.play({ ms: 2000 });
    const other = await bot.play({ ms: 30_000 });
    const honest = await ada.play({ ms: 20_000 });
    const ids = ({ entries }) => entries.map(({ attemptId }) => attemptId);
    expect(ids(await anyone.leaderboard({ size: '3x3' }))).toEqual([forged.id, honest.id]);
    expect((await scores('list')).stdout).toMatch(
      new RegExp(`^size .*\n3x3 +1 +0:02.000 +${forged.moves} +2030-01-09 +${forged.id} +Bot\n3x3 +2 .*Ada\n$`),
    );

    expect((await scores('remove', forged.id)).status).toBe(0);
    expect(ids(await anyone.leaderboard({ size: '3x3' }))).toEqual([honest.id, other.id]);
    expect(ids(await anyone.records({ size: '3x3' }))).toEqual([honest.id, other.id]);
    expect(await scores('remove', forged.id)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no result'),
    });

    await bot.play({ ms: 40_000 });
    expect((await scores('remove', other.id, '--player')).status).toBe(0);
    expect(ids(await anyone.leaderboard({ size: '3x3' }))).toEqual([honest.id]);
  });

  test('exports whole results as JSON, and names as text in CSV', async () => {
    const { join, scores } = await host();
    expect(JSON.parse((await scores('export')).stdout)).toEqual({ version: 1, results: [] });
    const names = ['=1+1', '@Ada', '007', 'a,"b"', 'x;=1', '李', undefined];
    const games = [];
    for (const name of names) games.push(await (await join(name)).play());

    expect(JSON.parse((await scores('export')).stdout).results).toMatchObject(
      games.map(({ id, board, log }, index) => ({
        id,
        board,
        name: names[index] ?? null,
        solution: log.moves,
        times: log.times,
      })),
    );
    const [header, ...rows] = (await scores('export', '--format', 'csv')).stdout.trimEnd().split('\n');
    expect(header).toMatch(/^\ufeffid,playerId,name,size,/);
    const cells = rows.map((row) => /^\w+,\w+,(.*),3x3,/.exec(row)[1]);
    expect(cells).toEqual(["'=1+1", "'@Ada", "'007", '"a,""b"""', '"x;=1"', '李', '']);
  });
});

test('a mistyped database is an error, not a new empty one', () => {
  const file = joinPath(scratchFolder(), 'typo.db');
  expect(shuffle(['scores', 'list', '--database', file]).stderr).toBe(`shuffle: There is no database at ${file}.\n`);
  expect(existsSync(file)).toBe(false);
});
