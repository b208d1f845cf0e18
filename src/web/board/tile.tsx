import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { columnOf, type Direction, rowOf, type Size } from '../../puzzle/index.ts';
import text from '../../words/compiled/board.ts';
import { inBurst } from '../platform/drawing.ts';
import type { Scheme } from '../platform/preferences.ts';
import { tileColour } from './colours.ts';
import type { Scene } from './scene.ts';

interface TileProps extends Size {
  readonly tile: number;
  readonly home: number;
  readonly cell: ReadonlySignal<number>;
  readonly scheme: Scheme;
  readonly scene: Scene | undefined;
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

/** Too many tiles for a layer each. */
export const isDense = ({ width, height }: Size): boolean => width * height > 100;

/**
 * On a dense board a sliding tile lies over all the others. Otherwise the browser parts them into those under it and
 * those over it, and paints both anew for every move. Marks stay on top, from zero up.
 */
let topmost = -1e9;

export function Tile(props: TileProps): JSX.Element {
  const { tile, home, scheme, scene, numbered, mark, arrow, pressable, concealed } = props;
  const cell = props.cell.value;
  const place = {
    tile: scene?.name(tile, cell) ?? tile,
    row: rowOf(props, cell) + 1,
    column: columnOf(props, cell) + 1,
  };
  const depth = useRef(topmost);
  const jumps = inBurst();
  if (!jumps) depth.current = topmost++;
  const stacking = isDense(props) && mark !== 'lit' && !arrow ? `;z-index:${depth.current}` : '';
  const Element = pressable ? 'button' : 'div';
  return (
    <Element
      class={`tile${cell === home && !concealed ? ' home' : ''}${mark ? ` ${mark}` : ''}`}
      style={`${placeAt(props, cell)}${stacking}${jumps ? ';transition:none' : ''}`}
      data-tile={tile}
      // Buttons let a screen reader on a phone explore the board by touch.
      {...(pressable && {
        type: 'button',
        tabIndex: -1,
        'aria-label': concealed ? text.hiddenTileAt(place) : text.tileAt(place),
      })}
    >
      {scene?.draw(tile, cell) ?? (
        <span
          class="face"
          style={concealed ? undefined : `--tile:${tileColour(scheme, props, home + 1, cell)};${pieceOf(props, home)}`}
        >
          {numbered && !concealed && <span class="numeral">{tile}</span>}
        </span>
      )}
      {arrow && <span class={`arrow ${arrow}`} />}
    </Element>
  );
}
