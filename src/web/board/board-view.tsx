import { type ReadonlySignal, signal, useComputed } from '@preact/signals';
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Board, type Direction, formatBoard, formatSize, sameSize } from '../../puzzle/index.ts';
import text from '../../words/compiled/board.ts';
import { preferences } from '../platform/preferences.ts';
import type { Scene } from './scene.ts';
import { spokenBoard } from './spoken.ts';
import { isDense, pieceOf, placeAt, Tile } from './tile.tsx';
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
  /** Shows every number over a picture, for words that name the tiles. */
  readonly numbered?: boolean;
  /** Cells to outline, such as a tile's home. */
  readonly targets?: readonly number[];
  readonly arrow?: { readonly tile: number; readonly direction: Direction };
  /** Drawn over the tiles, where one em is one cell. */
  readonly overlay?: ComponentChildren;
}

export interface BoardLook {
  readonly skin?: Skin;
  readonly scene?: Scene | undefined;
  readonly marks?: Marks;
  /** Where the tiles belong, if not in the usual order. */
  readonly goal?: Board | undefined;
  /** Blank tiles, for blindfold play. */
  readonly concealed?: boolean;
  /** Plays the winning wave, and completes a picture. */
  readonly won?: boolean;
  /** Shown in the tray in place of the tiles, as in a pause. */
  readonly cover?: ComponentChildren;
}

interface BoardViewProps extends BoardLook {
  /** Given as a signal, a move draws only the tiles that moved. The signal must stay the same. */
  readonly board: Board | ReadonlySignal<Board>;
  /** An illustration: silent for screen readers, and without the `data-board` hook. */
  readonly decorative?: boolean;
  /** Given by a board that takes input: receives the element that the cells divide evenly. */
  readonly fieldRef?: Ref<HTMLDivElement>;
}

function describe({ fieldRef, decorative, concealed, scene }: BoardViewProps, board: Board): Record<string, string> {
  if (decorative) return { 'aria-hidden': 'true' };
  const hook = { 'data-board': formatBoard(board), ...scene?.hooks(board) };
  // Only in an application do screen readers pass the arrow keys on.
  if (fieldRef) return { ...hook, role: 'application', tabindex: '0', 'aria-label': text.playable(board) };
  return {
    ...hook,
    role: 'img',
    'aria-label': text.shown({ ...board, rows: concealed ? '' : spokenBoard(board, scene) }),
  };
}

/** Draws a position. Tiles are placed at once, and CSS slides them there. It knows no rules. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const { board: source, marks = {}, concealed = false, won, cover, fieldRef, scene } = props;
  const board = 'peek' in source ? source.peek() : source;
  const watchedSize = useComputed(() => 'peek' in source && formatSize(source.value)).value;
  const skin = concealed ? undefined : props.skin;
  const { scheme } = preferences();
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const cells = useMemo(() => board.tiles.map((_, tile) => signal(board.tiles.indexOf(tile))), [source, watchedSize]);
  useLayoutEffect(() => {
    if (!('peek' in source)) return undefined;
    return source.subscribe((next) => {
      // Programs read the position here, so it does not wait for the frame.
      for (const [name, value] of Object.entries(describe(latest.current, next))) {
        if (element.current!.getAttribute(name) !== value) element.current!.setAttribute(name, value);
      }
      if (!sameSize(next, board)) return;
      next.tiles.forEach((tile, cell) => {
        cells[tile]!.value = cell;
      });
    });
  }, [cells]);

  return (
    <div
      ref={element}
      class={`board${skin ? ' pictured' : ''}${won ? ' won' : ''}${isDense(board) ? ' dense' : ''}${scene ? ` ${scene.look}` : ''}`}
      style={`--columns:${board.width};--rows:${board.height}${skin ? `;--picture:url("${skin.url}")` : ''}`}
      {...describe(props, board)}
    >
      <div class="tray">
        <div class="field-of-play" ref={fieldRef}>
          {!cover && (
            <div class="tiles" key={formatSize(board)}>
              {/* Tiles keep their order in the page, because moving an element would cut its slide short. */}
              {cells.map(
                (cell, tile) =>
                  tile > 0 && (
                    <Tile
                      key={tile}
                      width={board.width}
                      height={board.height}
                      tile={tile}
                      home={props.goal?.tiles.indexOf(tile) ?? tile - 1}
                      cell={cell}
                      scheme={scheme}
                      scene={scene}
                      numbered={!skin || marks.numbered || skin.numbered === 'all' || skin.numbered.has(tile)}
                      mark={marks.lit?.includes(tile) ? 'lit' : marks.dimmed?.includes(tile) ? 'dimmed' : undefined}
                      arrow={marks.arrow?.tile === tile ? marks.arrow.direction : undefined}
                      pressable={Boolean(fieldRef)}
                      concealed={concealed}
                    />
                  ),
              )}
              {skin && won && (
                <div class="tile last-piece" style={placeAt(board, board.gap)}>
                  <span class="face" style={pieceOf(board, board.gap)} />
                </div>
              )}
              {scene?.overlay}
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
