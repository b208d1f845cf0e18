import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { formatBoard, parseSize, scramble, seededRandom } from '../../src/puzzle/index.ts';

export interface Sample {
  readonly board: string;
  /** The fewest moves, where they are known. */
  readonly fewest?: number;
}

export interface Probe {
  readonly setUpMs: number;
  readonly searchMs: number;
  readonly nodes: number;
  readonly lengths: number[];
  readonly megabytes: number;
}

/** Reads lines of number, board and fewest moves with tabs between them, or lines of a board alone. */
export function readSamples(path: string): Sample[] {
  return readFileSync(path, 'utf8')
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

function runNode(script: string, args: string[], samples: readonly Sample[], home: string): string {
  return execFileSync(process.execPath, [fileURLToPath(new URL(script, import.meta.url)), ...args], {
    input: samples.map(({ board }) => board).join('\n'),
    env: { ...process.env, SHUFFLE_HOME: home },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

export const probe = (args: string[], samples: readonly Sample[], home: string): Probe =>
  JSON.parse(runNode('./probe.mjs', args, samples, home));

/** Runs `shuffle solve --file`, timing the whole process. */
export function solveFile(
  args: string[],
  samples: readonly Sample[],
  home: string,
): { wallMs: number; answers: { solution: string; ms: number }[] } {
  const start = performance.now();
  const output = runNode('../../dist/cli/main.js', ['solve', '--file', '-', '--json', ...args], samples, home);
  const wallMs = performance.now() - start;
  return {
    wallMs,
    answers: output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}
