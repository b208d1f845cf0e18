export const MAX_PICTURE_BYTES = 100_000_000;
export const MAX_PICTURE_PIXELS = 120_000_000;
export const MIN_PICTURE_SIDE = 32;

export interface Dimensions {
  readonly width: number;
  readonly height: number;
}

export type PictureFormat = 'JPEG' | 'PNG' | 'GIF' | 'WebP' | 'AVIF' | 'HEIC' | 'SVG' | 'TIFF' | 'BMP';

export type PictureFault =
  | { readonly code: 'empty' | 'not-a-picture' }
  | { readonly code: 'truncated' | 'damaged' | 'unsupported'; readonly format: PictureFormat }
  | { readonly code: 'too-many-bytes'; readonly bytes: number }
  | ({ readonly code: 'too-small' | 'too-many-pixels' } & Dimensions);

/** A file that cannot be used. Each face words the fault itself. */
export class PictureError extends Error {
  readonly fault: PictureFault;

  constructor(fault: PictureFault) {
    super(fault.code);
    this.fault = fault;
  }
}

export function checkDimensions({ width, height }: Dimensions): void {
  if (Math.min(width, height) < MIN_PICTURE_SIDE) throw new PictureError({ code: 'too-small', width, height });
  if (width * height > MAX_PICTURE_PIXELS) throw new PictureError({ code: 'too-many-pixels', width, height });
}

/** Keeps a panorama within what every browser can draw. */
const LONGEST_SIDE = 8192;

/** The size, in the same shape, whose shorter side is at most `side`. Only a drawing gains from being enlarged. */
export function fitted({ width, height }: Dimensions, side: number, { enlarge = false } = {}): Dimensions {
  const scale = Math.min(
    side / Math.min(width, height),
    LONGEST_SIDE / Math.max(width, height),
    enlarge ? Infinity : 1,
  );
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
