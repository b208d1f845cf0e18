import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { homeWithRecords, readRecords } from '../../../test/support/play.ts';

test.runIf(process.platform === 'linux')('a write that is cut short is reported, and leaves the old file', () => {
  const records = { '3x3': { name: 'Ann', keystrokes: 22 } };
  const home = homeWithRecords(records);
  const script = `
    import { claimRecord, recordFile } from '${new URL('records.ts', import.meta.url)}';
    // Going over the limit then fails as on a full disk, and does not end the process.
    process.on('SIGXFSZ', () => {});
    const claim = { name: 'long'.repeat(100_000), keystrokes: 1 };
    console.log(await claimRecord(recordFile(process.argv[1], () => {}), '3x3', claim));`;
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, home];
  const { stdout } = spawnSync('sh', ['-c', 'ulimit -f 200; exec "$@"', 'sh', ...node], { encoding: 'utf8' });
  expect([stdout, readRecords(home), readdirSync(home)]).toEqual(['failed\n', records, ['records.json']]);
});
