import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SESSION } from './check.ts';
import { deletedFor, FIRST, imported, indexSessions, joinSessions, mergedInto, renamed } from './sessions.ts';

const SEEDED = { seed: 28, numRuns: 500 };
const id = fc.constantFrom(FIRST, 'a', 'b', 'c');
const maybe = (...values) => fc.constantFrom(undefined, ...values);
const session = fc.record({
  id,
  at: fc.nat(2),
  name: maybe('x', 'y'),
  into: fc.option(id, { nil: undefined }),
  deleted: maybe(true),
  renamed: maybe(1, 2),
  closed: maybe(1, 2),
});
const sessions = fc.array(session, { maxLength: 5 });
const [A, B] = [
  { id: 'a', at: 1, name: 'A' },
  { id: 'b', at: 2, name: 'B' },
];
const openOf = (...lists) => indexSessions(joinSessions(...lists)).open.map((each) => each.name ?? each.id);

test('sessions agree whatever the order and number of their merges', () => {
  fc.assert(
    fc.property(sessions, sessions, sessions, (a, b, c) => {
      expect(joinSessions(a, b)).toEqual(joinSessions(b, a));
      expect(joinSessions(joinSessions(a, b), c)).toEqual(joinSessions(a, joinSessions(b, c)));
      expect(joinSessions(a, b, b, a)).toEqual(joinSessions(a, b));
    }),
    SEEDED,
  );
});

test('every solve has an open session, whatever was merged into what', () => {
  fc.assert(
    fc.property(sessions, (any) => {
      const { open, homeOf } = indexSessions(any);
      for (const each of [undefined, 'unknown', 'a', 'b', 'c'])
        expect(open.map((one) => one.id)).toContain(homeOf(each));
    }),
    SEEDED,
  );
});

test('a deletion outlasts all that was known, and a later renaming elsewhere', () => {
  fc.assert(
    fc.property(sessions, (any) => {
      const heir = { id: 'heir', at: 9 };
      const old = joinSessions(any, [A]).find((each) => each.id === 'a');
      const deleted = SESSION.parse(deletedFor(old, heir.id));
      const late = renamed(renamed(old, 'late'), 'later');
      expect(indexSessions(joinSessions([heir, deleted], any, [late])).homeOf('a')).toBe('heir');
    }),
    SEEDED,
  );
});

test('two devices that merge a pair in opposite ways keep one of them', () => {
  expect(openOf([mergedInto(A, 'b'), B], [A, mergedInto(B, 'a')])).toEqual([FIRST, 'A']);
});

test('an import brings a deleted session back only with its solves, and undoes no merge', () => {
  const here = [deletedFor(A, FIRST), mergedInto(B, FIRST)];
  expect(openOf(here, imported(here, [A, B], []))).toEqual([FIRST]);
  expect(openOf(here, imported(here, [A, B], [{ session: 'a' }, { session: 'b' }]))).toEqual([FIRST, 'A']);
});
