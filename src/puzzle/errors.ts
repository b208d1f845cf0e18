import type { Direction } from './moves.ts';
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

/** Bad input to the rules. The message is a whole English sentence that is safe to print. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(describeFault(fault));
    this.fault = fault;
  }
}

const SIDE_OF_GAP = { U: 'below', D: 'above', L: 'to the right of', R: 'to the left of' } as const;
const QUOTED_LENGTH = 20;

function quote(text: string): string {
  const characters = [...printable(text)];
  return `"${characters.slice(0, QUOTED_LENGTH).join('')}${characters.length > QUOTED_LENGTH ? '…' : ''}"`;
}

const tileName = (tile: number): string => (tile === 0 ? 'the gap (0)' : `tile ${tile}`);
const numbers = (count: number): string => `${count} ${count === 1 ? 'number' : 'numbers'}`;

export function describeFault(fault: Fault): string {
  switch (fault.code) {
    case 'too-long':
      return `That text is too long: the limit is ${fault.limit.toLocaleString('en')} characters.`;
    case 'empty-board':
      return 'The board is empty. Write it like this: 1 2 3/4 5 6/7 8 0';
    case 'bad-size':
      return `${quote(fault.text)} is not a size. Write width x height, such as 4x4.`;
    case 'size-range':
      return `A board cannot be ${fault.width}x${fault.height}: each side must be from 2 to 20.`;
    case 'size-mismatch':
      return `The board says ${fault.stated}, but its rows make it ${fault.found}. The width comes first.`;
    case 'goal-size':
      return `The goal is ${fault.goal}, but the board is ${fault.board}.`;
    case 'bad-tile':
      return `${quote(fault.text)} is not a tile. Use whole numbers, and 0, _ or . for the gap.`;
    case 'ragged-rows':
      return `The rows differ in length: row ${fault.row} has ${numbers(fault.length)}, but row 1 has ${fault.expected}.`;
    case 'not-square':
      return `A list of ${numbers(fault.count)} does not make a square board. Check for a missing tile, or put / between the rows.`;
    case 'tile-count':
      return `A ${fault.width}x${fault.height} board needs ${numbers(fault.width * fault.height)}, but this one has ${fault.count}.`;
    case 'tile-range':
      return `Tile ${fault.tile} does not belong on this board, whose highest is ${fault.highest}, and ${tileName(fault.missing)} is missing.`;
    case 'repeated-tile':
      return `The board has ${tileName(fault.tile)} repeated, and ${tileName(fault.missing)} is missing.`;
    case 'unsolvable':
      return `This board is unsolvable: sliding reaches only half of all arrangements, and it is in the other half. Swap tiles ${fault.swap[0]} and ${fault.swap[1]} to mend it.`;
    case 'bad-move':
      return `${quote(fault.text)} at character ${fault.character} is not a move. Use U, D, L and R, as in R2ULD.`;
    case 'bad-count':
      return `${quote(fault.text)} at character ${fault.character} has an impossible count: a slide moves 1 to ${fault.limit} tiles.`;
    case 'illegal-move':
      return `Move ${fault.position} (${fault.direction}) is illegal: there is no tile ${SIDE_OF_GAP[fault.direction]} the gap.`;
  }
}
