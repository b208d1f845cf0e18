// The second pass: rows are joined into boards, and each board gets the labels and heads that stand above it.
import { MAX_SIDE } from '../puzzle/index.ts';
import { firstCut, textOf } from './block.ts';
import { type Candidate, candidatesIn } from './board.ts';
import { cellsOf } from './cells.ts';
import type { Item } from './items.ts';

export interface Piece extends Item {
  readonly candidates: readonly Candidate[];
  /** The lines of one or two numbers above it. */
  readonly heads?: readonly Item[];
  /** The latest words that may give a size. */
  readonly size: string;
}

export const isBoard = ({ kind }: Item): boolean => kind === 'row' || kind === 'whole';

const widthsOf = ({ text }: Item): number[] => text.split('\n').map((line) => cellsOf(line).length);

/**
 * In a grid two wide, a row with a blank gap looks like a head, and so does not show where a board begins. Such boards
 * count only where nothing else in the text is as narrow and could be a stray part of them.
 */
function withoutDoubtfulCuts(pieces: Piece[]): Piece[] {
  const narrow = pieces.filter((piece) => piece.kind === 'row' && widthsOf(piece).every((width) => width <= 2));
  const hasBlankGap = (piece: Piece): boolean => new Set(widthsOf(piece)).size > 1;
  const hasStrayPart = narrow.some((piece) => !piece.candidates[0] || (piece.heads?.length && narrow.length > 1));
  if (!hasStrayPart || !narrow.some(hasBlankGap)) return pieces;
  const doubtful = new Set(narrow);
  return pieces.map((piece) => (doubtful.has(piece) ? { ...piece, candidates: [] } : piece));
}

export function piecesOf(all: readonly Item[]): Piece[] {
  const items = all.flatMap((item, at) =>
    item.kind === 'blank' ? [] : { ...item, cells: cellsOf(item.text), followsBlank: all[at - 1]?.kind === 'blank' },
  );
  const pieces: Piece[] = [];
  const heads: Item[] = [];
  let [label, size, cutUpTo] = ['', '', 0];
  for (const [at, item] of items.entries()) {
    if (item.kind === 'row' && at < cutUpTo) continue;
    const words = `${item.beside ?? ''} ${item.label}`;
    if (/\d\s*[x×]\s*\d|size|shape|dim|row|col|wid/i.test(words)) size = words;
    if (/\p{L}/u.test(item.label)) label = item.label;
    let piece: Piece = { ...item, candidates: item.kind === 'whole' ? candidatesIn(item.text, size) : [], size };
    if (item.kind === 'row') {
      const ahead = items.slice(at, at + (item.cells.length > 1 ? 4 * MAX_SIDE : 2 * MAX_SIDE ** 2 + MAX_SIDE));
      const end = ahead.findIndex(({ kind }) => kind !== 'row' && kind !== 'comment');
      const rows = ahead.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === 'row');
      const cut = firstCut(rows, size);
      const taken = rows.slice(0, cut?.count ?? 1);
      cutUpTo = at + ahead.indexOf(taken.at(-1)!) + 1;
      if (!cut?.candidates[0] && taken.every(({ text }) => /^\s*#/.test(text))) piece = { ...piece, kind: 'comment' };
      else if (cut) piece = { ...piece, text: textOf(taken), candidates: cut.candidates };
      else {
        heads.push(item);
        if (/\d\D+\d/.test(item.text)) size = item.text;
        continue;
      }
    }
    pieces.push(isBoard(piece) ? { ...piece, label, heads: heads.splice(0) } : piece);
    if (isBoard(piece)) label = '';
  }
  return withoutDoubtfulCuts([...pieces, ...heads.map((head) => ({ ...head, candidates: [], size }))]);
}
