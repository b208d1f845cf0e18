import type { Direction, Size } from '../../puzzle/index.ts';

/** A place on the board, in cells from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function cellAt({ width, height }: Size, { x, y }: Point): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
}

/** Every cell that a straight path enters, in order. Each shares an edge with the last, so no tile is skipped. */
export function cellsAlong(size: Size, from: Point, to: Point): number[] {
  const [stepX, stepY] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const [lastX, lastY] = [Math.floor(to.x), Math.floor(to.y)];
  let [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  const cells: number[] = [];
  while (x !== lastX || y !== lastY) {
    // How far along the path the next vertical and horizontal edges lie.
    const acrossAt = x === lastX ? Number.POSITIVE_INFINITY : (x + Math.max(stepX, 0) - from.x) / (to.x - from.x);
    const downAt = y === lastY ? Number.POSITIVE_INFINITY : (y + Math.max(stepY, 0) - from.y) / (to.y - from.y);
    if (acrossAt <= downAt) x += stepX;
    else y += stepY;
    const cell = cellAt(size, { x, y });
    if (cell !== undefined) cells.push(cell);
  }
  return cells;
}

export function directionOf(x: number, y: number): Direction {
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'R' : 'L';
  return y > 0 ? 'D' : 'U';
}
