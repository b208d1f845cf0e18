import type { Step } from '../../coach/index.ts';
import { type Board, columnOf, homeOf, isSolved, rowOf } from '../../puzzle/index.ts';
import text from '../../words/compiled/terminal.ts';
import type { Painter } from './paint.ts';
import { wrap } from './text.ts';

/** Every colour has a mark too, for NO_COLOR and for colour-blind players. */
export const MARKS = { home: '✓', lit: '*', target: '⌂' } as const;
export const PARTY = ['coral', 'sun', 'teal', 'sky'] as const;

interface Tile {
  readonly number: number;
  readonly mark: string;
  /** None for the bare gap. */
  readonly colour: (typeof PARTY)[number] | undefined;
}

/** A way to draw a tile, in so many terminal cells with the space between tiles included. */
interface Scale {
  readonly width: number;
  readonly height: number;
}

export interface GridView {
  readonly board: Board;
  /** The hinted step, whose tiles and targets are lit. */
  readonly step: Pick<Step, 'tiles' | 'cells'> | undefined;
  /** Counts up while the colours of a solved board ripple. */
  readonly sparkle: number;
}

function tileAt({ board, step, sparkle }: GridView, solved: boolean, cell: number): Tile {
  const number = board.tiles[cell]!;
  if (step?.tiles.includes(number)) return { number, mark: MARKS.lit, colour: 'sun' };
  if (step?.cells.includes(cell)) return { number, mark: MARKS.target, colour: number ? 'sky' : undefined };
  if (number === 0) return { number, mark: ' ', colour: undefined };
  if (homeOf(board, number) !== cell) return { number, mark: ' ', colour: 'coral' };
  const ripple = PARTY[(rowOf(board, cell) + columnOf(board, cell) + sparkle) % PARTY.length];
  return { number, mark: MARKS.home, colour: solved ? ripple : 'teal' };
}

function label({ number, mark }: Tile, width: number): string {
  const digits = String(number);
  return (' '.repeat(Math.ceil((width - digits.length) / 2)) + digits + mark).padEnd(width);
}

/** With no outline to centre in, numbers line up by their last digit. */
const packedLabel = ({ number, mark }: Tile, width: number): string => `${number}${mark}`.padStart(width);

function outlinedTile(tile: Tile, { width, height }: Scale): string[] {
  if (height === 1) return [packedLabel(tile, width)];
  const inner = width - 3;
  const frame = tile.number === 0 ? '      ' : tile.mark === MARKS.home ? '╔╗╚╝═║' : '╭╮╰╯─│';
  const [topLeft, topRight, bottomLeft, bottomRight, across, down] = frame;
  return [
    `${topLeft}${across!.repeat(inner)}${topRight} `,
    `${down}${label(tile, inner)}${down} `,
    `${bottomLeft}${across!.repeat(inner)}${bottomRight} `,
  ];
}

/** Tiles with no space between them would merge into one block, so only those worth noticing are filled. */
function packedTile(tile: Tile, width: number, { paint }: Painter): string {
  const { colour = 'paper', mark } = tile;
  const quiet = colour === 'coral' && mark === ' ';
  return paint(packedLabel(tile, width), quiet ? { ink: colour } : { ink: 'indigo', fill: colour, bold: true });
}

/** Half blocks give each tile a darker lower edge, and gaps as wide as they are high. */
function colouredTile(tile: Tile, { width, height }: Scale, painter: Painter): string[] {
  if (height === 1) return [packedTile(tile, width, painter)];
  const { paint } = painter;
  const inner = width - 1;
  const { colour } = tile;
  const face = (content: string): string =>
    paint(content, colour ? { ink: 'indigo', fill: colour, bold: true } : { ink: 'sky' });
  const middle = face(label(tile, inner));
  const blank = face(' '.repeat(inner));
  const shade = colour && (`${colour}Shade` as const);
  const edge = shade ? paint('▀'.repeat(inner), { ink: shade }) : blank;
  const top = shade ? paint('▄'.repeat(inner), { ink: colour }) : blank;
  const bottom = shade ? paint('▀'.repeat(inner), { ink: colour, fill: shade }) : blank;
  const rows = height === 4 ? [blank, middle, blank, edge] : height === 3 ? [top, middle, bottom] : [middle, edge];
  return rows.map((row) => `${row} `);
}

/** From the largest to the smallest. */
function scalesFor(board: Board, coloured: boolean): Scale[] {
  const digits = String(board.tiles.length - 1).length;
  const scale = (width: number, height: number): Scale => ({ width, height });
  const roomy = coloured ? [scale(10, 4), scale(8, 3), scale(digits + 3, 2)] : [scale(8, 3)];
  return [...roomy, scale(digits + 2, 1), scale(digits + 1, 1)];
}

/** As many consecutive rows or columns as fit, around the gap's. */
function around(centre: number, all: number, room: number): number[] {
  const count = Math.max(1, Math.min(all, room));
  const first = Math.max(0, Math.min(all - count, centre - Math.floor(count / 2)));
  return Array.from({ length: count }, (_, index) => first + index);
}

/** The board at the largest scale that fits the room. If none does, the part around the gap. */
export function drawGrid(view: GridView, room: Scale, painter: Painter): string[] {
  const { board } = view;
  const scales = scalesFor(board, painter.coloured);
  const fitting = scales.find(
    ({ width, height }) => width * board.width <= room.width && height * board.height <= room.height,
  );
  const scale = fitting ?? scales.at(-1)!;
  const rows = around(rowOf(board, board.gap), board.height, fitting ? board.height : room.height - 1);
  const columns = around(columnOf(board, board.gap), board.width, Math.floor(room.width / scale.width));
  const solved = isSolved(board);
  const draw = painter.coloured ? colouredTile : outlinedTile;
  const lines = rows.flatMap((row) => {
    const tiles = columns.map((column) => draw(tileAt(view, solved, row * board.width + column), scale, painter));
    return Array.from({ length: scale.height }, (_, line) => tiles.map((tile) => tile[line]).join(''));
  });
  if (fitting) return lines;
  const cropped = text.play.cropped({
    firstRow: rows[0]! + 1,
    lastRow: rows.at(-1)! + 1,
    firstColumn: columns[0]! + 1,
    lastColumn: columns.at(-1)! + 1,
  });
  return [...lines, painter.paint(wrap(cropped, room.width)[0]!, { ink: 'mist' })];
}
