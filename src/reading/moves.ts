import {
  applyMoves,
  type Direction,
  formatSize,
  MAX_MOVES_TEXT,
  MAX_SIDE,
  OPPOSITE,
  parseMoves,
  type Size,
  solvedBoard,
} from '../puzzle/index.ts';
import { attempt, type Reading, ReadingError } from './faults.ts';
import { plainText } from './plain.ts';

const SPELLINGS: Readonly<Record<Direction, RegExp>> = {
  U: /\bup(?![a-z])|[↑⬆⇧▲^]/gi,
  D: /\bdown(?![a-z])|[↓⬇⇩▼]|(?<![a-ce-km-qstw-z])v(?![a-ce-km-qstw-z])/gi,
  L: /\bleft(?![a-z])|[←⬅⇦◀<]/gi,
  R: /\bright(?![a-z])|[→➡⇨▶>]/gi,
};
/** What stands round the moves of a printed list or a sentence. */
const PUNCTUATION = /["`[\](){}|]|[-=]>|[-.](?!\d)/g;
/** Only in pairs: a cuber's `U'` must not pass for `U`. */
const QUOTED = /(?<!\w)'(\w+)'/g;
/** In `up → left` and `U > L` the arrow means "then". */
const THEN = /[→>]/g;
const OTHER_ARROWS = /[↑↓←^<]/;
const COUNT = /([UDLR])(\s*[x×*]?\s*)(\d+)/gi;
const SMALLEST_SCRAMBLED = 3;
/** Such as `3.` or `Scramble:` or `5x5:` before moves. */
const LABEL = /^\s*(\d+\s*[x×]\s*\d+\s*:?|\d+[.):]|\d+\s|[\p{L} ]+\d*:)/iu;

const blank = (text: string): string => ' '.repeat(text.length);

/** Reads letters, words or arrows, such as `D2L`, `down, down, left` or `↓2←`, each naming where a tile goes. */
export function readMoves(text: string): Direction[] {
  if (text.length > MAX_MOVES_TEXT) return parseMoves(text);
  // Each replacement keeps its length, so that a fault names the right character.
  let letters = plainText(text).replace(QUOTED, ' $1 ').replace(PUNCTUATION, blank);
  if (/[udlr]/i.test(letters) && !OTHER_ARROWS.test(letters)) letters = letters.replace(THEN, blank);
  for (const [letter, spelling] of Object.entries(SPELLINGS)) {
    letters = letters.replace(spelling, (word) => letter.padStart(word.length));
  }
  return parseMoves(letters.replace(COUNT, (_, letter, between, count) => letter + count + blank(between)));
}

/** Turns moves of the gap into moves of tiles, and back. */
export const oppositeMoves = (moves: readonly Direction[]): Direction[] => moves.map((move) => OPPOSITE[move]);

/** The moves, if that is all that the text holds. */
export function movesIn(text: string): Direction[] | undefined {
  if (!/^\W*[udlrv^<>\u2190-\u2b07\uffe9-\uffec]/i.test(text)) return undefined;
  const moves = attempt(() => readMoves(text));
  return moves instanceof Error || moves.length === 0 ? undefined : moves;
}

/** The moves of a line. `above` is a label that may give their size. */
export function scrambleIn(text: string, above = '') {
  const [label = ''] = LABEL.exec(text) ?? [];
  const [, width, height] = /(\d+)\s*[x×]\s*(\d+)/i.exec(`${label} ${above}`) ?? [];
  const moves = movesIn(text.slice(label.length));
  const size = width ? { width: Number(width), height: Number(height) } : undefined;
  return moves && { moves, size, isNamed: /[x×]\s*\d|scramble/i.test(label) };
}

/** The smallest size that has room for the gap's travels from its corner. */
function roomFor(moves: readonly Direction[]): Size {
  const away = { width: 1, height: 1 };
  const room = { ...away };
  moves.forEach((move, index) => {
    const side = move === 'U' || move === 'D' ? 'height' : 'width';
    away[side] += move === 'D' || move === 'R' ? 1 : -1;
    if (away[side] < 1 || away[side] > MAX_SIDE) throw new ReadingError({ code: 'bad-scramble', position: index + 1 });
    room[side] = Math.max(room[side], away[side]);
  });
  return room;
}

/** Mixes the solved board of the preferred size if the moves fit it, and otherwise the smallest square one. */
export function readScramble(written: readonly Direction[], preferred?: Size): Reading {
  // On the solved board no tile can go up or left, so such a beginning can only be the gap's.
  const ofGap = written[0] === 'U' || written[0] === 'L';
  const moves = ofGap ? oppositeMoves(written) : written;
  const { width, height } = roomFor(moves);
  const side = Math.max(width, height, SMALLEST_SCRAMBLED);
  const fits = preferred && preferred.width >= width && preferred.height >= height;
  const size = fits ? preferred : { width: side, height: side };
  return {
    board: applyMoves(solvedBoard(size), moves),
    notes: [{ code: ofGap ? 'gap-scramble' : 'scramble', size: formatSize(size) }],
  };
}
