// Name the PARTS to run, or none for all. Options:
// --boards FOLDER holds korf100.tsv, korf100-slides.tsv, korf24.tsv and hardest80.tsv: number, board and shortest
//   length, between tabs. Without it the boards are seeded, by --seed S.
// --baseline PATH is a module whose `makeSolver().solve(text)` returns `{length, nodes}`.
// --cpu counts processor time, and --rounds N sets the rounds.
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
