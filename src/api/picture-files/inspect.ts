import { requireLength, textAt, viewOf } from './bytes.ts';
import { measureHeif } from './heif.ts';
import { measureJpeg } from './jpeg.ts';
import { checkDimensions, type Dimensions, PictureError, type PictureFormat } from './limits.ts';
import { isPngGarbled, measurePng } from './png.ts';

/** Only the first frame is used, so only that must be whole. */
function measureGif(bytes: Uint8Array): Dimensions {
  const view = viewOf(bytes);
  const paletteLength = (flags: number): number => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + paletteLength(view.getUint8(10));
  for (let isFrame = false; !isFrame; at++) {
    isFrame = view.getUint8(at) === 0x2c;
    at += isFrame ? 11 + paletteLength(view.getUint8(at + 9)) : 2;
    while (view.getUint8(at) !== 0) at += 1 + view.getUint8(at);
  }
  return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
}

function measureWebp(bytes: Uint8Array): Dimensions {
  const view = viewOf(bytes);
  const bits = (at: number, skip: number, count: number): number => (view.getUint32(at, true) >>> skip) % 2 ** count;
  requireLength(bytes, 8 + view.getUint32(4, true));
  const kind = textAt(bytes, 12, 4);
  if (kind === 'VP8X') return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (kind === 'VP8L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
}

/** A drawing has no size in pixels, so it is only checked for its closing tag. */
function measureSvg(bytes: Uint8Array): undefined {
  const tail = textAt(bytes.subarray(-4096), 0, 4096);
  if (!/<\/(?:\w+:)?svg\s*>|<svg[^<]*\/>\s*$/.test(tail)) throw new RangeError('The file ends early');
}

const MEASURE: Partial<Record<PictureFormat, (bytes: Uint8Array) => Dimensions | undefined>> = {
  JPEG: measureJpeg,
  PNG: measurePng,
  GIF: measureGif,
  WebP: measureWebp,
  AVIF: measureHeif,
  HEIC: measureHeif,
  SVG: measureSvg,
};

/**
 * Refuses a file that is cut off or outside the limits, without decoding it: a decoder would fill the missing part
 * with grey, or take gigabytes for a file of a few kilobytes. Gives the size, if the header states one. Throws a
 * PictureError.
 */
export function inspectPicture(bytes: Uint8Array, format: PictureFormat): Dimensions | undefined {
  try {
    const dimensions = MEASURE[format]?.(bytes);
    if (dimensions) checkDimensions(dimensions);
    // Firefox and WebKit open such a file as a blank picture.
    if (format === 'PNG' && isPngGarbled(bytes)) throw new PictureError({ code: 'damaged', format });
    return dimensions;
  } catch (error) {
    throw error instanceof RangeError ? new PictureError({ code: 'truncated', format }) : error;
  }
}
