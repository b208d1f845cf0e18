import type { ComponentChildren, JSX, Ref } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, boardRows, type Direction, formatBoard, formatSize } from '../../puzzle/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { settings } from '../profile/settings.ts';
import { tileColour } from './colours.ts';
import { pieceOf, placeAt, Tile } from './tile.tsx';
import './board.css';

export interface Skin {
  /** A picture already cropped to the board's shape. */
  readonly url: string;
  /** The tiles that carry a number over their piece. */
  readonly numbered: 'all' | ReadonlySet<number>;
}

export interface Marks {
  readonly lit?: readonly number[];
  readonly dimmed?: readonly number[];
  /** Cells to outline, such as a tile's home. */
  readonly targets?: readonly number[];
  readonly arrow?: { readonly tile: number; readonly direction: Direction };
  /** Drawn over the tiles, where one em is one cell. */
  readonly overlay?: ComponentChildren;
}

export interface BoardLook {
  readonly skin?: Skin;
  readonly marks?: Marks;
  /** Blank tiles, for blindfold play. */
  readonly concealed?: boolean;
  /** Plays the winning wave, and completes a picture. */
  readonly won?: boolean;
  /** Shown in the tray in place of the tiles, as in a pause. */
  readonly cover?: ComponentChildren;
}

interface BoardViewProps extends BoardLook {
  readonly board: Board;
  /** An illustration: silent for screen readers, and without the `data-board` hook. */
  readonly decorative?: boolean;
  /** Given by a board that takes input: receives the element that the cells divide evenly. */
  readonly fieldRef?: Ref<HTMLDivElement>;
}

function describe({ board, fieldRef, decorative, concealed }: BoardViewProps): object {
  if (decorative) return { 'aria-hidden': true };
  const name = messages.board.name(board);
  const hook = { 'data-board': formatBoard(board) };
  // Only in an application do screen readers pass the arrow keys on.
  if (fieldRef)
    return { ...hook, role: 'application', tabIndex: 0, 'aria-label': `${name} ${messages.board.instructions}` };
  return { ...hook, role: 'img', 'aria-label': concealed ? name : `${name} ${messages.board.whole(boardRows(board))}` };
}

/** Draws a position. Tiles are placed at once, and CSS slides them there. It knows no rules. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const { board, marks = {}, concealed = false, won, cover, fieldRef } = props;
  const { width, height, tiles } = board;
  const skin = concealed ? undefined : props.skin;
  const { scheme } = settings.value;

  // A move changes a few tiles of up to 399. Preact skips the rest, because it gets the same elements again.
  const look = [width, height, scheme, skin?.numbered, props.marks, concealed];
  const known = useMemo(() => ({ cells: [] as number[], elements: [] as JSX.Element[] }), look);
  tiles.forEach((tile, cell) => {
    if (tile === 0 || known.cells[tile] === cell) return;
    known.cells[tile] = cell;
    // Tiles keep their order in the page, because moving an element would cut its slide short.
    known.elements[tile - 1] = (
      <Tile
        key={tile}
        width={width}
        height={height}
        tile={tile}
        cell={cell}
        colour={tileColour(scheme, board, tile, cell)}
        numbered={!skin || skin.numbered === 'all' || skin.numbered.has(tile)}
        mark={marks.lit?.includes(tile) ? 'lit' : marks.dimmed?.includes(tile) ? 'dimmed' : undefined}
        arrow={marks.arrow?.tile === tile ? marks.arrow.direction : undefined}
        pressable={Boolean(fieldRef)}
        concealed={concealed}
      />
    );
  });

  return (
    <div
      class={`board${skin ? ' pictured' : ''}${won ? ' won' : ''}${tiles.length > 100 ? ' dense' : ''}`}
      style={`--columns:${width};--rows:${height}${skin ? `;--picture:url("${skin.url}")` : ''}`}
      {...describe(props)}
    >
      <div class="tray">
        <div class="field-of-play" ref={fieldRef}>
          {!cover && (
            <div class="tiles" key={formatSize(board)}>
              {[...known.elements]}
              {skin && won && (
                <div class="tile last-piece" style={placeAt(board, board.gap)}>
                  <span class="face" style={pieceOf(board, board.gap)} />
                </div>
              )}
              {marks.targets?.map((cell) => (
                <div key={`target ${cell}`} class="target" style={placeAt(board, cell)} />
              ))}
              {marks.overlay}
            </div>
          )}
        </div>
        {cover && <div class="cover">{cover}</div>}
      </div>
    </div>
  );
}
