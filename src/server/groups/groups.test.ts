import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codeOf } from '../../../test/support/app.ts';
import { onBothDatabases, sqlite } from '../../../test/support/databases.ts';
import { friendsApp, many } from '../../../test/support/friends.ts';
import { IDLE_DAYS, MAX_GROUPS_PER_PLAYER, MAX_MEMBERS } from '../../api/friends/index.ts';
import { DAY_MS } from '../calendar.ts';
import { cleanUp } from '../housekeeping.ts';
import { isGeneratedName } from '../players/generated-names.ts';

const names = ({ members }) => members.map(({ name }) => name);

onBothDatabases('groups', ({ open }) => {
  test('friends join by a code however it is typed, once each, and stay off the public scores', async () => {
    const { player, anyone } = await friendsApp(await open());
    const [ada, bo] = [await player('Ada'), await player()];
    const { id, code } = await ada.groups.create({ name: 'Family', face: 'fox' });
    expect(code).toMatch(/^[2-9B-Y]{4}-[2-9B-Y]{4}$/);
    expect(await anyone.groups.peek(code)).toEqual({ name: 'Family', kind: 'friends', locked: false, joined: null });

    expect(await codeOf(bo.groups.join({ group: id }))).toBe('unknown-group');
    const typed = ` ${code.toLowerCase().replace('-', ' ')} `;
    const joins = await many(5, () => bo.groups.join({ code: typed, name: 'Bo', face: 'owl' }));
    expect(joins).toEqual(Array(5).fill({ id, member: joins[0].member }));
    const you = { id: joins[0].member, name: 'Bo', face: 'owl' };
    expect(await bo.groups.get(id)).toMatchObject({ code, you: you.id, members: [{ name: 'Ada', face: 'fox' }, you] });
    expect((await bo.groups.peek(code)).joined).toBe(id);
    expect((await bo.groups.list()).groups).toMatchObject([
      { id, name: 'Family', code, kind: 'friends', isHost: false, members: 2, you },
    ]);
    expect((await bo.account.me()).name).toBeNull();
  });

  test('every route answers a non-member as if the group did not exist', async () => {
    const { app, groupOf, player } = await friendsApp(await open());
    const { id, people, race } = await groupOf(['Ada', 'Bo'], 'class');
    const ids = { groups: id, races: (await race()).id };
    const stranger = await player();
    await stranger.groups.create({});
    const { paths } = (await app.inject('/api/v1/openapi.json')).json();
    const routes = Object.entries(paths)
      .filter(([path]) => /(groups|races)\/\{id/.test(path))
      .flatMap(([path, item]) => Object.keys(item).map((method) => [method, path]));
    expect(routes.length).toBeGreaterThan(15);
    const classBodies = { tasks: [], names: [], name: 'A', state: 'open', sealed: '' };
    for (const [method, path] of routes) {
      async function ask(target) {
        const { statusCode, body } = await app.inject({
          method,
          url: path.replace('{id}', target).replace('{member}', people[1].member).replace('{set}', 'a'),
          headers: { authorization: `Bearer ${stranger.token}` },
          payload: method === 'get' ? undefined : { size: '3x3', moves: 'R', times: [5], ...classBodies },
        });
        return [method, path, statusCode, body];
      }
      const answer = await ask(ids[path.split('/')[3]]);
      expect(answer).toEqual(await ask('0'.repeat(20)));
      expect(answer[2]).toBe(404);
    }
  });

  test('no awkward text from a member gives a 500', async () => {
    const { groupOf, player } = await friendsApp(await open());
    const { id, code, people } = await groupOf(['Ada', 'Bo'], 'class');
    const [[ada, bo], cy] = [people, await player()];
    for (const text of ['', '\0', 'a\ud800', "'", '__proto__', '"you":""', 'x'.repeat(90)]) {
      const codes = [
        ada.groups.create({ name: text, hostName: text }),
        ada.groups.change(id, { name: text }),
        ada.groups.changeMember(id, bo.member, { name: text }),
        ada.races.start(id, { size: '3x3', picture: text }),
        ada.classes.setTasks(id, [{ kind: 'lesson', id: text, boards: [] }]),
        bo.classes.report(id, { done: { [`lesson:${text}`]: 'alone' }, now: { task: `lesson:${text}`, stuck: true } }),
        bo.classes.signIn({ code, member: text, password: '000' }),
        cy.groups.join({ code, name: text, consent: true }),
        cy.groups.peek(text),
        cy.groups.recover(text),
        cy.classes.enrolment(text, text),
        bo.groups.changeSelf({ name: text }),
        cy.classes.list({ group: text }),
        cy.classes.list({ code, device: text }),
        ada.classes.dropDevice(id, `${text}.`.toWellFormed()),
        ada.classes.grid(id),
      ].map(codeOf);
      expect((await Promise.all(codes)).join(), text).not.toMatch(/internal|unreachable|unavailable/);
    }
  });

  test('only the host locks, renames, removes, changes the code and deletes', async () => {
    const { groupOf, player, anyone } = await friendsApp(await open());
    const { id, code, people } = await groupOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = people;
    const refused = [
      bo.groups.change(id, { locked: true }),
      bo.groups.newCode(id),
      bo.groups.delete(id),
      bo.groups.changeMember(id, cy.member, { name: 'X' }),
      bo.groups.removeMember(id, cy.member),
      bo.races.start(id, { size: '3x3' }),
    ];
    expect(await Promise.all(refused.map(codeOf))).toEqual(Array(6).fill('not-host'));

    await ada.groups.change(id, { locked: true, name: 'Cousins' });
    expect(await codeOf((await player()).groups.join({ code }))).toBe('group-locked');
    expect(await codeOf(bo.groups.join({ code }))).toBe('accepted');
    const long = 'The cousins who meet every other Sunday';
    expect(await codeOf(ada.groups.create({ name: long }))).toBe('accepted');
    expect(await codeOf(ada.groups.change(id, { name: `${long}!!` }))).toBe('name-too-long');
    await bo.groups.changeMember(id, bo.member, { name: 'Bob' });
    await ada.groups.changeMember(id, cy.member, { name: 'Cyd' });
    expect(names(await cy.groups.get(id))).toEqual(['Ada', 'Bob', 'Cyd']);

    const elsewhere = await groupOf(['Di', 'Ed']);
    expect(await codeOf(ada.groups.removeMember(id, elsewhere.people[1].member))).toBe('unknown-member');
    await ada.groups.removeMember(id, cy.member);
    expect(await codeOf(cy.groups.get(id))).toBe('unknown-group');
    const fresh = await ada.groups.newCode(id);
    expect(await codeOf(anyone.groups.peek(code))).toBe('unknown-group-code');
    expect(await anyone.groups.peek(fresh.code)).toMatchObject({ name: 'Cousins', locked: true });
    await ada.groups.delete(id);
    expect(await bo.groups.list()).toEqual({ groups: [] });
  });

  test('no two members have names that look the same', async () => {
    const long = 'Wilhelmina Featherstone';
    const { id, people } = await (await friendsApp(await open())).groupOf(['Ada', 'ＡＤＡ', 'A\ufe0fda', long, long]);
    const [ada, second] = people;
    expect(names(await ada.groups.get(id))).toEqual([
      'Ada',
      'ＡＤＡ 2',
      'A\ufe0fda 3',
      long,
      'Wilhelmina Featherston 2',
    ]);
    const rename = (who, name) => codeOf(who.groups.changeMember(id, second.member, { name }));
    expect([await rename(second, 'ada'), await rename(ada, 'Ada  3')]).toEqual(['name-taken', 'name-taken']);
    expect(await rename(second, 'Ada 2')).toBe('accepted');
  });

  test("a player's new name reaches all their groups, but replaces none that a teacher has or chose", async () => {
    const { groupOf } = await friendsApp(await open());
    const { id, people } = await groupOf(['Teacher', 'Bo', 'Cy'], 'class');
    const [teacher, bo] = people;
    await bo.groups.join({ code: (await groupOf(['Cy'])).code, name: 'Bo' });
    async function after(who, change) {
      await who.groups.changeSelf(change);
      return (await who.groups.list()).groups.map(({ kind, you }) => `${kind} ${you.name} ${you.face}`).sort();
    }
    expect(await after(bo, { name: 'Bob' })).toEqual(['class Bob null', 'friends Bob null']);
    expect(await after(bo, { name: 'Cy', face: 'fox' })).toEqual(['class Bob fox', 'friends Cy 2 fox']);
    expect(await after(bo, { name: '\0', face: 'owl' })).toEqual(['class Bob owl', 'friends Cy 2 owl']);
    await teacher.groups.changeMember(id, bo.member, { name: 'Robert' });
    expect(await after(bo, { name: 'Bobby' })).toEqual(['class Robert owl', 'friends Bobby owl']);
    expect(await after(teacher, { name: 'Jo' })).toEqual(['class Teacher null']);
  });

  test('a host who leaves or is erased hands over, and the last one out deletes the group', async () => {
    const { groupOf, anyone } = await friendsApp(await open());
    const { id, code, people } = await groupOf(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = people;
    await ada.groups.removeMember(id, ada.member);
    expect((await cy.groups.get(id)).host).toBe(bo.member);
    await bo.account.erase();
    expect(await cy.groups.get(id)).toMatchObject({ host: cy.member, members: [{ name: 'Cy' }] });
    await cy.groups.removeMember(id, cy.member);
    expect(await codeOf(anyone.groups.peek(code))).toBe('unknown-group-code');
  });

  test('merged players keep every group, once, and keep being the host', async () => {
    const { groupOf } = await friendsApp(await open());
    const { id, people } = await groupOf(['Phone', 'Laptop', 'Bo']);
    const [phone, laptop] = people;
    const other = await phone.groups.create({});
    await laptop.account.merge(phone.token);
    const merged = await laptop.groups.get(id);
    expect([names(merged), merged.you, merged.host]).toEqual([['Phone', 'Bo'], phone.member, phone.member]);
    expect(await codeOf(laptop.groups.delete(other.id))).toBe('accepted');
  });

  test('an idle group is deleted and a visited one is not, and a member is no unused player', async () => {
    const database = await open();
    const { groupOf, clock } = await friendsApp(database);
    const groups = [await groupOf(['Ada']), await groupOf(['Bo']), await groupOf(['Cy'], 'class')];
    const visit = ({ id, people }) => codeOf(people[0].groups.get(id));
    clock.now += (IDLE_DAYS.friends - 1) * DAY_MS;
    await cleanUp(database, clock.now);
    expect(await visit(groups[1])).toBe('accepted');
    clock.now += 2 * DAY_MS;
    await cleanUp(database, clock.now);
    expect(await Promise.all(groups.map(visit))).toEqual(['unauthorized', 'accepted', 'accepted']);
  });

  test('a group and a player have their limits, however many ask at once', async () => {
    const { groupOf, player } = await friendsApp(await open());
    const { code, people } = await groupOf(['Ada']);
    const joins = await many(MAX_MEMBERS + 1, async () => codeOf((await player()).groups.join({ code })));
    expect(joins.filter((each) => each !== 'accepted')).toEqual(['group-full', 'group-full']);
    const made = await many(MAX_GROUPS_PER_PLAYER, () => codeOf(people[0].groups.create({})));
    expect(made.filter((each) => each !== 'accepted')).toEqual(['too-many-groups']);
  });
});

test('only wrong codes count, and past the limit a right one tells nothing', async () => {
  const { groupOf, anyone } = await friendsApp(await sqlite.open(), { rateLimit: true });
  const { id, code, people } = await groupOf(['Ada']);
  const tries = async (count, typed) => new Set(await many(count, () => codeOf(anyone.groups.peek(typed))));
  expect(await tries(1999, 'BBBB-BBBB')).toEqual(new Set(['unknown-group-code']));
  expect(await tries(50, code)).toEqual(new Set(['accepted']));
  expect(await tries(2, 'BBBB-BBBB')).toEqual(new Set(['unknown-group-code', 'rate-limited']));
  expect(await tries(1, code)).toEqual(new Set(['rate-limited']));
  expect(await codeOf(people[0].groups.get(id))).toBe('accepted');
});

test('with generated names only, no typed name gets into a group', async () => {
  const { player } = await friendsApp(await sqlite.open(), { generatedNames: true });
  const [ada, bo] = [await player(), await player()];
  const { id, code } = await ada.groups.create({});
  const group = await ada.groups.get(id);
  expect([group.name, ...names(group)].every(isGeneratedName)).toBe(true);
  const typed = [
    ada.groups.create({ name: 'Mine' }),
    ada.groups.create({ hostName: 'Ada' }),
    ada.groups.change(id, { name: 'Mine' }),
    ada.groups.changeMember(id, group.you, { name: 'Ada' }),
    bo.groups.join({ code, name: 'Bo' }),
  ];
  expect(await Promise.all(typed.map(codeOf))).toEqual(Array(5).fill('name-not-generated'));
});

test("a removed member's name leaves SQLite's files", async () => {
  const file = await sqlite.location();
  const { id, people } = await (await friendsApp(await sqlite.open(file))).groupOf(['Ada', 'Wilhelmina']);
  const isStored = () => [file, `${file}-wal`].some((each) => readFileSync(each).includes('Wilhelmina'));
  expect(isStored()).toBe(true);
  await people[0].groups.removeMember(id, people[1].member);
  expect(isStored()).toBe(false);
});
