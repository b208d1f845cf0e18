import fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeSolve } from '../../../../../test/support/speed-history.ts';
import { checkSolve } from './check.ts';
import { labelled } from './solve.ts';
import { byPlayer, deletionOf, isSolve, latestVersions, merged } from './versions.ts';

const SEEDED = { seed: 23, numRuns: 1000 };
const made = (moves, dnf, more = {}) => ({ ...madeSolve({ id: 'a', at: 5, timeMs: 900, moves, dnf }), ...more });
const small = fc.constantFrom(undefined, 1, 2);
const named = fc.record({ id: fc.constantFrom('a', 'b'), restored: small });
const word = fc.constantFrom(undefined, 'x', 'y');
const labels = fc.record({ session: word, moved: small, note: word, noted: small });
const version = fc.oneof(
  fc
    .tuple(named, fc.integer({ min: 2, max: 4 }), fc.boolean(), small, labels)
    .map(([name, moves, dnf, carriedOn, own]) => labelled(made(moves, dnf, { ...name, carriedOn }), own)),
  named.map((name) => ({ ...deletionOf({ id: 'a', at: 5 }), ...name })),
);
const history = fc.array(version, { maxLength: 4 }).map(latestVersions);
const join = (...histories) => latestVersions(histories.flat()).sort((a, b) => a.id.localeCompare(b.id));

test('histories agree whatever the order and number of their merges', () => {
  fc.assert(
    fc.property(history, history, history, (a, b, c) => {
      expect(join(a, b)).toEqual(join(b, a));
      expect(join(join(a, b), c)).toEqual(join(a, join(b, c)));
      expect(join(a, b, b, a)).toEqual(join(a, b));
    }),
    SEEDED,
  );
});

test('a deletion outlasts all that was known, and so does the player’s undoing of it', () => {
  fc.assert(
    fc.property(fc.array(version, { minLength: 1 }), (any) => {
      const known = any.map((each) => ({ ...each, id: 'a' }));
      const deleted = byPlayer(latestVersions(known)[0], deletionOf(known[0]));
      expect(join([deleted], known).filter(isSolve)).toEqual([]);
      expect(join([byPlayer(deleted, made(3, false)), deleted], known)).toMatchObject([{ moves: 3 }]);
    }),
    SEEDED,
  );
});

test.each([
  ['a finish replaces its DNF', made(9, true, { carriedOn: 2 }), made(4, false)],
  ['a line that was carried on replaces a longer one', made(9, true), made(4, true, { carriedOn: 1 })],
  ['a DNF replaces the note of its first move', made(2, true), made(7, true)],
])('%s, through a file too', (_, older, newer) => {
  const read = checkSolve(JSON.parse(JSON.stringify(newer)));
  for (const choose of [merged, byPlayer]) expect([choose(older, read), choose(read, older)]).toEqual([newer, newer]);
});

test('a move, a note and a finish from three devices all stay', () => {
  const versions = [made(9, true, { session: 'b', moved: 7 }), made(9, true, { note: 'hm', noted: 3 }), made(4, false)];
  expect(join(versions)).toEqual([made(4, false, { session: 'b', moved: 7, note: 'hm', noted: 3 })]);
});

test('a note that was taken away stays away', () => {
  expect(join([made(4, false, { note: 'hm', noted: 3 }), made(4, false, { noted: 4 })])[0].note).toBeUndefined();
});

test('a solve that is imported again stays in its session', () => {
  expect(byPlayer(made(4, false), made(4, false, { session: 'slidysim' }))).toEqual(made(4, false));
});
