// The searches whose tables take seconds to build. Each builds them once, between two runs of the baseline.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { mean, report } from '../report.ts';
import {
  fourByFour,
  type Probe,
  type ProbeOptions,
  probe,
  probeBaseline,
  referenceSamples,
  reportAnswers,
  reportMegabytes,
  reportRatio,
  type Sample,
  type Setting,
  solveFile,
} from './support.ts';

/** The first two are multiples of the baseline's search time. */
interface Targets {
  readonly search: number;
  readonly build: number;
  readonly megabytes: number;
}

/** The three easiest of Korf and Felner's boards, by their numbers. */
const EASIEST_5X5 = [25, 38, 40];

/** Returns the median round. */
function benchTables(
  title: string,
  options: ProbeOptions,
  samples: Sample[],
  targets: Targets,
  setting: Setting,
): Probe {
  const first = probeBaseline(setting);
  const cold = probe(options, [], setting);
  const rounds = Array.from({ length: setting.rounds }, () => ({
    yardstick: probeBaseline(setting)?.searchMs,
    warm: probe(options, samples, setting),
  }));
  const { warm } = rounds.toSorted((a, b) => a.warm.searchMs - b.warm.searchMs)[rounds.length >> 1]!;

  reportAnswers(title, warm, samples);
  const [times, yardsticks] = [rounds.map((round) => round.warm.searchMs), rounds.map((round) => round.yardstick)];
  reportRatio('  search, one thread', times, yardsticks, targets.search);
  reportRatio(
    '  building the tables',
    [cold.setUpMs],
    [first && mean([first.searchMs, yardsticks[0]!])],
    targets.build,
  );
  const bytes = readdirSync(setting.home).reduce((sum, name) => sum + statSync(join(setting.home, name)).size, 0);
  reportMegabytes('  tables', bytes / 1e6, targets.megabytes);
  report({ what: '  loading them', measured: `${warm.setUpMs.toFixed(0)} ms` });
  const [building, searching] = [cold, warm].map(({ megabytes }) => megabytes.toFixed(0));
  report({ what: '  peak memory', measured: `${building} MB building, ${searching} MB searching` });
  return warm;
}

export function benchSlides(setting: Setting): void {
  const unknown = fourByFour(setting).map(({ board }) => ({ board }));
  const samples = referenceSamples('korf100-slides.tsv', setting) ?? unknown;
  benchTables('4x4, fewest slides', { metric: 'slides' }, samples, { search: 2, build: 12, megabytes: 200 }, setting);
}

export function benchFive(setting: Setting): void {
  const samples = referenceSamples('korf24.tsv', setting)?.filter((_, at) => EASIEST_5X5.includes(at + 1));
  if (!samples) {
    report({ what: '5x5, fewest moves', measured: 'skipped without --boards: a random board can take hours' });
    return;
  }
  const targets = { search: 2.5, build: 60, megabytes: 1000 };
  const alone = benchTables('5x5, fewest moves', { size: '5x5', tables: 'large' }, samples, targets, setting);
  if (setting.cpu) return;
  const { answers } = solveFile(['--tables', 'large'], samples, setting);
  const ms = answers.reduce((sum, answer) => sum + answer.ms, 0);
  report({
    what: '  search, all cores',
    measured: `${ms.toFixed(0)} ms, ${(alone.searchMs / ms).toFixed(2)} x as fast`,
  });
}

export function benchLarge(setting: Setting): void {
  const options = { tables: 'large' };
  benchTables('4x4, large tables', options, fourByFour(setting), { search: 0.25, build: 12, megabytes: 300 }, setting);
  const hardest = referenceSamples('hardest80.tsv', setting);
  if (!hardest) return;
  const result = probe(options, hardest, setting);
  reportAnswers('the hardest 4x4 boards, large tables', result, hardest);
  report({ what: '  search, one thread', measured: `${result.searchMs.toFixed(0)} ms` });
}
