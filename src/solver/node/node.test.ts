import { spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, scratchFolder } from '../../../test/support/cli.ts';
import { finishWork, solves } from '../../../test/support/solver.ts';
import { parseBoard } from '../../puzzle/index.ts';
import { usualPair } from '../optimal/partitions.ts';
import { openTables } from '../optimal/tables.ts';
import { planFor } from '../plans.ts';
import { buildFile } from '../searches.ts';
import { allocateShared } from './cache.ts';

test.skipIf(process.platform === 'win32').each([0, 8])('a file size limit of %d costs only the cache', (blocks) => {
  const home = scratchFolder();
  const command = [
    '-c',
    `ulimit -f ${blocks} && exec "$@"`,
    'sh',
    process.execPath,
    CLI,
    'solve',
    '2 3 11/1 6 0/4 7 5/8 10 9',
  ];
  const { status, stdout, stderr } = spawnSync('sh', command, {
    encoding: 'utf8',
    env: { ...process.env, SHUFFLE_HOME: home },
  });
  expect([status, stdout.includes('22 moves'), readdirSync(home)]).toEqual([0, true, []]);
  expect(stderr).toContain('EFBIG');
});

test('a crew of threads proves one board, and waits for each to finish its share', async () => {
  // A thread cannot load TypeScript.
  const outdir = scratchFolder();
  const entryPoints = ['crew.ts', 'worker.ts'].map((name) => fileURLToPath(new URL(name, import.meta.url)));
  await build({ entryPoints, outdir, bundle: true, platform: 'node', format: 'esm' });
  writeFileSync(join(outdir, 'package.json'), '{"type": "module"}');
  const { CrewProof } = await import(join(outdir, 'crew.js'));

  // Weak patterns make the search long enough to share.
  const board = parseBoard('13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2');
  const patterns = [
    [1, 2, 3, 4],
    [5, 6, 9, 13],
    [7, 8, 11, 12],
    [10, 14, 15],
  ];
  const plan = { ...planFor(board, {}, {}), patterns, pathCount: 20_000 };
  const file = finishWork(buildFile(plan, allocateShared, () => {}));
  const crew = new CrewProof({ plan, file, aimed: board, atLeast: 0, pair: usualPair(openTables(plan, file)) }, 2);
  onTestFinished(() => crew.close());
  while (crew.own.nodes < 1_000_000) crew.advance(10_000);
  // With this thread idle, the helper must get on alone, and yet cannot raise the bound past it.
  const { bound } = crew.own;
  while (!crew.helpers[0].standing.solution) {
    await setTimeout(5);
    crew.advance(0);
  }
  expect([crew.bound, crew.solution]).toEqual([bound, undefined]);
  while (!crew.solution) crew.advance(10_000);
  expect([crew.bound, crew.solution.length, solves(board, crew.solution)]).toEqual([57, 57, true]);
});
