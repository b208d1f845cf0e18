/** HEIC and AVIF share a container: a tree of boxes, each a length, a four-letter type and a body. */
import { requireLength, textAt, viewOf } from './bytes.ts';
import type { Dimensions } from './limits.ts';

function* boxes(bytes: Uint8Array, wanted: string): Generator<Uint8Array> {
  const view = viewOf(bytes);
  for (let start = 0; start + 8 <= bytes.length; ) {
    const stated = view.getUint32(start);
    const header = stated === 1 ? 16 : 8;
    const length = stated === 1 ? Number(view.getBigUint64(start + 8)) : stated || bytes.length - start;
    if (length < header) return;
    requireLength(bytes, start + length);
    if (textAt(bytes, start + 4, 4) === wanted) yield bytes.subarray(start + header, start + length);
    start += length;
  }
}

/** Stops at the first match, because some phones append data that is no box at all. */
function box(bytes: Uint8Array, wanted: string): Uint8Array {
  const [found] = boxes(bytes, wanted);
  if (!found) throw new RangeError('The file ends early');
  return found;
}

function properties(bytes: Uint8Array, wanted: string): Uint8Array[] {
  return [...boxes(box(box(box(bytes, 'meta').subarray(4), 'iprp'), 'ipco'), wanted)];
}

/** The largest image in the file: the others are its tiles, thumbnails and depth maps. */
export function measureHeif(bytes: Uint8Array): Dimensions | undefined {
  box(bytes, 'mdat');
  const sizes = properties(bytes, 'ispe').map((body) => ({
    width: viewOf(body).getUint32(4),
    height: viewOf(body).getUint32(8),
  }));
  return sizes.sort((a, b) => b.width * b.height - a.width * a.height)[0];
}

/** The ICC profile, which the HEIC decoders ignore. iPhones shoot in Display P3, and look dull without it. */
export function heifColourProfile(bytes: Uint8Array): Uint8Array | undefined {
  const isRgbProfile = (body: Uint8Array): boolean =>
    ['prof', 'rICC'].includes(textAt(body, 0, 4)) && textAt(body, 20, 4) === 'RGB ';
  return properties(bytes, 'colr').find(isRgbProfile)?.subarray(4);
}
