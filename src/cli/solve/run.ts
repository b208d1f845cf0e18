import { availableParallelism } from 'node:os';
import { type Board, PuzzleError, parseBoard, printable, requireSolvable } from '../../puzzle/index.ts';
import type { TableSize } from '../../solver/index.ts';
import { nodeHost } from '../../solver/node/host.ts';
import { SolverPool } from '../../solver/node/pool.ts';
import { CommandError, EXIT_NO } from '../errors.ts';
import { printLine } from '../output.ts';
import { type Answer, answerOf, describeAnswer } from './answer.ts';
import { type Entry, entriesOf } from './board-file.ts';
import { showTableProgress } from './table-progress.ts';
import { readLines, sourceName } from './text-lines.ts';

export interface SolveOptions {
  readonly file?: string;
  readonly json?: boolean;
  readonly timeLimit?: number;
  readonly threads?: number;
  readonly tables: TableSize;
  readonly explain?: boolean;
}

type Solve = (text: string) => Promise<Answer>;

/** How far reading may run ahead of printing, so that one hard board does not leave the other threads idle. */
const READ_AHEAD = 1024;
const MOST_NOTES = 5;

const note = (text: string): void => void process.stderr.write(`shuffle: ${printable(text)}\n`);

const printAnswer = (answer: Answer, { json, file }: SolveOptions): Promise<void> =>
  printLine(json ? JSON.stringify(answer) : describeAnswer(answer, file !== undefined));

const printRefusal = (text: string, error: string): Promise<void> =>
  printLine(JSON.stringify({ board: printable(text.replace(/\r?\n/g, '/').replaceAll('\t', ' ')), error }));

async function withSolver(options: SolveOptions, threads: number, use: (solve: Solve) => Promise<void>): Promise<void> {
  const read = (text: string): Board => requireSolvable(parseBoard(text));
  if (options.explain) {
    const { explain } = await import('./explain.ts');
    return use(async (text) => explain(read(text)));
  }
  const host = nodeHost(options.tables, ({ message }) =>
    note(`The tables could not be saved for next time: ${message}`),
  );
  const pool = new SolverPool(host, { threads, timeLimitMs: options.timeLimit, onProgress: showTableProgress() });
  try {
    await use(async (text) => {
      const board = read(text);
      return answerOf(board, await pool.solve(board));
    });
  } finally {
    await pool.close();
  }
}

export function solveOne(text: string, options: SolveOptions): Promise<void> {
  return withSolver(options, 1, async (solve) => {
    try {
      await printAnswer(await solve(text), options);
    } catch (error) {
      if (options.json && error instanceof PuzzleError) await printRefusal(text, error.message);
      throw error;
    }
  });
}

async function printOutcome({ line, text }: Entry, outcome: Answer | Error, options: SolveOptions): Promise<void> {
  if (!(outcome instanceof Error)) return printAnswer(outcome, options);
  if (!(outcome instanceof PuzzleError)) throw outcome;
  const error = `line ${line}: ${outcome.message}`;
  process.exitCode = EXIT_NO;
  note(error);
  if (options.json) await printRefusal(text, error);
}

/** Solves the boards side by side, and prints each in the file's order as soon as it can. */
export function solveFile(path: string, options: SolveOptions): Promise<void> {
  return withSolver(options, options.threads ?? availableParallelism(), async (solve) => {
    const printing: Promise<void>[] = [];
    let passedOver = 0;
    try {
      for await (const entry of entriesOf(readLines(path))) {
        if (entry.kind !== 'board') {
          if (++passedOver <= MOST_NOTES) note(`line ${entry.line}: passed over as a ${entry.kind}.`);
          continue;
        }
        const outcome = solve(entry.text).catch((error: Error) => error);
        const printed = Promise.all([outcome, printing.at(-1)]).then(([result]) =>
          printOutcome(entry, result, options),
        );
        // A failure travels down the chain to the next `await`, so it is not unhandled.
        printed.catch(() => {});
        if (printing.push(printed) > READ_AHEAD) await printing.shift();
      }
    } finally {
      await printing.at(-1);
    }
    if (passedOver > MOST_NOTES) note(`${passedOver} comment and title lines were passed over in all.`);
    if (printing.length === 0) throw new CommandError(`There are no boards in ${sourceName(path)}.`);
  });
}
