import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { report } from '../report.ts';
import { measureAdding } from './adding.ts';
import { measureCropping } from './cropping.ts';

const BUNDLED = new URL('../../dist/web/pictures/', import.meta.url);

/** Options: `--only crop|add`, and `--files N` for the larger run of `pictures add`. */
export async function run(args: string[]): Promise<void> {
  const { only, files } = parseArgs({
    args,
    options: { only: { type: 'string' }, files: { type: 'string', default: '160' } },
  }).values;
  const bytes = readdirSync(BUNDLED).reduce((sum, name) => sum + statSync(new URL(name, BUNDLED)).size, 0);
  report({
    what: 'bundled pictures with their thumbnails',
    measured: `${(bytes / 1e6).toFixed(2)} MB`,
    target: '3 MB or less',
    met: bytes <= 3e6,
  });
  const folder = mkdtempSync(join(tmpdir(), 'shuffle-bench-'));
  try {
    if (only !== 'add') await measureCropping(folder);
    if (only !== 'crop') await measureAdding(folder, Number(files));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
