// docs/figures.md lists the parts and the options.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchFive, benchLarge, benchSlides } from './big-tables.ts';
import { benchMoves } from './moves.ts';
import { benchShort, benchUpToTwelve } from './short.ts';
import type { Setting } from './support.ts';

const OPTIONS = {
  boards: { type: 'string' },
  baseline: { type: 'string' },
  cpu: { type: 'boolean', default: false },
  rounds: { type: 'string', default: '3' },
  seed: { type: 'string', default: 'bench' },
} as const;

const PARTS: Readonly<Record<string, (setting: Setting) => void>> = {
  moves: benchMoves,
  slides: benchSlides,
  '5x5': benchFive,
  large: benchLarge,
  small: benchUpToTwelve,
  short: benchShort,
};

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number, 1 or more.');
  const names = Object.keys(PARTS);
  if (!positionals.every((part) => names.includes(part))) throw new Error(`The parts are: ${names.join(', ')}.`);
  for (const part of positionals.length > 0 ? positionals : names) {
    const home = mkdtempSync(join(tmpdir(), 'shuffle-bench-'));
    try {
      PARTS[part]!({ ...values, rounds, home });
    } finally {
      rmSync(home, { recursive: true, force: true });
    }
  }
}
