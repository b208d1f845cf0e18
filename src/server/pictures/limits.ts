import type { Dimensions } from '../../api/picture-files/index.ts';

/** A decoder holds hundreds of whole rows at once, so its memory grows with the width. */
const MAX_SIDE = 32_768;

/** What an SVG may cost to draw. Its bytes do not tell: a few can ask for gigabytes or for hours. */
export const DRAWING_LIMITS = { megabytes: 350, seconds: 20 } as const;

/** A sound file that would cost too much to convert. The message is the end of a sentence. */
export class TooCostly extends Error {}

export function checkSides({ width, height }: Dimensions): void {
  if (Math.max(width, height) <= MAX_SIDE) return;
  throw new TooCostly(`it is too large: ${width}x${height} pixels, and the limit is ${MAX_SIDE} on each side`);
}
