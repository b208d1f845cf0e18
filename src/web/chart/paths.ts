// SVG path data whose size depends on the chart's pixels, however long the series is.
import { isDrawn, type Scale, type Values } from './scale.ts';

const point = (values: Values, index: number, { x, y }: Scale): string =>
  `${x(index).toFixed(1)} ${y(values[index]!).toFixed(1)}`;

/** The unbroken runs of a series, as indices. A column of pixels keeps its first, lowest, highest and last. */
export function runsOf(values: Values, { x }: Scale): number[][] {
  const runs: number[][] = [];
  let broken = true;
  for (let index = 0; index < values.length; ) {
    const column = Math.floor(x(index));
    let [first, low, high, last] = [-1, -1, -1, -1];
    const startsBroken = !isDrawn(values[index]);
    for (; index < values.length && Math.floor(x(index)) === column; index++) {
      const value = values[index];
      if (!isDrawn(value)) continue;
      if (first < 0) first = low = high = index;
      if (value < values[low]!) low = index;
      if (value > values[high]!) high = index;
      last = index;
    }
    if (first >= 0) {
      if (broken || startsBroken) runs.push([]);
      runs.at(-1)!.push(...new Set([first, Math.min(low, high), Math.max(low, high), last]));
    }
    broken = last !== index - 1;
  }
  return runs;
}

const along = (values: Values, run: readonly number[], scale: Scale): string =>
  run.map((index) => point(values, index, scale)).join('L');

/** With round caps, the closing `h0` makes a lone point show. */
export const linePath = (values: Values, scale: Scale): string =>
  runsOf(values, scale)
    .map((run) => `M${along(values, run, scale)}h0`)
    .join('');

export const areaPath = (values: Values, scale: Scale, floor: number): string =>
  runsOf(values, scale)
    .map((run) => `M${along(values, run, scale)}V${floor}H${scale.x(run[0]!).toFixed(1)}z`)
    .join('');

const DOT_SPACING = 3;

const CROSS = 'm-3 -3l6 6m0 -6l-6 6';

/** A cross at height `y` for each infinite value, leaving out those that another would hide. */
export function crossesPath(values: Values, { x }: Scale, y: number): string {
  const columns = new Map<number, number>();
  values.forEach((value, index) => {
    if (value === Infinity) columns.set(Math.round(x(index) / DOT_SPACING), x(index));
  });
  return [...columns.values()].map((at) => `M${at.toFixed(1)} ${y}${CROSS}`).join('');
}

/** Dots as strokes of no length, leaving out those that another would hide. */
export function dotsPath(values: Values, indices: Iterable<number>, scale: Scale): string {
  const taken = new Set<number>();
  let path = '';
  for (const index of indices) {
    const value = values[index];
    if (!isDrawn(value)) continue;
    const spot = Math.round(scale.x(index) / DOT_SPACING) * 10_000 + Math.round(scale.y(value) / DOT_SPACING);
    if (!taken.has(spot)) path += `M${point(values, index, scale)}h0`;
    taken.add(spot);
  }
  return path;
}
