import type { Size } from '../../../puzzle/index.ts';

/** A tile is judged as a 6×6 mosaic, which is about what a glance takes in: two patches of grass come out the same. */
const PATCHES = 6;

/** In CIELAB units, where 2 can just be seen. Tiles differ if they do so overall, or clearly in any one patch. */
const OVERALL_DIFFERENCE = 10;
const PATCH_DIFFERENCE = 22;

type Colour = readonly [number, number, number];

function toLab(rgb: Colour): Colour {
  const [r, g, b] = rgb.map((value) => (value <= 10.31 ? value / 3294.6 : (value / 269.025 + 0.0521) ** 2.4)) as [
    number,
    number,
    number,
  ];
  const bend = (share: number): number => (share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116);
  const x = bend(0.4339 * r + 0.3762 * g + 0.1899 * b);
  const y = bend(0.2126 * r + 0.7152 * g + 0.0722 * b);
  const z = bend(0.0178 * r + 0.1095 * g + 0.8727 * b);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** Every pixel counts: a browser's own downscaling may skip most of them, and each engine skips others. */
function mosaic(rgba: ArrayLike<number>, columns: number, side: number, cell: number): Colour[] {
  const edge = (tiles: number, patches: number): number => tiles * side + Math.round((patches * side) / PATCHES);
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  return Array.from({ length: PATCHES ** 2 }, (_, patch) => {
    const [across, down] = [patch % PATCHES, Math.floor(patch / PATCHES)];
    const [left, right] = [edge(column, across), edge(column, across + 1)];
    const [top, bottom] = [edge(row, down), edge(row, down + 1)];
    const mean = (channel: number): number => {
      let sum = 0;
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) sum += rgba[4 * (y * columns * side + x) + channel]!;
      }
      return sum / ((right - left) * (bottom - top));
    };
    return toLab([mean(0), mean(1), mean(2)]);
  });
}

function lookAlike(one: readonly Colour[], other: readonly Colour[]): boolean {
  let total = 0;
  for (let patch = 0; patch < one.length; patch++) {
    const [a, b] = [one[patch]!, other[patch]!];
    const squared = (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
    if (squared > PATCH_DIFFERENCE ** 2) return false;
    total += squared;
  }
  return total / one.length < OVERALL_DIFFERENCE ** 2;
}

/** The tiles that could be taken for another. The last piece is not on the board, so it confuses nobody. */
export function findLookAlikes(rgba: ArrayLike<number>, { width, height }: Size, tileSide: number): Set<number> {
  const tiles = Array.from({ length: width * height - 1 }, (_, cell) => mosaic(rgba, width, tileSide, cell));
  const hasTwin = (tile: Colour[]): boolean => tiles.some((other) => other !== tile && lookAlike(tile, other));
  return new Set(tiles.flatMap((tile, cell) => (hasTwin(tile) ? [cell + 1] : [])));
}
