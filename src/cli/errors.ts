import { PuzzleError, printable } from '../puzzle/index.ts';

export const EXIT_NO = 1;
export const EXIT_USAGE = 2;

/** A failure that the user can act on. It is printed as one line. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number = EXIT_NO) {
    super(message);
    this.exitCode = exitCode;
  }
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommandError) return error.exitCode;
  // Told by its name, so that only the commands that read boards load the reader.
  if (error instanceof Error && error.name === 'ReadingError') return EXIT_USAGE;
  if (!(error instanceof PuzzleError)) return EXIT_NO;
  // These two are answers about well-formed input; every other fault is a slip in typing it.
  return error.fault.code === 'unsolvable' || error.fault.code === 'illegal-move' ? EXIT_NO : EXIT_USAGE;
}

/** Prints a remark on standard error. */
export const printNote = (text: string): void => void process.stderr.write(`shuffle: ${printable(text)}\n`);

/** Prints any error as one line, with no stack trace, and sets the exit code. */
export function reportError(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  printNote(message.replace(/\s*\n\s*/g, ' '));
  process.exitCode = exitCodeOf(error);
}
