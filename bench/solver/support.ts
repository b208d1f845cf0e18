import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { formatBoard, parseSize, scramble, seededRandom } from '../../src/puzzle/index.ts';
import { median, report } from '../report.ts';

export interface Setting {
  /** The cache folder. */
  readonly home: string;
  readonly rounds: number;
  readonly seed: string;
  /** Whether to count processor time, which other programs disturb less than the clock. */
  readonly cpu: boolean;
  /** The folder of reference boards. */
  readonly boards?: string | undefined;
  readonly baseline?: string | undefined;
}

export type ProbeOptions = Readonly<Record<string, string>>;

export interface Sample {
  readonly board: string;
  /** The shortest length, where they are known. */
  readonly fewest?: number;
}

export interface Probe {
  readonly setUpMs: number;
  readonly searchMs: number;
  readonly nodes: number;
  readonly lengths: number[];
  readonly megabytes: number;
}

/** Reads lines of number, board and shortest length with tabs between them, or lines of a board alone. */
export function referenceSamples(name: string, { boards }: Setting): Sample[] | undefined {
  if (boards === undefined) return undefined;
  return readFileSync(join(boards, name), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const [first, board = first!, fewest] = line.split('\t');
      return fewest ? { board, fewest: Number(fewest) } : { board };
    });
}

export function seededSamples(size: string, count: number, seed: string): Sample[] {
  const random = seededRandom(`${seed} ${size}`);
  return Array.from({ length: count }, () => ({ board: formatBoard(scramble(parseSize(size), random)) }));
}

export const fourByFour = (setting: Setting): Sample[] =>
  referenceSamples('korf100.tsv', setting) ?? seededSamples('4x4', 100, setting.seed);

function runNode(script: string, args: string[], samples: readonly Sample[], { home }: Setting): string {
  return execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
    input: samples.map(({ board }) => board).join('\n'),
    env: { ...process.env, SHUFFLE_HOME: home },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export const probe = (options: ProbeOptions, samples: readonly Sample[], setting: Setting): Probe =>
  JSON.parse(runNode('./probe.mjs', [JSON.stringify({ ...options, cpu: setting.cpu })], samples, setting));

/** Its search time is the yardstick of every target. */
export const probeBaseline = (setting: Setting): Probe | undefined =>
  setting.baseline === undefined ? undefined : probe({ baseline: setting.baseline }, fourByFour(setting), setting);

/** Runs `shuffle solve --file`, timing the whole process. */
export function solveFile(
  args: string[],
  samples: readonly Sample[],
  setting: Setting,
): { wallMs: number; answers: { solution: string; ms: number }[] } {
  const start = performance.now();
  const output = runNode('../../dist/cli/main.js', ['solve', '--file', '-', '--json', ...args], samples, setting);
  const wallMs = performance.now() - start;
  return {
    wallMs,
    answers: output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

export function reportAnswers(what: string, { lengths, nodes }: Probe, samples: readonly Sample[]): void {
  const total = lengths.reduce((sum, length) => sum + length);
  const measured = `${lengths.length} boards, ${total} in all, ${(nodes / 1e6).toFixed(1)} million nodes`;
  if (samples.some(({ fewest }) => fewest === undefined)) report({ what, measured });
  else
    report({ what, measured, target: 'every length right', met: samples.every((s, at) => s.fewest === lengths[at]) });
}

/** Reports the median time, and the median of its ratios to the baseline's time in the same round. */
export function reportRatio(what: string, times: number[], rivals: (number | undefined)[], most: number): void {
  const measured = `${median(times).toFixed(0)} ms`;
  const ratio = median(times.map((time, round) => time / rivals[round]!));
  if (Number.isNaN(ratio)) report({ what, measured });
  else report({ what, measured: `${measured}, ${ratio.toFixed(2)} x baseline`, target: `${most}`, met: ratio <= most });
}

export function reportMegabytes(what: string, megabytes: number, limit: number): void {
  report({ what, measured: `${megabytes.toFixed(0)} MB`, target: `under ${limit} MB`, met: megabytes < limit });
}
