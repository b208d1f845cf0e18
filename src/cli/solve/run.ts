import { availableParallelism } from 'node:os';
import { type Board, type Goal, MAX_BOARD_TEXT, printable } from '../../puzzle/index.ts';
import { describeReading, type Entry, isRefusal } from '../../reading/index.ts';
import { DEFAULT_MOST_SOLUTIONS, type Metric, type TableSize } from '../../solver/index.ts';
import { nodeHost } from '../../solver/node/host.ts';
import { SolverPool } from '../../solver/node/pool.ts';
import { CommandError, EXIT_NO, printNote } from '../errors.ts';
import { printLine } from '../output.ts';
import { type Answer, answerOf, describeAnswer } from './answer.ts';
import { entriesOfFile, sourceName } from './file.ts';
import { showProgress, showStatus } from './progress.ts';
import { boardArgument, goalArgument, requireReachable } from './question.ts';

export interface SolveFlags {
  readonly file?: string;
  readonly json?: boolean;
  readonly timeLimit?: number;
  readonly threads?: number;
  readonly tables: TableSize;
  readonly goal?: string;
  readonly metric: Metric;
  readonly all?: boolean;
  readonly gapMoves?: boolean;
  readonly explain?: boolean;
}

/** Resolves to what is printed for the board. */
type Solve = (board: Board) => Promise<string>;

/** How far reading may run ahead of printing, so that one hard board does not leave the other threads idle. */
const READ_AHEAD = 1024;
const MOST_NOTES = 5;

/** Whether the fault lies with one board, so that the rest of a file can go on. */
const isAboutBoard = (error: unknown): error is Error => isRefusal(error) || error instanceof CommandError;

const printRefusal = (text: string, error: string): Promise<void> =>
  printLine(
    JSON.stringify({
      board: printable(text.slice(0, MAX_BOARD_TEXT).trim().replace(/\r?\n/g, '/').replaceAll('\t', ' ')),
      error,
    }),
  );

async function withSolver(
  flags: SolveFlags,
  use: (solve: Solve, goal: Goal | undefined) => Promise<void>,
): Promise<void> {
  const options = { ...flags, goal: goalArgument(flags.goal) };
  const { goal, metric, threads = availableParallelism(), timeLimit: timeLimitMs } = options;
  const useAnswers = (answer: (board: Board) => Promise<Answer> | Answer): Promise<void> =>
    use(async (board) => {
      const answered = await answer(requireReachable(board, goal));
      return options.json ? JSON.stringify(answered) : describeAnswer(board, answered, options);
    }, goal);
  if (options.explain) {
    const { explainedAnswer } = await import('./explain.ts');
    return useAnswers((board) => explainedAnswer(board, options));
  }
  const host = nodeHost(options.tables, ({ message }) =>
    printNote(`The tables could not be saved for next time: ${message}`),
  );
  const all = options.all ? DEFAULT_MOST_SOLUTIONS : undefined;
  const pool = new SolverPool(host, { threads, timeLimitMs, goal, metric, all, onProgress: showProgress() });
  try {
    await useAnswers(async (board) => answerOf(board, await pool.solve(board), options));
  } finally {
    await pool.close();
  }
}

export function solveOne(text: string, flags: SolveFlags): Promise<void> {
  return withSolver(flags, async (solve, goal) => {
    try {
      await printLine(await solve(boardArgument(text, goal)).finally(() => showStatus('')));
    } catch (error) {
      if (flags.json && isAboutBoard(error)) await printRefusal(text, error.message);
      throw error;
    }
  });
}

async function printOutcome({ line, text }: Entry, outcome: string | Error, flags: SolveFlags): Promise<void> {
  showStatus('');
  if (typeof outcome === 'string') return printLine(outcome);
  if (!isAboutBoard(outcome)) throw outcome;
  const error = `line ${line}: ${outcome.message}`;
  process.exitCode = EXIT_NO;
  printNote(error);
  if (flags.json) await printRefusal(text, error);
}

/** Prints the first few remarks of each kind, so that a long file does not bury its errors. */
class Remarks {
  private readonly counts = new Map<string, number>();

  add(kind: string, line: number, text: string): void {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    if (count <= MOST_NOTES) printNote(`line ${line}: ${text}`);
  }

  end(): void {
    const more = [...this.counts.values()].reduce((sum, count) => sum + Math.max(0, count - MOST_NOTES), 0);
    if (more > 0) printNote(`The same goes for ${more} more.`);
  }
}

/** Solves the boards side by side, and prints each in the file's order as soon as it can. */
export function solveFile(path: string, flags: SolveFlags): Promise<void> {
  return withSolver(flags, async (solve, goal) => {
    const printing: Promise<void>[] = [];
    const remarks = new Remarks();
    try {
      for await (const entry of entriesOfFile(path, { goal })) {
        if (entry.kind === 'passed-over') remarks.add(entry.as, entry.line, `passed over as a ${entry.as}.`);
        else if (entry.kind === 'note') remarks.add(entry.note.code, entry.line, describeReading(entry.note));
        else {
          const outcome = entry.kind === 'board' ? solve(entry.board).catch((error: Error) => error) : entry.error;
          const printed = Promise.all([outcome, printing.at(-1)]).then(([result]) =>
            printOutcome(entry, result, flags),
          );
          // A failure travels down the chain to the next `await`, so it is not unhandled.
          printed.catch(() => {});
          if (printing.push(printed) > READ_AHEAD) await printing.shift();
        }
      }
    } finally {
      await printing.at(-1);
    }
    remarks.end();
    if (printing.length === 0) throw new CommandError(`There are no boards in ${sourceName(path)}.`);
  });
}
