// docs/solver.md lists the options.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchHardest, benchLargeSetUp, benchOptimal } from './optimal.ts';
import { benchShort, benchUpToTwelve, type Trial } from './short.ts';
import { readSamples, seededSamples } from './support.ts';

const OPTIONS = {
  file: { type: 'string' },
  'file-5x5': { type: 'string' },
  hardest: { type: 'string' },
  baseline: { type: 'string' },
  large: { type: 'boolean', default: false },
  only: { type: 'string' },
  rounds: { type: 'string', default: '3' },
  seed: { type: 'string', default: 'bench' },
} as const;

function shortTrials(seed: string, file: string | undefined): Trial[] {
  const title = file === undefined ? '5x5' : `5x5, ${basename(file)}`;
  const samples = file === undefined ? seededSamples('5x5', 10, seed) : readSamples(file);
  const knowsFewest = samples.every(({ fewest }) => fewest !== undefined);
  return [
    { title, samples, timeLimitMs: 100, target: knowsFewest ? 1.25 : undefined },
    { title, samples, timeLimitMs: 1000, target: knowsFewest ? 1.12 : undefined },
    { title: '10x10', samples: seededSamples('10x10', 10, seed), timeLimitMs: 1000, target: 2 },
    { title: '20x20', samples: seededSamples('20x20', 4, seed), timeLimitMs: 1000 },
    { title: '20x20', samples: seededSamples('20x20', 4, seed), timeLimitMs: 5000, target: 2.2 },
    { title: '2x20', samples: seededSamples('2x20', 4, seed), timeLimitMs: 1000 },
  ];
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const { file, hardest, baseline, large, only, seed } = values;
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number, 1 or more.');
  if (![undefined, 'optimal', 'short'].includes(only)) throw new Error('--only must be optimal or short.');
  const home = mkdtempSync(join(tmpdir(), 'shuffle-bench-'));
  try {
    if (only !== 'short') {
      const setting = { home, rounds, baseline, large };
      if (large || hardest !== undefined) benchLargeSetUp(home);
      if (file !== undefined) benchOptimal(basename(file), readSamples(file), setting);
      benchOptimal('seeded', seededSamples('4x4', 100, seed), setting);
      if (hardest !== undefined) benchHardest(readSamples(hardest), home);
      for (const size of ['3x3', '4x3', '2x6']) benchUpToTwelve(size, seededSamples(size, 1000, seed), home);
    }
    if (only !== 'optimal') for (const trial of shortTrials(seed, values['file-5x5'])) benchShort(trial, home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
