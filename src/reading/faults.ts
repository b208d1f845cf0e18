import { type Board, PuzzleError } from '../puzzle/index.ts';
import text from '../words/compiled/reading.ts';

/** Why a text was refused, as data, so that a face can word it in any language. */
export type ReadingFault =
  | { readonly code: 'several-boards'; readonly count: number }
  | { readonly code: 'two-readings'; readonly first: string; readonly second: string }
  | { readonly code: 'stray-number'; readonly text: string }
  | { readonly code: 'own-goal'; readonly goal: string }
  | { readonly code: 'bad-scramble'; readonly position: number }
  | { readonly code: 'no-gap' | 'tile-places' | 'stray-moves' | 'tatham-seed' | 'other-game' | 'damaged-save' }
  | { readonly code: 'several-links' | 'link-without-board' | `${'damaged' | 'newer' | 'large'}-link` | 'link-mode' };

/** What the reader assumed, which the user should be told. */
export type Note =
  | { readonly code: 'extra-numbers' | 'saved-position' }
  | { readonly code: 'highest-is-gap'; readonly tile: number }
  | { readonly code: 'scramble' | 'gap-scramble'; readonly size: string };

/** A board, which may be unsolvable, and what was assumed in reading it. */
export interface Reading {
  readonly board: Board;
  readonly notes: readonly Note[];
}

type Said = ReadingFault | Note;

/** A whole sentence, in the language of the page or process. */
export function describeReading<Code extends Said['code']>(said: Said & { readonly code: Code }): string {
  // Typed so that a message can name only the values that its code has.
  const messages: { [Each in Said['code']]: string | ((values: Said & { readonly code: Each }) => string) } = text;
  const message = messages[said.code as Code];
  return typeof message === 'string' ? message : message(said);
}

export class ReadingError extends Error {
  override readonly name = 'ReadingError';
  readonly fault: ReadingFault;

  constructor(fault: ReadingFault) {
    super(describeReading(fault));
    this.fault = fault;
  }
}

export type Refusal = PuzzleError | ReadingError;

export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof PuzzleError || error instanceof ReadingError;

/** Returns a refusal in place of throwing it. */
export function attempt<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}

/** The result, or nothing for a refusal. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  const result = attempt(read);
  return isRefusal(result) ? undefined : result;
}
