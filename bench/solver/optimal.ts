import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { median, report } from '../report.ts';
import { type Probe, probe, type Sample, solveFile } from './support.ts';

export interface Setting {
  readonly home: string;
  readonly rounds: number;
  readonly baseline: string | undefined;
  readonly large: boolean;
}

interface Round {
  readonly baseline: Probe | undefined;
  readonly cold: Probe;
  readonly warm: Probe;
  readonly commandMs: number;
  readonly large: Probe | undefined;
}

/** Calls `use` with a cache folder that has nothing in it. */
function withEmptyHome(parent: string, use: (home: string) => Probe): Probe {
  const home = mkdtempSync(join(parent, 'cold-'));
  try {
    return use(home);
  } finally {
    rmSync(home, { recursive: true });
  }
}

function reportLengths(what: string, { lengths }: Probe, expected: readonly (number | undefined)[]): void {
  const measured = `${lengths.length} boards, ${lengths.reduce((sum, length) => sum + length)} moves`;
  if (expected.includes(undefined)) report({ what, measured });
  else
    report({
      what,
      measured,
      target: 'every length right',
      met: lengths.every((length, at) => length === expected[at]),
    });
}

function reportMemory(what: string, megabytes: number, limit: number): void {
  report({ what, measured: `${megabytes.toFixed(0)} MB`, target: `under ${limit} MB`, met: megabytes < limit });
}

const millions = ({ nodes }: Probe): string => `${(nodes / 1e6).toFixed(1)} million`;

/** Each round runs every contender once, so that a change in the machine's speed touches them all alike. */
export function benchOptimal(title: string, samples: readonly Sample[], setting: Setting): void {
  const { home, baseline, large } = setting;
  probe(['small'], [], home);
  const rounds = Array.from(
    { length: setting.rounds },
    (): Round => ({
      baseline: baseline === undefined ? undefined : probe(['baseline', baseline], samples, home),
      warm: probe(['small'], samples, home),
      commandMs: solveFile(['--threads', '2'], samples, home).wallMs,
      cold: withEmptyHome(home, (empty) => probe(['small'], [], empty)),
      large: large ? probe(['large'], samples, home) : undefined,
    }),
  );
  const first = rounds[0]!;

  function reportTime(
    what: string,
    time: (round: Round) => number,
    rival: 'searchMs' | 'setUpMs',
    share: number,
  ): void {
    const measured = `${median(rounds.map(time)).toFixed(0)} ms`;
    if (baseline === undefined) {
      report({ what, measured });
      return;
    }
    const ratio = median(rounds.map((round) => time(round) / round.baseline![rival]));
    report({ what, measured: `${measured}, ${ratio.toFixed(2)} of baseline`, target: `${share}`, met: ratio <= share });
  }

  const expected = samples.map(({ fewest }, at) => fewest ?? first.baseline?.lengths[at]);
  reportLengths(`4x4, ${title}`, first.warm, expected);
  if (first.baseline) {
    const [search, setUp] = (['searchMs', 'setUpMs'] as const).map((key) =>
      median(rounds.map((round) => round.baseline![key])).toFixed(0),
    );
    report({
      what: '  baseline',
      measured: `search ${search} ms, set-up ${setUp} ms, ${millions(first.baseline)} nodes`,
    });
  }
  report({ what: '  nodes', measured: millions(first.warm) });
  reportTime('  search, one thread', ({ warm }) => warm.searchMs, 'searchMs', 0.75);
  reportTime('  whole command, two threads', ({ commandMs }) => commandMs, 'searchMs', 0.5);
  reportTime('  set-up, cold', ({ cold }) => cold.setUpMs, 'setUpMs', 0.6);
  reportTime('  set-up, warm', ({ warm }) => warm.setUpMs, 'setUpMs', 0.1);
  reportMemory(
    '  peak memory, one thread',
    Math.max(...rounds.flatMap(({ cold, warm }) => [cold.megabytes, warm.megabytes])),
    160,
  );
  if (!first.large) return;
  reportLengths('  large tables', first.large, expected);
  report({ what: '  large tables: nodes', measured: millions(first.large) });
  reportTime('  large tables: search, one thread', (round) => round.large!.searchMs, 'searchMs', 0.25);
}

/** Run it first: it leaves the large tables in `home`. */
export function benchLargeSetUp(home: string): void {
  const [cold, warm] = [probe(['large'], [], home), probe(['large'], [], home)];
  report({
    what: 'large tables: set-up',
    measured: `cold ${cold.setUpMs.toFixed(0)} ms, warm ${warm.setUpMs.toFixed(0)} ms`,
  });
  reportMemory('large tables: peak memory while building', cold.megabytes, 1200);
}

export function benchHardest(samples: readonly Sample[], home: string): void {
  const result = probe(['large'], samples, home);
  reportLengths(
    'hardest boards, large tables',
    result,
    samples.map(({ fewest }) => fewest),
  );
  report({ what: '  search, one thread', measured: `${result.searchMs.toFixed(0)} ms, ${millions(result)} nodes` });
  reportMemory('  peak memory', result.megabytes, 1200);
}
