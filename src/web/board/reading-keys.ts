// Keys that read the board aloud without moving anything.
import { useRef } from 'preact/hooks';
import { type Board, columnOf } from '../../puzzle/index.ts';
import text from '../../words/compiled/board.ts';
import { preferences } from '../platform/preferences.ts';
import { announce } from '../ui/announcer.tsx';
import { keyOf, type Shortcut } from '../ui/shortcuts.ts';
import type { Scene } from './scene.ts';
import { spokenBoard, spokenCells, spokenRow, whereIs } from './spoken.ts';

/** Digits typed within this time of each other make one number. */
const NUMBER_GAP_MS = 900;

/** `visibleBoard` returns nothing while the tiles are hidden. */
export function useReadingKeys(visibleBoard: () => Board | undefined, goal?: Board, scene?: Scene): Shortcut[] {
  const last = useRef({ board: undefined as Board | undefined, row: -1, column: -1, digits: '', typedAt: 0 }).current;

  const say = (describe: (board: Board, event: KeyboardEvent) => string) => (event: KeyboardEvent) => {
    const board = visibleBoard();
    if (!board) return announce(text.hidden);
    // After a move, reading starts again from the first row and column.
    if (board !== last.board) Object.assign(last, { board, row: -1, column: -1, digits: '' });
    announce(describe(board, event));
  };

  function nextRow(board: Board): string {
    last.row = (last.row + 1) % board.height;
    return spokenRow(board, last.row, scene);
  }

  function nextColumn(board: Board): string {
    last.column = (last.column + 1) % board.width;
    const tiles = spokenCells(board, (cell) => columnOf(board, cell) === last.column, scene);
    return text.column({ column: last.column + 1, tiles });
  }

  function findTile(board: Board, event: KeyboardEvent): string {
    const [key, { timeStamp }] = [keyOf(event), event];
    const longer = last.digits + key;
    const continues = timeStamp - last.typedAt < NUMBER_GAP_MS && Number(longer) < board.tiles.length;
    last.digits = continues ? longer : key;
    last.typedAt = timeStamp;
    return whereIs(board, Number(last.digits), goal);
  }

  const isDigit = (event: KeyboardEvent): boolean => /^\d$/.test(keyOf(event));
  return [
    { key: 'b', label: text.keys.board, run: say((board) => spokenBoard(board, scene)) },
    { key: 'r', label: text.keys.row, run: say(nextRow) },
    { key: 'c', label: text.keys.column, run: say(nextColumn) },
    { key: 'g', label: text.keys.gap, run: say((board) => whereIs(board, 0)) },
    ...(preferences().letterKeys && !scene
      ? [{ key: isDigit, shown: text.keys.digits, label: text.keys.find, run: say(findTile) }]
      : []),
  ];
}
