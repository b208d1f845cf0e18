import type { Progress } from '../../solver/index.ts';

const LABEL = "Building the solver's tables";

/** Shows table building on standard error: as one changing line on a terminal, and else as a line each quarter. */
export function showTableProgress(): (progress: Progress) => void {
  const stride = process.stderr.isTTY ? 1 : 25;
  let shown: number | undefined;
  return (progress) => {
    if (progress.kind !== 'tables') return;
    const percent = Math.floor((progress.done * 100) / stride) * stride;
    if (percent === shown) return;
    shown = percent;
    if (!process.stderr.isTTY) process.stderr.write(`${LABEL}: ${percent}%\n`);
    else process.stderr.write(`\r\x1b[K${percent < 100 ? `${LABEL}: ${percent}%` : ''}`);
  };
}
