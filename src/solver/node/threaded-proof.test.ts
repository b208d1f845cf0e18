import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.ts';
import { finishWork, solves } from '../../../test/support/solver.ts';
import { parseBoard } from '../../puzzle/index.ts';
import { usualPair } from '../optimal/partitions.ts';
import { openTables } from '../optimal/tables.ts';
import { planFor } from '../plans.ts';
import { buildFile } from '../searches.ts';
import { allocateShared } from './cache.ts';

test('threads prove one board together, and wait for each to finish its share', { tags: 'slow' }, async () => {
  // A thread cannot load TypeScript.
  const outdir = scratchFolder();
  const entryPoints = ['threaded-proof.ts', 'worker.ts'].map((name) => fileURLToPath(new URL(name, import.meta.url)));
  await build({ entryPoints, outdir, bundle: true, platform: 'node', format: 'esm' });
  writeFileSync(join(outdir, 'package.json'), '{"type": "module"}');
  const { ThreadedProof } = await import(join(outdir, 'threaded-proof.js'));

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
  const proof = new ThreadedProof({ plan, file, aimed: board, atLeast: 0, pair: usualPair(openTables(plan, file)) }, 2);
  onTestFinished(() => proof.close());
  while (proof.own.nodes < 1_000_000) proof.advance(10_000);
  // With this thread idle, the helper must get on alone, and yet cannot raise the bound past it.
  const { bound } = proof.own;
  while (!proof.helpers[0].standing.solution) {
    await setTimeout(5);
    proof.advance(0);
  }
  expect([proof.bound, proof.solution]).toEqual([bound, undefined]);
  while (!proof.solution) proof.advance(10_000);
  expect([proof.bound, proof.solution.length, solves(board, proof.solution)]).toEqual([57, 57, true]);
});
