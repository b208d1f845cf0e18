import { readFileSync } from 'node:fs';
import semver from 'semver';
import { expect, test } from 'vitest';

test('every locked package runs on the oldest Node that we promise', () => {
  const { packages } = JSON.parse(readFileSync(new URL('../package-lock.json', import.meta.url), 'utf8'));
  const oldest = semver.minVersion(packages[''].engines.node);
  const tooNew = Object.keys(packages).filter((name) => !semver.satisfies(oldest, packages[name].engines?.node ?? '*'));
  expect(tooNew).toEqual([]);
});
