// The text that stands for a sent puzzle in its link: a version digit, the length of the fields, the fields, and a
// checksum. The length tells a link that was cut short from one that was changed, and lets a chat's full stop stay on.
// The last characters are never "-" or "_", which chats take for punctuation.

import { PuzzleError } from '../../puzzle/index.ts';
import { breakRuns, joinRuns } from '../runs.ts';
import { Unreadable } from './bits.ts';
import { packPuzzle, type Stride, unpackPuzzle } from './fields.ts';
import type { SentPuzzle } from './puzzle.ts';

const VERSION = 1;
const [LENGTH_DIGITS, CHECK_DIGITS] = [3, 6];
const HEAD = 1 + LENGTH_DIGITS;

/** With the site's address, the first fits a QR code, and the second a chat message of 2,000 characters. */
export const [SHORT_CODE, LONGEST_CODE] = [900, 1800];

/** The first that fits is used: a replay loses the detail of its timing before it is left out. */
const TRIES: readonly (readonly [Stride, number])[] = [
  [1, SHORT_CODE],
  [8, SHORT_CODE],
  [64, LONGEST_CODE],
];

export type CodeFault = 'cut-short' | 'damaged' | 'newer';

/** `id` tells one link from another. */
export type CodeReading = { readonly puzzle: SentPuzzle; readonly id: string } | { readonly fault: CodeFault };

const inDigits = (value: number, digits: number): string => (value % 36 ** digits).toString(36).padStart(digits, '0');

/** FNV-1a. It catches accidents, and is no signature. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return inDigits(hash >>> 0, CHECK_DIGITS);
}

export function framed(fields: string): string {
  const body = VERSION + inDigits(fields.length, LENGTH_DIGITS) + fields;
  return breakRuns(body + checksum(body));
}

export function makeCode(puzzle: SentPuzzle): { readonly code: string; readonly replayLeftOut: boolean } {
  const moves = [puzzle.from, puzzle.to].reduce((sum, one) => sum + (one?.result?.recording?.moves.length ?? 0), 0);
  for (const [stride, room] of TRIES) {
    // A character holds three moves, so most tries at a long game need not be made.
    const code = moves < room * 3 && framed(packPuzzle(puzzle, stride));
    if (code && code.length <= room) return { code, replayLeftOut: false };
  }
  return { code: framed(packPuzzle(puzzle, 0)), replayLeftOut: true };
}

/** Takes any text. A puzzle that it gives is solvable, its texts are bounded, and its replays solve it. */
export function readCode(code: string): CodeReading {
  if (/^[2-9]/.test(code)) return { fault: 'newer' };
  // A preview of a long link may end in an ellipsis, and a pasted one in whatever followed it.
  const whole = /^[\w-]*/.exec(joinRuns(code))![0];
  if (!/^(1[0-9a-z]*)?$/.test(whole.slice(0, HEAD))) return { fault: 'damaged' };
  if (whole.length < HEAD) return { fault: 'cut-short' };
  const end = HEAD + Number.parseInt(whole.slice(1, HEAD), 36);
  if (whole.length < end + CHECK_DIGITS) return { fault: 'cut-short' };
  const id = checksum(whole.slice(0, end));
  if (!whole.startsWith(id, end)) return { fault: 'damaged' };
  try {
    return { puzzle: unpackPuzzle(whole.slice(HEAD, end)), id };
  } catch (error) {
    if (error instanceof Unreadable || error instanceof PuzzleError) return { fault: 'damaged' };
    throw error;
  }
}
