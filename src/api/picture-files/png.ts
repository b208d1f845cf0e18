import { textAt, viewOf } from './bytes.ts';
import type { Dimensions } from './limits.ts';

/** Where the body of each kind of chunk starts. */
function chunks(bytes: Uint8Array): Map<string, number> {
  const view = viewOf(bytes);
  const bodies = new Map<string, number>();
  for (let start = 8; !bodies.has('IEND'); start += 12 + view.getUint32(start))
    bodies.set(textAt(bytes, start + 4, 4), start + 8);
  return bodies;
}

export function measurePng(bytes: Uint8Array): Dimensions | undefined {
  const header = chunks(bytes).get('IHDR');
  return header ? { width: viewOf(bytes).getUint32(header), height: viewOf(bytes).getUint32(header + 4) } : undefined;
}

/** The gamma that the values were encoded with, unless a colour profile overrules it. */
export function pngGamma(bytes: Uint8Array): number | undefined {
  const bodies = chunks(bytes);
  const at = bodies.get('gAMA');
  return at && !bodies.has('iCCP') && !bodies.has('sRGB') ? viewOf(bytes).getUint32(at) / 100_000 : undefined;
}
