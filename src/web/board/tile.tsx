import type { JSX } from 'preact';
import { columnOf, type Direction, rowOf, type Size } from '../../puzzle/index.ts';
import { messages } from '../i18n/messages/index.ts';

interface TileProps extends Size {
  readonly tile: number;
  readonly cell: number;
  readonly colour: string;
  readonly numbered: boolean;
  readonly mark: 'lit' | 'dimmed' | undefined;
  readonly arrow: Direction | undefined;
  readonly pressable: boolean;
  readonly concealed: boolean;
}

export const placeAt = (size: Size, cell: number): string =>
  `transform:translate(${columnOf(size, cell) * 100}%,${rowOf(size, cell) * 100}%)`;

/** Where a piece sits in the whole picture, and when its turn comes in the winning wave. */
export const pieceOf = (size: Size, home: number): string =>
  `--column:${columnOf(size, home)};--row:${rowOf(size, home)}`;

export function Tile(props: TileProps): JSX.Element {
  const { tile, cell, colour, numbered, mark, arrow, pressable, concealed } = props;
  const Element = pressable ? 'button' : 'div';
  return (
    <Element
      class={`tile${cell === tile - 1 && !concealed ? ' home' : ''}${mark ? ` ${mark}` : ''}`}
      style={placeAt(props, cell)}
      data-tile={tile}
      // Buttons let a screen reader on a phone explore the board by touch.
      {...(pressable && {
        type: 'button',
        tabIndex: -1,
        'aria-label': messages.board.tileAt(
          concealed ? undefined : tile,
          rowOf(props, cell) + 1,
          columnOf(props, cell) + 1,
        ),
      })}
    >
      <span class="face" style={concealed ? undefined : `--tile:${colour};${pieceOf(props, tile - 1)}`}>
        {numbered && !concealed && <span class="numeral">{tile}</span>}
      </span>
      {arrow && <span class={`arrow ${arrow}`} />}
    </Element>
  );
}
