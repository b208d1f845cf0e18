import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases, sqlite } from '../../../test/support/databases.ts';
import { friendsApp } from '../../../test/support/friends.ts';
import { gridCsv, NOW_LASTS_MS, RESET_MINUTES, WRONG_PASSWORDS } from '../../api/friends/index.ts';

const TASKS = [
  { kind: 'lesson', id: 'steer', boards: ['1 2/0 3'] },
  { kind: 'picture', id: 'fox', boards: [] },
];
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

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
    expect(gridCsv(grid, { nameHeading: 'Name', title: (task) => task.id, state: (state) => state })).toBe(
      '\ufeff"Name","steer","fox"\r\n"Bo","alone","stuck"\r\n"\'=Cy, ""C""","working","hints"\r\n',
    );

    expect(await codeOf(cy.classes.grid(id))).toBe('not-host');
    expect(await codeOf(cy.classes.setTasks(id, []))).toBe('not-host');
    const seenByCy = [tablet.heard, await cy.groups.get(id), await cy.classes.ownWork(id), await cy.classes.list(code)];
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

    await bo.account.erase();
    expect((await teacher.classes.grid(id)).pupils).toMatchObject([{ name: 'Cy' }]);
    expect(await codeOf(teacher.groups.removeMember(id, teacher.member))).toBe('teacher-stays');
    await teacher.account.erase();
    expect(await codeOf(signIn(cy, cy))).toBe('unknown-group-code');
  });

  test('guessing locks a place until the teacher resets it', async () => {
    const { groupOf, player, anyone, clock } = await friendsApp(await open());
    const { id, code, people } = await groupOf(['Teacher', 'Bo'], 'class');
    const [teacher, bo] = people;
    const tablet = await player();
    const signIn = (password, who = tablet) => codeOf(who.classes.signIn({ code, member: bo.member, password }));
    const state = async () => (await anyone.classes.list(code)).pupils[0].password;
    expect(await signIn('012')).toBe('accepted');
    const guesses = await many(12, async () => signIn('888', await player()));
    expect(guesses.filter((each) => each === 'wrong-password')).toHaveLength(WRONG_PASSWORDS.inARow - 1);
    expect([await signIn('012'), await state()]).toEqual(['password-locked', 'locked']);

    expect(await codeOf(bo.classes.resetPassword(id, bo.member))).toBe('not-host');
    await teacher.classes.resetPassword(id, bo.member);
    expect([await state(), await codeOf(tablet.groups.get(id))]).toEqual(['open', 'unknown-group']);
    expect([await signIn('345'), await signIn('012'), await state()]).toEqual(['accepted', 'wrong-password', 'set']);

    // The pupil's own sign-ins do not buy a guesser more tries without end.
    let wrong = 1;
    for (; wrong < 100 && (await signIn('345')) === 'accepted'; wrong++) await signIn('888');
    expect(wrong).toBe(WRONG_PASSWORDS.inAll);

    await teacher.classes.resetPassword(id, bo.member);
    clock.now += RESET_MINUTES * 60_000;
    expect(await signIn('777')).toBe('password-locked');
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
    await tablet.classes.list(code);
    expect(await codeOf(tablet.classes.signIn({ code, member, password: '000' }))).toBe('wrong-password');
    await tablet.classes.signIn({ code, member, password: '012' });
    await (await live(tablet)).until('tasks');
    await many(5, () => tablet.classes.report(id, { now: { task: 'lesson:steer', stuck: false } }));
    await finish(tablet, { ms: 9000 });
  });
  expect((await people[0].groups.get(id)).race.results).toHaveLength(30);
});
