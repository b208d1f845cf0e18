import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases, sqlite } from '../../../test/support/databases.ts';
import { friendsApp, many, newDevice } from '../../../test/support/friends.ts';
import { MAX_TASKS, NOW_LASTS_MS, taskState } from '../../api/friends/index.ts';

const TASKS = [
  { kind: 'lesson', id: 'steer', boards: ['1 2/0 3'] },
  { kind: 'picture', id: 'fox', boards: [] },
];

onBothDatabases('a class', ({ open }) => {
  test('needs consent, and shows work on its tasks to the teacher and to that pupil only', async () => {
    const { groupOf, player, anyone, clock } = await friendsApp(await open());
    const { id, code, people, live } = await groupOf(['Teacher', 'Bo', '=Cy, "C"'], 'class');
    const [teacher, bo, cy] = people;
    const di = await player();
    expect((await anyone.groups.peek(code)).kind).toBe('class');
    expect(await codeOf(di.groups.join({ code, name: 'Di' }))).toBe('consent-needed');
    expect(await codeOf(di.groups.join({ code, name: 'BO', consent: true }))).toBe('name-taken');

    const [desk, tablet] = [await live(teacher), await live(cy)];
    await teacher.classes.setTasks(id, TASKS);
    await tablet.until('tasks', ({ tasks }) => tasks.length === 2);
    await bo.classes.report(id, { done: { 'lesson:steer': 'alone', 'lesson:other': 'alone' } });
    const now = { task: 'picture:fox', stuck: true };
    const own = await bo.classes.report(id, { done: { 'lesson:steer': 'hints' }, now });
    expect(own).toEqual({ tasks: TASKS, done: { 'lesson:steer': 'alone' } });
    await cy.classes.report(id, { done: { 'picture:fox': 'hints' }, now: { task: 'lesson:steer', stuck: false } });
    const { grid } = await desk.until('grid', ({ grid }) => grid.pupils[1].now);
    expect(await teacher.classes.grid(id)).toEqual(grid);
    expect(grid.pupils.map((pupil) => TASKS.map((task) => taskState(pupil, task)))).toEqual([
      ['alone', 'stuck'],
      ['working', 'hints'],
    ]);

    expect(await codeOf(cy.classes.grid(id))).toBe('not-host');
    expect(await codeOf(cy.classes.setTasks(id, []))).toBe('not-host');
    const seenByCy = [
      tablet.heard,
      await cy.groups.get(id),
      await cy.classes.ownWork(id),
      await cy.classes.list({ code }),
    ];
    expect(JSON.stringify(seenByCy)).not.toMatch(/alone|stuck/);

    await teacher.classes.setTasks(id, []);
    await teacher.classes.setTasks(id, [...TASKS, { kind: 'lesson', id: 'other', boards: [] }]);
    clock.now += NOW_LASTS_MS;
    const [row] = (await teacher.classes.grid(id)).pupils;
    expect([row.done, row.now]).toEqual([own.done, null]);
  });

  test("a picture password gives the pupil's place in the class, and nothing else", async () => {
    const { groupOf, player } = await friendsApp(await open());
    const { id, code, people } = await groupOf(['Teacher', 'Bo', 'Cy'], 'class');
    const [teacher, bo, cy] = people;
    await bo.groups.create({ name: 'Home' });
    await teacher.classes.setTasks(id, TASKS);
    await bo.classes.report(id, { done: { 'lesson:steer': 'alone' } });
    const tablet = await player();
    const signIn = (who, { member }) => who.classes.signIn({ code, member, password: '012' });
    expect(await codeOf(signIn(tablet, teacher))).toBe('unknown-member');
    expect(await codeOf(signIn(teacher, bo))).toBe('teacher-stays');

    await signIn(tablet, cy);
    expect(await signIn(tablet, bo)).toEqual({ id, member: bo.member, name: 'Bo', face: null });
    expect((await tablet.classes.ownWork(id)).done).toEqual({ 'lesson:steer': 'alone' });
    expect((await tablet.groups.list()).groups).toMatchObject([{ id }]);
    expect(await codeOf(tablet.groups.removeMember(id, bo.member))).toBe('not-host');
    expect(await codeOf(tablet.groups.changeMember(id, bo.member, { name: 'X' }))).toBe('not-host');
    await tablet.account.erase();
    await cy.classes.signOut(id);
    expect(await codeOf(cy.groups.get(id))).toBe('unknown-group');
    expect((await teacher.classes.grid(id)).pupils).toMatchObject([{ name: 'Bo' }, { name: 'Cy' }]);

    expect(await codeOf(teacher.groups.removeMember(id, teacher.member))).toBe('teacher-stays');
    await teacher.account.erase();
    expect(await codeOf(signIn(cy, cy))).toBe('unknown-group-code');
  });

  test("a pupil's record outlasts their leaving, merging and erasing, and only the teacher removes it", async () => {
    const { groupOf, player } = await friendsApp(await open());
    const { id, people } = await groupOf(['Teacher', 'Bo', 'Cy', 'Di'], 'class');
    const [teacher, bo, cy, di] = people;
    await teacher.classes.setTasks(id, TASKS);
    for (const pupil of [bo, cy, di]) await pupil.classes.report(id, { done: { 'lesson:steer': 'alone' } });
    const grid = await teacher.classes.grid(id);
    expect(await codeOf(bo.groups.removeMember(id, bo.member))).toBe('not-host');
    await bo.account.merge(cy.token);
    expect((await cy.groups.get(id)).you).toBe(bo.member);
    await bo.account.erase();

    await teacher.groups.change(id, { locked: true });
    await di.classes.signOut(id);
    const home = await player();
    await home.account.merge(di.token);
    await home.classes.signIn({ group: id, member: di.member, password: '012' });
    await home.account.merge(teacher.token);
    expect(await teacher.classes.grid(id)).toEqual(grid);
    await teacher.groups.removeMember(id, bo.member);
    expect((await teacher.classes.grid(id)).pupils).toEqual(grid.pupils.slice(1));
  });

  test('keeps work that arrives after its task was unticked, and writes nothing for a repeat', async () => {
    const database = await open();
    const { id, people } = await (await friendsApp(database)).groupOf(['Teacher', 'Bo'], 'class');
    const [teacher, bo] = people;
    await teacher.classes.setTasks(id, TASKS);
    await teacher.classes.setTasks(id, []);
    expect((await bo.classes.report(id, { done: { 'picture:fox': 'hints' } })).done).toEqual({});
    await teacher.classes.setTasks(id, TASKS);
    expect((await teacher.classes.grid(id)).pupils[0].done).toEqual({ 'picture:fox': 'hints' });

    const revision = () => database.db.selectFrom('groups').select('revision').execute();
    const before = await revision();
    await bo.classes.report(id, { done: { 'picture:fox': 'hints' }, now: null });
    expect(await revision()).toEqual(before);
  });
});

