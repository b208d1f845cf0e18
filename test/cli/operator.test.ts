// On a database that the release before wrote, with a group, a class and a sent photo.

import { expect, test } from 'vitest';
import { codeOf, testApp } from '../support/app.ts';
import { command } from '../support/command.ts';
import { onBothDatabases } from '../support/databases.ts';
import { clientsOf, newPlayer } from '../support/friend-clients.ts';
import { releasedDatabase } from '../support/released-database.ts';

onBothDatabases('an operator', (store) => {
  async function setUp() {
    const released = await releasedDatabase(store, 'database-version-4');
    const run = (...words) => command([...words, '--database', released.place]);
    const rowsOf = async (what) =>
      (await run(what, 'list')).stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => line.split('\t'));
    async function connect() {
      const { fetch } = await testApp(await store.open(released.place), { now: Date.now });
      return { server: '', fetch };
    }
    return { ...released, run, rowsOf, connect };
  }

  test('lists groups, hands a class to a new browser, and removes it', async () => {
    const { groups, tokens, run, rowsOf, connect } = await setUp();
    expect(await rowsOf('groups')).toEqual([
      [groups.friends, 'friends', '2', expect.stringMatching(/^2030-01-09T/), 'The friends', 'Ada'],
      [groups.class, 'class', '2', expect.stringMatching(/^2030-01-09T/), 'The class', 'Ada'],
    ]);
    const { stdout } = await run('groups', 'recover', groups.class, '--server', 'https://puzzle.test/');
    const [, key] = /^https:\/\/puzzle\.test\/#\/friends\?recover=(\w+)\n$/.exec(stdout);
    const line = await connect();
    const [teacher, lost] = [await newPlayer(line), clientsOf({ ...line, token: tokens.ada })];
    await teacher.groups.recover(key);
    expect((await teacher.classes.grid(groups.class)).pupils).toMatchObject([{ name: 'Bo' }]);
    expect(await codeOf(lost.classes.grid(groups.class))).toBe('unknown-group');

    expect((await run('groups', 'remove', groups.class)).status).toBe(0);
    expect((await rowsOf('groups')).map(([id]) => id)).toEqual([groups.friends]);
    for (const verb of ['remove', 'recover']) {
      expect(await run('groups', verb, groups.class)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/There is no group/),
      });
    }
  });

  test('lists photos, and removes one', async () => {
    const { photos, tokens, run, rowsOf, connect } = await setUp();
    const line = await connect();
    const bo = clientsOf({ ...line, token: tokens.bo });
    const { id } = await bo.photos.upload('BBBB');
    const sender = (await bo.account.me()).id;
    expect(await rowsOf('photos')).toContainEqual([id, '4096', expect.stringMatching(/Z$/), sender, 'Bo']);

    expect((await run('photos', 'remove', id)).status).toBe(0);
    expect(await codeOf(bo.photos.fetch(id))).toBe('photo-withdrawn');
    expect((await rowsOf('photos')).flat()).not.toContain(id);
    for (const dead of [id, photos.gone, 'nonsense']) {
      expect(await run('photos', 'remove', dead)).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/There is no photo/),
      });
    }
  });
});
