import type { Progress } from '../../solver/index.ts';

const LABEL = "Building the solver's tables";
/** Only a search that keeps the user waiting is worth a word, and a log needs fewer words than a terminal. */
const QUIET_MS = 10_000;

let isShowing = false;

/** Rewrites one line of a terminal's standard error. A file or a pipe gets none of it. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY && (text || isShowing)) process.stderr.write(`\r\x1b[K${text}`);
  isShowing = text !== '';
}

/** Shows long work on standard error: as one changing line on a terminal, and else as a line now and then. */
export function showProgress(): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  const stride = isTTY ? 1 : 25;
  let shown: number | undefined;
  let quietSince = performance.now();
  return (progress) => {
    if (progress.kind === 'tables') {
      quietSince = performance.now();
      const percent = Math.floor((progress.done * 100) / stride) * stride;
      if (percent === shown) return;
      shown = percent;
      if (isTTY) showStatus(percent < 100 ? `${LABEL}: ${percent}%` : '');
      else process.stderr.write(`${LABEL}: ${percent}%\n`);
    } else if (progress.kind === 'search') {
      const text = `Searching: at least ${progress.atLeast}, after ${progress.nodes.toLocaleString('en')} positions`;
      showStatus(text);
      if (isTTY || performance.now() - quietSince < QUIET_MS) return;
      quietSince = performance.now();
      process.stderr.write(`${text}\n`);
    }
  };
}
