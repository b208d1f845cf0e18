import { expect, test } from 'vitest';
import { codeOf, testApp } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { clientsOf, newPlayer } from '../../../test/support/friend-clients.ts';
import { newDevice } from '../../../test/support/friends.ts';
import { solvingLog } from '../../../test/support/ranked.ts';
import { releasedDatabase } from '../../../test/support/released-database.ts';

onBothDatabases('groups that version 4 stored', (store) => {
  async function upgraded() {
    const { place, tokens, ...answers } = await releasedDatabase(store, 'groups-version-4');
    const { fetch } = await testApp(await store.open(place));
    const people = Object.entries(tokens).map(([name, token]) => [name, clientsOf({ server: '', fetch, token })]);
    return { ...answers, ...Object.fromEntries(people), newcomer: await newPlayer({ server: '', fetch }) };
  }

  test('keep their races and points, tell twins apart, and take a late result', async () => {
    const { friends, firstRace, ada, cy } = await upgraded();
    const renamed = (answer) => JSON.parse(JSON.stringify(answer).replaceAll('"ADA"', '"ADA 3"'));
    expect(await ada.groups.get(friends.id)).toEqual({ ...renamed(friends), invitingForMs: 0 });
    expect(await ada.races.get(firstRace.id)).toEqual(renamed(firstRace));

    const finish = (ms) => codeOf(cy.races.finish(firstRace.id, solvingLog(firstRace.board, { ms })));
    expect([await finish(40_000), await finish(29_000)]).toEqual(['race-closed', 'accepted']);
    expect((await ada.groups.get(friends.id)).table.map(({ points }) => points)).toEqual([5, 3, 3, 2]);
  });

  test('keep a class, its work and its devices, and admit no others', async () => {
    const { room, grid, tasks, teacher, bo, boElsewhere, di, fay, guesser, newcomer } = await upgraded();
    const { id: group, code } = room;
    expect(await teacher.groups.get(group)).toEqual({ ...room, locked: true, invitingForMs: 0 });
    expect(grid.pupils.map(({ password }) => password)).toEqual(['set', 'set', 'locked', 'open']);
    grid.pupils[3].password = 'locked';
    expect(await teacher.classes.grid(group)).toEqual(grid);
    expect(await codeOf(guesser.classes.list({ code }))).toBe('not-admitted');
    expect(await codeOf(fay.classes.signIn({ code, member: grid.pupils[3].id, password: '000' }))).toBe(
      'password-locked',
    );

    await boElsewhere.classes.report(group, { done: { 'lesson:ring': 'alone' } });
    await teacher.classes.setTasks(group, tasks);
    expect(Object.values((await bo.classes.ownWork(group)).done)).toEqual(['alone', 'hints', 'alone']);

    // Bo and Di share a tablet, which now shows its key.
    const device = newDevice();
    const signIn = () => codeOf(newcomer.classes.signIn({ group, device, member: grid.pupils[0].id, password: '012' }));
    expect(await signIn()).toBe('not-admitted');
    for (const pupil of [bo, di]) await pupil.classes.list({ group, device });
    expect(await signIn()).toBe('accepted');
    const { devices } = await teacher.classes.devices(group);
    expect(devices.map(({ pupils }) => pupils.length).sort()).toEqual([1, 1, 1, 2]);
    await teacher.classes.dropDevice(group, devices.find(({ pupils }) => pupils.length === 2).id);
    const stillIn = await Promise.all([bo, di, newcomer, boElsewhere].map((each) => codeOf(each.groups.get(group))));
    expect(stillIn).toEqual(['unknown-group', 'unknown-group', 'unknown-group', 'accepted']);
  });
});
