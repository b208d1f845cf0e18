export const NODE_WORDS = 5;
export const MOST_BUCKET_BITS = 12;

/** The arrays of a beam, which all the stages of a run share. */
export class BeamSpace {
  readonly capacity: number;
  readonly layer: Int32Array;
  readonly children: Int32Array;
  /** Each child's score with its gap's penalty, and the children in that order. */
  readonly ranks: Int32Array;
  readonly ranked: Int32Array;
  readonly buckets: Int32Array;
  /** The hashes of boards kept lately. A newer one overwrites an older. */
  readonly seen: Int32Array;
  /** The boards of this layer in one half, and those of the next in the other. */
  readonly boards: Uint16Array;
  readonly boardWords: Int32Array;

  constructor(capacity: number, cells: number) {
    const mostChildren = capacity * 3 + 1;
    this.capacity = capacity;
    this.layer = new Int32Array(capacity * NODE_WORDS);
    this.children = new Int32Array(mostChildren * NODE_WORDS);
    this.ranks = new Int32Array(mostChildren);
    this.ranked = new Int32Array(mostChildren);
    this.buckets = new Int32Array(2 ** MOST_BUCKET_BITS + 1);
    this.seen = new Int32Array(2 ** Math.max(16, Math.ceil(Math.log2(capacity * 4))));
    this.boardWords = new Int32Array(2 * capacity * Math.ceil(cells / 2));
    this.boards = new Uint16Array(this.boardWords.buffer);
  }
}
