// Keys that read the board aloud without moving anything.
import { useRef } from 'preact/hooks';
import { type Board, boardRows, columnOf, rowOf } from '../../puzzle/index.ts';
import { announce } from '../ui/announcer.tsx';
import type { Shortcut } from '../ui/shortcuts.ts';
import { messages } from '../i18n/messages/index.ts';
import { settings } from '../profile/settings.ts';

const text = messages.board;
/** Digits typed within this time of each other make one number. */
const NUMBER_GAP_MS = 900;

export function whereIs(board: Board, tile: number): string {
  const cell = board.tiles.indexOf(tile);
  return cell < 0
    ? text.noSuchTile(tile)
    : text.whereIs(tile, rowOf(board, cell) + 1, columnOf(board, cell) + 1, cell === tile - 1);
}

/** `visibleBoard` returns nothing while the tiles are hidden. */
export function useReadingKeys(visibleBoard: () => Board | undefined): Shortcut[] {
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
    return text.row(last.row + 1, boardRows(board)[last.row]!);
  }

  function nextColumn(board: Board): string {
    last.column = (last.column + 1) % board.width;
    const tiles = boardRows(board).map((row) => row[last.column]!);
    return text.column(last.column + 1, tiles);
  }

  function findTile(board: Board, { key, timeStamp }: KeyboardEvent): string {
    const longer = last.digits + key;
    const continues = timeStamp - last.typedAt < NUMBER_GAP_MS && Number(longer) < board.tiles.length;
    last.digits = continues ? longer : key;
    last.typedAt = timeStamp;
    return whereIs(board, Number(last.digits));
  }

  const isDigit = ({ key }: KeyboardEvent): boolean => settings.value.letterKeys && /^\d$/.test(key);
  return [
    { key: 'b', label: messages.keys.board, run: say((board) => text.whole(boardRows(board))) },
    { key: 'r', label: messages.keys.row, run: say(nextRow) },
    { key: 'c', label: messages.keys.column, run: say(nextColumn) },
    { key: 'g', label: messages.keys.gap, run: say((board) => whereIs(board, 0)) },
    { key: isDigit, shown: messages.keys.digits, label: messages.keys.find, run: say(findTile) },
  ];
}
