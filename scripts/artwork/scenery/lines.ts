/** Natural lines for the prints, the same in every build. */
import { seededRandom } from '../../../src/puzzle/index.ts';
import { mix, type Point, STAGE } from '../shapes.ts';

const TURN = 2 * Math.PI;

/** A wavering from about -1 to 1 that repeats after `1`. Each further wave is finer and fainter. */
export function wavering(seed: string, waves: number): (at: number) => number {
  const random = seededRandom(seed);
  const parts = Array.from({ length: waves }, (_, index) => ({
    rate: Math.round(1.7 ** index + index),
    phase: random() * TURN,
  }));
  return (at) => parts.reduce((sum, { rate, phase }) => sum + Math.sin(TURN * rate * at + phase) / (rate + 0.6), 0);
}

export const through = (count: number, pointAt: (share: number) => Point): string =>
  `M${Array.from({ length: count + 1 }, (_, index) => pointAt(index / count).map((value) => value.toFixed(1))).join(' ')}`;

export const around = (x: number, y: number, radius: number, turns: number): Point => [
  x + radius * Math.cos(TURN * turns),
  y + radius * Math.sin(TURN * turns),
];

/** The outline of all that lies below a skyline. */
export function ridge(seed: string, y: number, height: number, waves: number, bottom = STAGE): string {
  const rise = wavering(seed, waves);
  return `${through(250, (share) => [share * STAGE, y - height * rise(share * 0.8)])}V${bottom}H0Z`;
}

/** The colour at a share of the way along a row of colours. */
export function along(colours: readonly string[], share: number): string {
  const at = Math.min(Math.max(share, 0), 0.999) * (colours.length - 1);
  return mix(colours[Math.floor(at)]!, colours[Math.floor(at) + 1]!, at % 1);
}
