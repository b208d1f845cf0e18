import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { friendsApp } from '../../../test/support/friends.ts';
import { RECOVERY_DAYS } from '../../api/friends/index.ts';
import { DAY_MS } from '../calendar.ts';
import { listAllGroups, removeGroup, startRecovery } from './operator.ts';

onBothDatabases('an operator', ({ open }) => {
  test('gives a class back to its teacher by a link that works for one player, and for a time', async () => {
    const database = await open();
    const { groupOf, player, clock } = await friendsApp(database);
    const { id, code, people } = await groupOf(['Teacher', 'Bo'], 'class');
    const [lost, bo] = people;
    expect(await startRecovery(database, '\0', clock.now)).toBeUndefined();
    const expired = await startRecovery(database, id, clock.now);
    clock.now += RECOVERY_DAYS * DAY_MS;
    expect(await codeOf(bo.groups.recover(expired))).toBe('unknown-recovery');
    const replaced = await startRecovery(database, id, clock.now);
    const key = await startRecovery(database, id, clock.now);
    expect(await codeOf(bo.groups.recover(replaced))).toBe('unknown-recovery');

    const openers = [await player(), await player()];
    const answers = await Promise.all(openers.map((each) => codeOf(each.groups.recover(key))));
    expect(answers.toSorted()).toEqual(['accepted', 'unknown-recovery']);
    const found = openers[answers.indexOf('accepted')];
    expect(await found.groups.recover(key)).toEqual({ id, kind: 'class', member: lost.member });
    expect(await codeOf(lost.classes.grid(id))).toBe('unknown-group');
    await lost.account.erase();
    expect(await found.groups.get(id)).toMatchObject({ code, members: [{ name: 'Teacher' }, { name: 'Bo' }] });
  });

  test('lists groups, makes a friend the host, and removes a group', async () => {
    const database = await open();
    const { groupOf, clock } = await friendsApp(database);
    const { id, people } = await groupOf(['Ada', 'Bo']);
    await people[1].groups.recover(await startRecovery(database, id, clock.now));
    const summary = { id, kind: 'friends', name: 'The Owls', host: 'Bo', members: 2, usedAt: clock.now };
    expect(await listAllGroups(database)).toEqual([summary]);
    expect([await removeGroup(database, id), await removeGroup(database, id)]).toEqual([true, false]);
    expect(await people[0].groups.list()).toEqual({ groups: [] });
  });
});
