import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { report } from '../report.ts';
import { makePhoto } from './photo.ts';

const CLI = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const PRINT_PEAK = `data:text/javascript,process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;
/** Peaks differ by about this much from run to run, with the moments at which garbage is collected. */
const TOLERANCE = 1.2;

/** Adds that many different photos to a new database, and gives the peak of memory in MB. */
async function add(folder: string, count: number): Promise<number> {
  const photos = join(folder, `photos-${count}`);
  mkdirSync(photos);
  for (let index = 0; index < count; index++) writeFileSync(join(photos, `${index}.jpg`), await makePhoto(1600, 1200));
  const args = [
    '--import',
    PRINT_PEAK,
    CLI,
    'pictures',
    'add',
    photos,
    '--category',
    'Photos',
    '--database',
    `${photos}.db`,
  ];
  const start = performance.now();
  const lines = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' }).trim().split('\n');
  const each = (performance.now() - start) / count;
  const peak = Number(lines.pop()) / 1024;
  if (lines.length !== count) throw new Error(`Only ${lines.length} of ${count} photos were added`);
  report({
    what: `pictures add, ${count} photos of 2 MP`,
    measured: `peak ${peak.toFixed(0)} MB, ${each.toFixed(0)} ms each`,
  });
  return peak;
}

export async function measureAdding(folder: string, many: number): Promise<void> {
  const few = await add(folder, 40);
  const growth = (await add(folder, many)) / few;
  report({
    what: '  growth of the peak',
    measured: `${growth.toFixed(2)}×`,
    target: `${TOLERANCE}× or less`,
    met: growth <= TOLERANCE,
  });
}
