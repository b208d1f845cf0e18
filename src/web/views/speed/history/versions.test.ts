import fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeSolve } from '../../../../../test/support/speed-history.ts';
import { checkSolve } from './check.ts';
import { byPlayer, deletionOf, isSolve, latestVersions, merged } from './versions.ts';

const SEEDED = { seed: 23, numRuns: 300 };
const made = (moves, dnf, more = {}) => ({ ...madeSolve({ id: 'a', at: 5, timeMs: 900, moves, dnf }), ...more });
const small = fc.constantFrom(undefined, 1, 2);
const named = fc.record({ id: fc.constantFrom('a', 'b'), restored: small });
const version = fc.oneof(
  fc
    .tuple(named, fc.integer({ min: 2, max: 4 }), fc.boolean(), small)
    .map(([name, moves, dnf, carriedOn]) => made(moves, dnf, { ...name, carriedOn })),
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
