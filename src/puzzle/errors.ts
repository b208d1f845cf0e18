import text from '../words/compiled/faults.ts';
import type { Direction } from './direction.ts';
import { printable } from './text.ts';

/** What was wrong, as data, so that a face can word it in another language. */
export type Fault =
  | { readonly code: 'too-long'; readonly limit: number }
  | { readonly code: 'empty-board' }
  | { readonly code: 'bad-size'; readonly text: string }
  | { readonly code: 'size-range'; readonly width: number; readonly height: number }
  | { readonly code: 'size-mismatch'; readonly stated: string; readonly found: string }
  | { readonly code: 'goal-size'; readonly goal: string; readonly board: string }
  | { readonly code: 'bad-tile'; readonly text: string }
  | { readonly code: 'ragged-rows'; readonly row: number; readonly length: number; readonly expected: number }
  | { readonly code: 'not-square'; readonly count: number }
  | { readonly code: 'tile-count'; readonly count: number; readonly width: number; readonly height: number }
  | { readonly code: 'tile-range'; readonly tile: number; readonly highest: number; readonly missing: number }
  | { readonly code: 'repeated-tile'; readonly tile: number; readonly missing: number }
  | { readonly code: 'unsolvable'; readonly swap: readonly [number, number] }
  | { readonly code: 'bad-move'; readonly text: string; readonly character: number }
  | { readonly code: 'bad-count'; readonly text: string; readonly character: number; readonly limit: number }
  | { readonly code: 'illegal-move'; readonly direction: Direction; readonly position: number };

/** Bad input to the rules. The message is a whole sentence that is safe to print. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(describeFault(fault));
    this.fault = fault;
  }
}

const QUOTED_LENGTH = 20;

/** The start of what somebody typed, fit to quote. */
export function excerpt(typed: string): string {
  const characters = [...printable(typed)];
  return `${characters.slice(0, QUOTED_LENGTH).join('')}${characters.length > QUOTED_LENGTH ? '…' : ''}`;
}

export function describeFault(fault: Fault): string {
  switch (fault.code) {
    case 'empty-board':
      return text[fault.code];
    case 'tile-count':
      return text[fault.code]({ ...fault, needed: fault.width * fault.height });
    case 'unsolvable':
      return text[fault.code]({ first: fault.swap[0], second: fault.swap[1] });
    default:
      return wordFault(fault.code, 'text' in fault ? { ...fault, text: excerpt(fault.text) } : fault);
  }
}

type PlainCode = Exclude<Fault['code'], 'empty-board' | 'tile-count' | 'unsolvable'>;
type PlainFault<Code> = Extract<Fault, { code: Code }>;

/** Typed so that a message can name only the values that its fault has. */
function wordFault<Code extends PlainCode>(code: Code, fault: PlainFault<Code>): string {
  const messages: { [Each in PlainCode]: (values: PlainFault<Each>) => string } = text;
  return messages[code](fault);
}
