import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** Without /proc, it is the memory in use now. */
export function peakMegabytes(pid: number): number {
  const status = `/proc/${pid}/status`;
  const peak = existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1] : undefined;
  return (Number(peak ?? execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) * 1024) / 1e6;
}
