/** A value for each place along the x axis. `undefined` leaves a break. */
export type Values = readonly (number | undefined)[];

export interface Scale {
  readonly x: (index: number) => number;
  readonly y: (value: number) => number;
}

/** The least of 1, 2, 5, 10, 20, … times a power of ten that is at least `rough`. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return [1, 2, 5, 10].find((factor) => factor * power >= rough)! * power;
}

/** Round values that span every series, in about `steps` steps. Whole data gets whole ticks. */
export function valueTicks(all: readonly Values[], steps: number, fromZero: boolean): number[] {
  let [low, high, whole] = [fromZero ? 0 : Infinity, fromZero ? 0 : -Infinity, true];
  for (const values of all) {
    for (const value of values) {
      if (!isDrawn(value)) continue;
      low = Math.min(low, value);
      high = Math.max(high, value);
      whole &&= Number.isInteger(value);
    }
  }
  if (low > high) return [0, 1];
  const span = high - low || Math.abs(high) || 1;
  const step = Math.max(roundStep(span / steps), whole ? 1 : 0);
  const first = Math.floor(low / step);
  const count = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length: count }, (_, tick) => Number(((first + tick) * step).toPrecision(12)));
}

/** At most `steps` + 1 indices, whose numbers are round when the first is numbered `first`. */
export function indexTicks(length: number, steps: number, first: number): number[] {
  const step = roundStep(Math.max(1, (length - 1) / steps));
  const ticks: number[] = [];
  for (let index = Math.ceil(first / step) * step - first; index < length; index += step) ticks.push(index);
  return ticks;
}

export const isDrawn = (value: number | undefined): value is number => Number.isFinite(value);
