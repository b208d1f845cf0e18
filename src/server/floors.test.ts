// The floors themselves are checked by `npm run imports`.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('only database/ knows the engine', () => {
  const root = new URL('./', import.meta.url);
  const knowing = readdirSync(root, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .filter((file) => /\bengine\b|\bpg_\w|\bpragma\b/.test(readFileSync(new URL(file, root), 'utf8')));
  expect(new Set(knowing.map((file) => file.split(/[\\/]/)[0]))).toEqual(new Set(['database']));
});
