import { cellCount, DIRECTIONS, gapStep, reach } from '../puzzle/index.ts';
import { afterSliding, distanceHome, maySlide, type Piece, type Riddle, ROCK } from './riddle.ts';

/** In place of a position's number, where the rules refuse a move. */
export const REFUSED = -1;

/** A well-mixed number for a kind of piece on a cell. A position's hash is the XOR of those of its pieces. */
function hashOf(code: number, cell: number): number {
  const mixed = Math.imul(code * 64 + cell + 1, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

const isAlike = (one: Piece, other: Piece): boolean => one.kind === other.kind && one.letter === other.letter;

/**
 * The positions of one riddle that a search has met, numbered from 0, the start. Pieces that are alike share a code,
 * so swapping two of them makes nothing new. A position takes a byte for each cell and about 15 more.
 */
export class Positions {
  count = 1;
  /** For each position, the sum of the lettered tiles' distances from home: 0 only at the goal. */
  readonly away: Uint16Array;
  readonly #room: number;
  readonly #cells: number;
  readonly #codes: Uint8Array;
  readonly #gaps: Uint8Array;
  readonly #hashes: Int32Array;
  /** An open hash table of positions' numbers, plus 1. */
  readonly #slots: Int32Array;
  /** By the gap's cell and the move, the cell of the tile that would slide. */
  readonly #sources: readonly number[];
  /** By code and move, the code that the piece has after it. */
  readonly #slid: readonly number[];
  /** By code and cell. */
  readonly #distances: readonly number[];

  constructor(riddle: Riddle, room: number) {
    const cells = cellCount(riddle);
    const all = [ROCK, ...riddle.pieces.flatMap((piece) => piece ?? [])];
    const kinds = all.filter((piece, index) => all.findIndex((other) => isAlike(piece, other)) === index);
    const codeOf = (piece: Piece): number => kinds.findIndex((kind) => isAlike(kind, piece));
    this.#sources = riddle.pieces.flatMap((_, gap) =>
      DIRECTIONS.map((move) => (reach({ ...riddle, tiles: [], gap }, move) ? gap + gapStep(riddle, move) : REFUSED)),
    );
    this.#slid = kinds.flatMap((piece) =>
      DIRECTIONS.map((move) => (maySlide(piece, move) ? codeOf(afterSliding(piece)) : REFUSED)),
    );
    this.#distances = kinds.flatMap((piece) => riddle.pieces.map((_, cell) => distanceHome(riddle, piece, cell)));

    this.#room = room;
    this.#cells = cells;
    this.#codes = new Uint8Array(room * cells);
    this.#gaps = new Uint8Array(room);
    this.#hashes = new Int32Array(room);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * room)));
    this.away = new Uint16Array(room);

    // The gap's cell holds code 0, as a rock does. `#gaps` tells them apart.
    this.#gaps[0] = riddle.pieces.indexOf(undefined);
    riddle.pieces.forEach((piece, cell) => {
      if (!piece) return;
      this.#codes[cell] = codeOf(piece);
      this.#hashes[0]! ^= hashOf(codeOf(piece), cell);
      this.away[0]! += distanceHome(riddle, piece, cell);
    });
    this.#slots[this.#slotOf(0)] = 1;
  }

  /** Whether there is room for all that one more position can lead to. */
  get hasRoom(): boolean {
    return this.count + DIRECTIONS.length <= this.#room;
  }

  /** The position after a move, given by its index in `DIRECTIONS`. One that is new takes the next number. */
  after(position: number, move: number): number {
    const cells = this.#cells;
    const codes = this.#codes;
    const gap = this.#gaps[position]!;
    const source = this.#sources[gap * 4 + move]!;
    if (source === REFUSED) return REFUSED;
    const code = codes[position * cells + source]!;
    const slid = this.#slid[code * 4 + move]!;
    if (slid === REFUSED) return REFUSED;

    const next = this.count;
    for (let cell = 0; cell < cells; cell++) codes[next * cells + cell] = codes[position * cells + cell]!;
    codes[next * cells + gap] = slid;
    codes[next * cells + source] = 0;
    this.#gaps[next] = source;
    this.#hashes[next] = this.#hashes[position]! ^ hashOf(code, source) ^ hashOf(slid, gap);
    const slot = this.#slotOf(next);
    if (this.#slots[slot] === 0) {
      const distances = this.#distances;
      this.away[next] = this.away[position]! + distances[slid * cells + gap]! - distances[code * cells + source]!;
      this.#slots[slot] = ++this.count;
    }
    return this.#slots[slot]! - 1;
  }

  /** The slot that holds a position like this one, or else the free one where it belongs. */
  #slotOf(position: number): number {
    const mask = this.#slots.length - 1;
    let slot = this.#hashes[position]! & mask;
    while (this.#slots[slot] !== 0 && !this.#areAlike(position, this.#slots[slot]! - 1)) slot = (slot + 1) & mask;
    return slot;
  }

  #areAlike(one: number, other: number): boolean {
    if (this.#hashes[one] !== this.#hashes[other] || this.#gaps[one] !== this.#gaps[other]) return false;
    const cells = this.#cells;
    for (let cell = 0; cell < cells; cell++) {
      if (this.#codes[one * cells + cell] !== this.#codes[other * cells + cell]) return false;
    }
    return true;
  }
}
