import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { median, report } from '../report.ts';
import {
  fourByFour,
  probe,
  probeBaseline,
  reportAnswers,
  reportMegabytes,
  reportRatio,
  type Setting,
  solveFile,
} from './support.ts';

/** Each round runs every contender once, so that a change in the machine's speed touches them all alike. */
export function benchMoves(setting: Setting): void {
  const samples = fourByFour(setting);
  probe({}, [], setting);
  const rounds = Array.from({ length: setting.rounds }, () => ({
    baseline: probeBaseline(setting),
    warm: probe({}, samples, setting),
    commandMs: solveFile(['--threads', '2'], samples, setting).wallMs,
    cold: probe({}, [], { ...setting, home: mkdtempSync(join(setting.home, 'cold-')) }),
  }));

  reportAnswers('4x4, fewest moves', rounds[0]!.warm, samples);
  const searches = rounds.map(({ baseline }) => baseline?.searchMs);
  const setUps = rounds.map(({ baseline }) => baseline?.setUpMs);
  if (setting.baseline !== undefined) {
    const [search, setUp] = [searches, setUps].map((times) => median(times as number[]).toFixed(0));
    report({ what: '  baseline', measured: `search ${search} ms, set-up ${setUp} ms` });
  }
  const each = (time: (round: (typeof rounds)[number]) => number): number[] => rounds.map(time);
  reportRatio(
    '  search, one thread',
    each(({ warm }) => warm.searchMs),
    searches,
    0.3,
  );
  if (!setting.cpu)
    reportRatio(
      '  whole command, two threads',
      each(({ commandMs }) => commandMs),
      searches,
      0.5,
    );
  reportRatio(
    "  set-up, cold (against the baseline's)",
    each(({ cold }) => cold.setUpMs),
    setUps,
    0.35,
  );
  reportRatio(
    "  set-up, warm (against the baseline's)",
    each(({ warm }) => warm.setUpMs),
    setUps,
    0.1,
  );
  const peak = Math.max(...each(({ cold, warm }) => Math.max(cold.megabytes, warm.megabytes)));
  reportMegabytes('  peak memory, one thread', peak, 160);
}
