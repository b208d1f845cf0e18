import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases } from '../../../test/support/databases.ts';
import { friendsApp, many, newDevice } from '../../../test/support/friends.ts';
import { INVITING, MAX_MEMBERS, WRONG_PASSWORDS } from '../../api/friends/index.ts';
import { DAY_MS } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';

const MINUTE = 60_000;

onBothDatabases("a class's door", ({ open }) => {
  async function classOf(names) {
    const database = await open();
    const app = await friendsApp(database);
    const group = await app.groupOf(['Teacher', ...names], 'class');
    const [teacher, ...pupils] = group.people;
    const { id, code } = group;

    /** A tablet that has been shown the code. Each try on it is made by a new player, unless one is given. */
    async function tablet() {
      const device = newDevice();
      await app.anyone.classes.list({ code, device });
      const door = { group: id, device };
      return {
        door,
        signIn: async ({ member }, password = '012', who = undefined) =>
          codeOf((who ?? (await app.player())).classes.signIn({ ...door, member, password })),
        states: async () => (await app.anyone.classes.list(door)).pupils.map(({ password }) => password),
      };
    }
    const lock = (locked = true) => teacher.groups.change(id, { locked });
    return { ...app, ...group, database, teacher, pupils, tablet, lock };
  }

  test('opens to the code only while the class is inviting, which ends by itself or by the lock', async () => {
    const { id, code, teacher, pupils, anyone, player, clock, lock, live } = await classOf(['Bo']);
    const desk = await live(teacher);
    expect((await desk.until('group')).group).toMatchObject({
      locked: false,
      invitingForMs: INVITING.minutes * MINUTE,
    });
    const stranger = await player();
    expect((await stranger.classes.list({ code })).pupils).toMatchObject([{ name: 'Bo' }]);
    expect(await codeOf(anyone.classes.list({ group: id, device: newDevice() }))).toBe('not-admitted');

    async function expectShut() {
      expect(await anyone.groups.peek(code)).toEqual({ name: 'The Owls', kind: 'class', locked: true, joined: null });
      const tries = [
        anyone.classes.list({ code }),
        stranger.classes.list({ code }),
        stranger.classes.list({ code, device: newDevice() }),
        stranger.classes.signIn({ code, member: pupils[0].member, password: '012' }),
        stranger.classes.signIn({ group: id, device: newDevice(), member: 'nobody', password: '012' }),
        stranger.groups.join({ code, name: 'Bo', consent: true }),
      ];
      expect(await Promise.all(tries.map(codeOf))).toEqual([...Array(5).fill('not-admitted'), 'group-locked']);
      expect(await teacher.classes.list({ code })).toMatchObject({ locked: true, device: null });
    }
    clock.now += INVITING.minutes * MINUTE;
    await expectShut();
    await desk.until('group', ({ group }) => group.locked && group.invitingForMs === 0);
    await lock(false);
    expect(await codeOf(anyone.classes.list({ code }))).toBe('accepted');
    await lock();
    await expectShut();
  });

  test('stays open to an admitted tablet and to a pupil who signed out, through a new code that no pupil sees', async () => {
    const { id, code, teacher, pupils, anyone, tablet, lock, live, clock, database } = await classOf(['Bo', 'Cy']);
    const [bo, cy] = pupils;
    const [shared, channel, desk] = [await tablet(), await live(cy), await live(teacher)];
    await lock();
    await bo.classes.signOut(id);
    clock.now += 60 * DAY_MS;
    await cleanUp(database, clock.now);
    expect(await codeOf(bo.classes.signIn({ code, member: bo.member, password: '012' }))).toBe('accepted');

    const fresh = await teacher.groups.newCode(id);
    await teacher.groups.change(id, { name: 'The Larks' });
    expect(await shared.signIn(cy)).toBe('accepted');
    await desk.until('group', ({ group }) => group.code === fresh.code);
    await channel.until('group', ({ group }) => group.name === 'The Larks');
    const seen = [channel.heard, await cy.groups.get(id), await cy.groups.list(), await cy.classes.list(shared.door)];
    expect(JSON.stringify(seen)).not.toContain(fresh.code.slice(0, 4));

    // A pupil's token gives its own device a key, and admits no second one.
    const [own, other] = [newDevice(), newDevice()];
    for (const device of [own, other]) await bo.classes.list({ group: id, device });
    const keys = [own, other].map((device) => codeOf(anyone.classes.list({ group: id, device })));
    expect(await Promise.all(keys)).toEqual(['accepted', 'not-admitted']);
  });

  test('shows the teacher its devices, and a dropped one loses its sign-ins and the list', async () => {
    const { id, code, teacher, pupils, anyone, player, tablet, live, clock, groupOf } = await classOf(['Bo', 'Cy']);
    const [bo, cy] = pupils;
    const [lost, kept, onLost] = [await tablet(), await tablet(), await player()];
    await lost.signIn(bo, '012', onLost);
    await kept.signIn(bo, '012', onLost);
    await lost.signIn(cy, '888');
    clock.now += MINUTE;
    const { devices } = await teacher.classes.devices(id);
    expect(devices[2]).toMatchObject({ number: 3, pupils: [bo.member], wrongTries: 1, idleMs: MINUTE });
    expect((await anyone.classes.list(lost.door)).device).toBe(3);
    const byPupil = [bo.classes.devices(id), bo.classes.dropDevice(id, devices[1].id)];
    expect(await Promise.all(byPupil.map(codeOf))).toEqual(['not-host', 'not-host']);
    const other = await groupOf(['Teacher'], 'class');
    await other.people[0].classes.dropDevice(other.id, devices[0].id);

    const channel = await live(onLost);
    await channel.until('group');
    await teacher.classes.dropDevice(id, devices[2].id);
    await channel.closed;
    const after = [onLost.groups.get(id), onLost.classes.list({ code }), anyone.classes.list(lost.door)];
    expect(await Promise.all(after.map(codeOf))).toEqual(['unknown-group', 'not-admitted', 'not-admitted']);
    expect([await kept.signIn(cy), await codeOf(bo.groups.get(id))]).toEqual(['accepted', 'accepted']);

    // A removed pupil's own device goes with them, and a shared one stays.
    await teacher.groups.removeMember(id, cy.member);
    const enrolled = pupils.map(({ member }) => codeOf(anyone.classes.enrolment(id, member)));
    expect(await Promise.all(enrolled)).toEqual(['accepted', 'unknown-member']);
    expect([await codeOf(cy.classes.list({ code })), await kept.signIn(bo)]).toEqual(['not-admitted', 'accepted']);
  });

  test('lets one device lock few pupils out, and only out of itself', async () => {
    const { id, teacher, pupils, tablet, clock } = await classOf(['Bo', 'Cy', 'Di', 'Ed', 'Fay']);
    const [naughty, other] = [await tablet(), await tablet()];
    const guesses = await many(12, () => naughty.signIn(pupils[0], '888'));
    expect(guesses.filter((each) => each === 'wrong-password')).toHaveLength(WRONG_PASSWORDS.inARow - 1);
    expect(await naughty.signIn(pupils[0])).toBe('password-locked');
    for (const pupil of pupils) await many(5, () => naughty.signIn(pupil, '888'));
    expect(await naughty.states()).toEqual(['locked', 'locked', 'locked', 'locked', 'set']);
    expect((await teacher.classes.grid(id)).pupils.map(({ password }) => password)).toEqual(await naughty.states());
    expect(await naughty.signIn(pupils[4])).toBe('device-paused');

    expect(await other.states()).toEqual(Array(5).fill('set'));
    expect(await Promise.all(pupils.map((pupil) => other.signIn(pupil)))).toEqual(Array(5).fill('accepted'));
    clock.now += WRONG_PASSWORDS.pauseMinutes * MINUTE;
    expect([await naughty.signIn(pupils[4]), await naughty.signIn(pupils[0])]).toEqual(['accepted', 'password-locked']);
  });

  test('bounds the guesses of many devices, and of a classmate who waits for each sign-in', async () => {
    const { pupils, tablet } = await classOf(['Bo']);
    const [bo] = pupils;
    const own = await tablet();
    await own.signIn(bo);
    const guesses = await many(10, async () => {
      const device = await tablet();
      return many(4, () => device.signIn(bo, '888'));
    });
    expect(guesses.flat().filter((each) => each === 'wrong-password')).toHaveLength(WRONG_PASSWORDS.inAll - 1);
    expect(await (await tablet()).signIn(bo)).toBe('password-locked');

    let wrong = 0;
    for (; wrong < 100 && (await own.signIn(bo)) === 'accepted'; wrong++) await own.signIn(bo, '888');
    expect(wrong).toBe(WRONG_PASSWORDS.inAll);
  });

  test('has no open place after a reset, which gives new pictures and ends every sign-in', async () => {
    const { id, teacher, pupils, player, tablet, live } = await classOf(['Bo']);
    const [[bo], shared, second] = [pupils, await tablet(), await player()];
    await shared.signIn(bo, '012', second);
    await many(5, () => shared.signIn(bo, '888'));
    const channel = await live(bo);
    await channel.until('group');
    expect(await codeOf(bo.classes.newPassword(id, bo.member))).toBe('not-host');

    const { password } = await teacher.classes.newPassword(id, bo.member);
    await channel.closed;
    expect(await Promise.all([bo, second].map((each) => codeOf(each.classes.ownWork(id))))).toEqual(
      Array(2).fill('unknown-group'),
    );
    expect(await shared.states()).toEqual(['set']);
    expect([await shared.signIn(bo, '012'), await shared.signIn(bo, password)]).toEqual(['wrong-password', 'accepted']);
    expect(await codeOf(bo.classes.signIn({ group: id, member: bo.member, password }))).toBe('accepted');
  });

  test('lets no client fill the class, while many children can join on one tablet', async () => {
    const { id, code, teacher, pupils, player, anyone, lock } = await classOf(['Bo']);
    const device = newDevice();
    const join = (who) => codeOf(who.groups.join({ code, device, consent: true, password: '012' }));
    await pupils[0].classes.signOut(id);
    expect(await join(pupils[0])).toBe('already-enrolled');

    const byId = async () => codeOf((await player()).groups.join({ group: id, device, name: 'Bo', consent: true }));
    expect(await byId()).toBe('not-admitted');
    await anyone.classes.list({ code, device });
    expect(await byId()).toBe('name-taken');

    const flood = () => many(MAX_MEMBERS, async () => join(await player()));
    expect(new Set(await flood())).toEqual(new Set(['accepted', 'group-locked']));
    expect((await teacher.classes.grid(id)).pupils).toHaveLength(INVITING.pupils);
    await lock(false);
    expect(new Set(await flood())).toEqual(new Set(['accepted', 'group-full']));

    await lock(false);
    await many(INVITING.devices + 5, () => codeOf(anyone.classes.list({ code, device: newDevice() })));
    expect((await teacher.classes.devices(id)).devices).toHaveLength(2 + INVITING.devices);
  });
});
