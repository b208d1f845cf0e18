import type { JSX } from 'preact';
import type { Figure } from '../../../../api/pictures.ts';
import type { Size } from '../../../../puzzle/index.ts';
import { Icon } from '../../../ui/icon.tsx';

const MIDDLE: Figure = { x: 0.5, y: 0.5, radius: 0.35 };
const SPARKS = 7;

/** A finished picture's main figure dances among sparks, and is then still. It lies over the board. */
export function Alive({ size, figure = MIDDLE }: { size: Size; figure?: Figure | undefined }): JSX.Element {
  const { width, height } = size;
  // The board shows the middle of a square picture, and one em is one cell.
  const side = Math.max(width, height);
  const [x, y] = [figure.x * side - (side - width) / 2, figure.y * side - (side - height) / 2];
  return (
    <div class="alive" style={`--x:${x}em;--y:${y}em;--radius:${figure.radius * side}em;--side:${side}em`}>
      <div class="dancer" />
      {Array.from({ length: SPARKS }, (_, index) => (
        <span key={index} class="spark" style={`--turn:${index / SPARKS}`}>
          <Icon icon="star" />
        </span>
      ))}
    </div>
  );
}
