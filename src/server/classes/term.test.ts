import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { friendsApp, newDevice } from '../../../test/support/friends.ts';
import { CARD_DEVICES, IDLE_DAYS, MAX_MEMBERS, MAX_TASKS, RECOVERY_DAYS } from '../../api/friends/index.ts';
import { DAY_MS } from '../calendar.ts';

const riddle = (id) => ({ kind: 'riddle', id, boards: [] });
const setOf = (id, state, riddles, pupils = null) => ({ id, name: id, state, pupils, tasks: riddles.map(riddle) });
const codesOf = (requests) => Promise.all(requests.map(codeOf));
const idsOf = ({ tasks }) => tasks.map(({ id }) => id);

onBothDatabases('a term', ({ open }) => {
  async function classOf(...names) {
    const app = await friendsApp(await open());
    const group = await app.groupOf(['Teacher', ...names], 'class');
    await group.people[0].groups.change(group.id, { locked: true });
    return { ...app, ...group, teacher: group.people[0] };
  }

  test('begins with a list, which adds only new names and refuses none as rude', async () => {
    const { id, teacher, people, anyone } = await classOf('Bo');
    const { pupils } = await teacher.classes.enrol(id, ['Ada', 'BO', 'Anal', 'ada']);
    expect(pupils.map(({ name }) => name)).toEqual(['Ada', 'Anal']);
    expect(pupils[0].face).not.toBe(pupils[1].face);
    expect(await codeOf(anyone.classes.checkName('Anal'))).toBe('name-offensive');
    expect(await codeOf(anyone.classes.checkName('Semen'))).toBe('accepted');
    await teacher.groups.changeMember(id, pupils[0].id, { name: 'Kock' });

    const crowd = Array.from({ length: MAX_MEMBERS - 3 }, (_, index) => `Child ${index}`);
    expect(await codeOf(teacher.classes.enrol(id, crowd))).toBe('group-full');
    const cards = (await teacher.classes.cards(id)).pupils;
    expect(cards).toMatchObject([{ name: 'Bo', password: null }, { ...pupils[0], name: 'Kock' }, pupils[1]]);
    expect((await teacher.classes.cards(id)).pupils).toEqual(cards);
    expect(
      await codesOf([people[1].classes.enrol(id, ['Cy']), people[1].classes.cards(id), people[1].classes.term(id)]),
    ).toEqual(Array(3).fill('not-host'));
  });

  test('has cards, which admit a device to a locked class until a reset', async () => {
    const { id: group, teacher, player, anyone } = await classOf();
    const [ada, bo] = (await teacher.classes.enrol(group, ['Ada', 'Bo'])).pupils;
    const [tablet, device] = [await player(), newDevice()];
    const signIn = ({ id }, proof, key = device) =>
      codeOf(tablet.classes.signIn({ group, device: key, member: id, ...proof }));
    expect(await anyone.classes.readCard(ada.card)).toEqual({ id: group, name: 'The Owls', pupil: ada });
    expect(await signIn(ada, { password: ada.password })).toBe('not-admitted');
    expect(await signIn(bo, { card: ada.card })).toBe('unknown-card');
    expect(await codeOf(anyone.classes.list({ group, device }))).toBe('not-admitted');

    expect(await signIn(bo, { card: bo.card })).toBe('accepted');
    expect(await signIn(ada, { password: ada.password })).toBe('accepted');
    const { password } = await teacher.classes.newPassword(group, ada.id);
    expect(await codeOf(tablet.classes.ownWork(group))).toBe('unknown-group');
    expect(await signIn(ada, { card: ada.card })).toBe('unknown-card');
    expect(await codeOf(anyone.classes.readCard(ada.card))).toBe('unknown-card');
    expect((await teacher.classes.cards(group)).pupils[0].password).toBe(password);

    for (let count = 1; count < CARD_DEVICES; count++) await signIn(bo, { card: bo.card }, newDevice());
    expect(await signIn(bo, { card: bo.card }, newDevice())).toBe('unknown-card');
    expect(await signIn(bo, { card: bo.card })).toBe('accepted');
    expect((await teacher.classes.devices(group)).devices).toHaveLength(CARD_DEVICES);
  });

  test('shows a pupil the open sets that are theirs, and keeps late work on a closed one', async () => {
    const { id, teacher, people, live } = await classOf('Bo', 'Cy');
    const [, bo, cy] = people;
    const tablet = await live(cy);
    const sets = [
      setOf('a', 'open', ['1', '2']),
      setOf('b', 'open', ['2', '3'], [bo.member]),
      setOf('c', 'draft', ['4']),
    ];
    for (const set of sets) await teacher.classes.saveSet(id, set);
    expect(idsOf(await bo.classes.ownWork(id))).toEqual(['1', '2', '3']);
    expect(idsOf(await cy.classes.ownWork(id))).toEqual(['1', '2']);
    await tablet.until('tasks', ({ tasks }) => tasks.length === 2);
    expect(await codeOf(bo.classes.saveSet(id, sets[2]))).toBe('not-host');
    expect(await codeOf(bo.classes.deleteSet(id, 'a'))).toBe('not-host');

    await teacher.classes.saveSet(id, (sets[0] = { ...sets[0], state: 'closed' }));
    expect(await cy.classes.report(id, { done: { 'riddle:1': 'hints', 'riddle:4': 'alone' } })).toEqual({
      tasks: [],
      done: {},
    });
    expect(await teacher.classes.term(id)).toEqual({
      sets,
      work: { [bo.member]: {}, [cy.member]: { 'riddle:1': 'hints' } },
      second: 'none',
      keptForMs: IDLE_DAYS.class * DAY_MS,
    });
    expect(JSON.stringify(tablet.heard)).not.toMatch(/"id":"[34]"/);

    const full = Array.from({ length: MAX_TASKS }, (_, index) => `${index}`);
    for (const name of 'def') await teacher.classes.saveSet(id, setOf(name, 'draft', full));
    expect(await codeOf(teacher.classes.saveSet(id, setOf('g', 'draft', full)))).toBe('too-many-tasks');
    await teacher.classes.deleteSet(id, 'd');
    expect(await codeOf(teacher.classes.saveSet(id, setOf('g', 'draft', full)))).toBe('accepted');
  });

  test('can be run by a second teacher, who cannot end it', async () => {
    const { id, teacher, people, player, live, clock } = await classOf('Bo');
    const [second, other] = [await player(), await player()];
    const old = await teacher.classes.inviteSecond(id);
    clock.now += RECOVERY_DAYS * DAY_MS;
    expect(await codeOf(second.classes.teach(old.key))).toBe('unknown-recovery');
    const { key } = await teacher.classes.inviteSecond(id);
    await teacher.classes.teach(key);
    expect(await codeOf(people[1].classes.teach(key))).toBe('already-enrolled');
    expect((await teacher.classes.term(id)).second).toBe('invited');
    for (const _ of [1, 2]) await second.classes.teach(key);
    expect(await codeOf(other.classes.teach(key))).toBe('unknown-recovery');
    expect([(await teacher.classes.term(id)).second, (await second.classes.term(id)).second]).toEqual([
      'joined',
      'you',
    ]);

    const desk = await live(second);
    await second.classes.saveSet(id, setOf('a', 'open', ['1']));
    await desk.until('grid', ({ grid }) => grid.tasks.length === 1);
    expect(
      await codesOf([second.groups.delete(id), second.classes.clear(id), second.classes.inviteSecond(id)]),
    ).toEqual(Array(3).fill('not-host'));
    await teacher.classes.removeSecond(id);
    expect(await codeOf(second.classes.grid(id))).toBe('unknown-group');
    expect(await codeOf(second.classes.teach(key))).toBe('unknown-recovery');

    for (const each of [second, other]) {
      await each.classes.teach((await teacher.classes.inviteSecond(id)).key);
      if (each === second) await second.account.erase();
      else await other.account.merge(teacher.token);
    }
    expect((await other.groups.list()).groups).toMatchObject([{ id, isHost: true, isSecond: false, members: 2 }]);
  });

  test("keeps a pupil's collection for them alone, until the year's end leaves only the sets", async () => {
    const { id, code, teacher, people, anyone, race } = await classOf('Bo', 'Cy');
    const [, bo, cy] = people;
    await bo.classes.saveCollection(id, 'abc=');
    const seen = await Promise.all(people.map((each) => each.classes.collection(id)));
    expect(seen.map(({ sealed }) => sealed)).toEqual(['', 'abc=', '']);
    expect((await bo.groups.list()).groups[0].code).toBe('');
    await teacher.classes.saveSet(id, setOf('a', 'open', ['1'], [bo.member]));
    await (await race()).finish(cy);
    const [{ card }] = (await teacher.classes.cards(id)).pupils;

    await teacher.classes.clear(id);
    expect(await teacher.classes.term(id)).toMatchObject({ sets: [setOf('a', 'draft', ['1'])], work: {} });
    expect(await teacher.groups.get(id)).toMatchObject({ members: [{}], race: null, table: [], locked: true });
    expect((await teacher.classes.devices(id)).devices).toEqual([]);
    const refused = [bo.classes.collection(id), anyone.classes.readCard(card), anyone.groups.peek(code)];
    expect(await codesOf(refused)).toEqual(['unknown-group', 'unknown-card', 'unknown-group-code']);
  });
});