test('a class of 30 behind one address joins, mistypes, signs in, reports and races without meeting a limit', async () => {
  const { groupOf, player, clock } = await friendsApp(await sqlite.open(), { rateLimit: true });
  const { id, code, people, live, race } = await groupOf(['Teacher'], 'class');
  await people[0].classes.setTasks(id, TASKS);
  const { finish } = await race();
  clock.now += 9000;
  await many(30, async (index) => {
    const [home, tablet] = [await player(), await player()];
    expect(await many(5, () => codeOf(home.groups.peek('BBBB')))).toEqual(Array(5).fill('unknown-group-code'));
    const { member } = await home.groups.join({ code, name: `Pupil ${index}`, consent: true, password: '012' });
    await tablet.classes.list({ code, device: newDevice() });
    expect(await codeOf(tablet.classes.signIn({ code, member, password: '000' }))).toBe('wrong-password');
    await tablet.classes.signIn({ code, member, password: '012' });
    await (await live(tablet)).until('tasks');
    await many(5, () => tablet.classes.report(id, { now: { task: 'lesson:steer', stuck: false } }));
    await finish(tablet, { ms: 9000 });
  });
  expect((await people[0].groups.get(id)).race.results).toHaveLength(30);
});

test('an address that writes class after class is stopped, and others are not', async () => {
  const { app, player } = await friendsApp(await sqlite.open(), { rateLimit: true });
  const boards = Array(5).fill('1'.repeat(200));
  const tasks = Array.from({ length: MAX_TASKS }, (_, index) => ({ kind: 'lesson', id: `${index}`, boards }));
  let written = 0;
  async function writeClass() {
    const { groups, classes } = await player();
    await classes.setTasks((await groups.create({ kind: 'class' })).id, tasks);
    written += JSON.stringify(tasks).length;
  }
  let answer = 'accepted';
  while (answer === 'accepted' && written < 50e6) answer = await codeOf(writeClass());
  expect(answer).toBe('rate-limited');
  expect(written).toBeLessThan(11e6);

  const headers = { authorization: `Bearer ${(await player()).token}` };
  const other = await app.inject({
    method: 'POST',
    url: '/api/v1/groups',
    remoteAddress: '10.0.0.2',
    headers,
    payload: {},
  });
  expect(other.statusCode).toBe(201);
});
