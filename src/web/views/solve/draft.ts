import { type Board, cellCount, makeBoard, type Size } from '../../../puzzle/index.ts';

/** A board as it is being copied: any cell may be empty, or wrong. */
export interface Draft extends Size {
  readonly cells: readonly (number | undefined)[];
}

export type DraftProblem =
  | { readonly kind: 'too-high' | 'repeated'; readonly cell: number; readonly tile: number }
  | { readonly kind: 'empty'; readonly cell: number; readonly count: number };

export function emptyDraft({ width, height }: Size): Draft {
  return { width, height, cells: Array.from({ length: width * height }, () => undefined) };
}

export const draftOf = ({ width, height, tiles }: Board): Draft => ({ width, height, cells: tiles });

export const isBlank = ({ cells }: Draft): boolean => cells.every((tile) => tile === undefined);

export const write = (draft: Draft, cell: number, tile: number | undefined): Draft => ({
  ...draft,
  cells: draft.cells.with(cell, tile),
});

/** Puts a tile in a cell. If it stood elsewhere, the two cells change places. */
export function place(draft: Draft, cell: number, tile: number): Draft {
  const from = draft.cells.indexOf(tile);
  return write(from < 0 ? draft : write(draft, from, draft.cells[cell]), cell, tile);
}

/** The cells that hold a number that is too high, or that another holds too. */
export function wrongCells({ cells }: Draft): number[] {
  const isWrong = (tile: number): boolean => tile >= cells.length || cells.indexOf(tile) !== cells.lastIndexOf(tile);
  return cells.flatMap((tile, cell) => (tile !== undefined && isWrong(tile) ? [cell] : []));
}

/** The one tile that can go in the one cell still empty. Nobody needs to enter that. */
export function lastTile({ cells }: Draft): number | undefined {
  const present = new Set(cells);
  const missing = [...cells.keys()].filter((tile) => !present.has(tile));
  return missing.length === 1 && present.has(undefined) ? missing[0] : undefined;
}

export function readDraft(draft: Draft): Board | DraftProblem {
  const wrong = wrongCells(draft).at(-1);
  if (wrong !== undefined) {
    const tile = draft.cells[wrong]!;
    return { kind: tile >= cellCount(draft) ? 'too-high' : 'repeated', cell: wrong, tile };
  }
  const count = draft.cells.filter((tile) => tile === undefined).length;
  if (count > 1) return { kind: 'empty', cell: draft.cells.indexOf(undefined), count };
  const last = lastTile(draft)!;
  return makeBoard(
    draft,
    draft.cells.map((tile) => tile ?? last),
  );
}
