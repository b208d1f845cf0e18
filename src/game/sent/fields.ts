// Version 1 of a sent puzzle, field by field. Links are out in the world, so nothing here may change.

import {
  applyMoves,
  type Board,
  cellCount,
  checkSize,
  DIRECTIONS,
  isSolvable,
  isSolved,
  LONGEST_CHARACTER,
  makeBoard,
} from '../../puzzle/index.ts';
import type { Recording } from '../replay.ts';
import { BitReader, BitWriter, sound } from './bits.ts';
import {
  type Entrant,
  KEY_BYTES,
  LONGEST_GREETING,
  LONGEST_NAME,
  type SentPicture,
  type SentPuzzle,
  tidyText,
} from './puzzle.ts';

const LONGEST_ID = 64;
/** A replay's times are kept to this much. The result's own time is exact. */
const TICK_MS = 50;

/** A replay holds the time of every so-manieth move, and those between are spread evenly. With 0 there is no replay. */
export const STRIDES = [0, 1, 8, 64] as const;
export type Stride = (typeof STRIDES)[number];

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Each tile is named by its place among those still to come, which takes ever fewer bits. */
function writeBoard(out: BitWriter, { width, height, tiles }: Board): void {
  for (const side of [width, height]) out.choice(side, 32);
  const left = upTo(tiles.length);
  for (const tile of tiles) {
    out.choice(left.indexOf(tile), left.length);
    left.splice(left.indexOf(tile), 1);
  }
}

function readBoard(from: BitReader): Board {
  const size = checkSize({ width: from.choice(32), height: from.choice(32) });
  const left = upTo(cellCount(size));
  const board = makeBoard(
    size,
    upTo(left.length).map(() => left.splice(from.choice(left.length), 1)[0]!),
  );
  sound(isSolvable(board) && !isSolved(board));
  return board;
}

function writePicture(out: BitWriter, { id, key, numbered }: SentPicture): void {
  out.text(id);
  out.flag(numbered);
  out.flag(key);
  for (const byte of key ?? []) out.choice(byte, 256);
}

function readPicture(from: BitReader): SentPicture {
  const id = from.text(LONGEST_ID);
  // It becomes part of an address.
  sound(/^[\w-]+$/.test(id));
  const numbered = from.flag();
  return { id, numbered, key: from.flag() ? Uint8Array.from(upTo(KEY_BYTES), () => from.choice(256)) : undefined };
}

const tickScale = (stride: number): number => 2 + Math.log2(stride);

function writeReplay(out: BitWriter, { moves, times }: Recording, stride: number): void {
  for (const move of moves) out.choice(DIRECTIONS.indexOf(move), 4);
  for (let made = stride, before = 0; made < moves.length; made += stride) {
    const ticks = Math.floor(times[made - 1]! / TICK_MS);
    out.number(ticks - before, tickScale(stride));
    before = ticks;
  }
}

function readReplay(from: BitReader, start: Board, count: number, timeMs: number, stride: number): Recording {
  const moves: Recording['moves'][number][] = [];
  while (moves.length < count) moves.push(DIRECTIONS[from.choice(4)]!);
  sound(isSolved(applyMoves(start, moves)));
  const times: number[] = [];
  while (times.length < count) {
    const [before, run] = [times.at(-1) ?? 0, Math.min(stride, count - times.length)];
    const after = times.length + run < count ? before + from.number(tickScale(stride)) * TICK_MS : timeMs;
    sound(after <= timeMs);
    times.push(...upTo(run).map((index) => before + Math.round(((after - before) * (index + 1)) / run)));
  }
  return { start, moves, times };
}

function writeEntrant(out: BitWriter, { name, result }: Entrant, wanted: Stride): void {
  out.text(tidyText(name, LONGEST_NAME));
  out.flag(result);
  if (!result) return;
  const stride = result.recording ? wanted : 0;
  out.number(result.timeMs, 16);
  out.number(result.moves, 6);
  out.flag(result.hinted);
  out.choice(STRIDES.indexOf(stride), STRIDES.length);
  if (stride) writeReplay(out, result.recording!, stride);
}

const readText = (from: BitReader, longest: number): string =>
  tidyText(from.text(longest * LONGEST_CHARACTER), longest);

function readEntrant(from: BitReader, start: Board): Entrant {
  const name = readText(from, LONGEST_NAME);
  if (!from.flag()) return { name };
  const [timeMs, moves, hinted] = [from.number(16), from.number(6), from.flag()];
  const stride = STRIDES[from.choice(STRIDES.length)];
  const recording = stride ? readReplay(from, start, moves, timeMs, stride) : undefined;
  return { name, result: { timeMs, moves, hinted, recording } };
}

export function packPuzzle({ start, picture, from, greeting, to }: SentPuzzle, stride: Stride): string {
  const out = new BitWriter();
  writeBoard(out, start);
  out.flag(picture);
  if (picture) writePicture(out, picture);
  out.text(tidyText(greeting, LONGEST_GREETING));
  writeEntrant(out, from, stride);
  out.flag(to);
  if (to) writeEntrant(out, to, stride);
  return String(out);
}

/** Throws `Unreadable` or a `PuzzleError`. */
export function unpackPuzzle(packed: string): SentPuzzle {
  const bits = new BitReader(packed);
  const start = readBoard(bits);
  const picture = bits.flag() ? readPicture(bits) : undefined;
  const greeting = readText(bits, LONGEST_GREETING);
  const from = readEntrant(bits, start);
  const to = bits.flag() ? readEntrant(bits, start) : undefined;
  sound(!to || from.result);
  return { start, picture, from, greeting, to };
}
