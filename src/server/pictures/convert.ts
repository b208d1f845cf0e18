import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import sharp, { type Sharp } from 'sharp';
import {
  checkDimensions,
  type Dimensions,
  fitted,
  heifColourProfile,
  inspectPicture,
  PictureError,
  type PictureFormat,
  pngGamma,
  relabelJpeg,
} from '../../api/picture-files/index.ts';
import { PICTURE_SIDE, THUMBNAIL_SIDE } from '../../api/pictures.ts';
import type { PictureImages } from './catalogue.ts';
import { checkSides, TooCostly } from './limits.ts';
import { svgAsPng } from './svg.ts';

const HEIC_WORKER = new URL('../../../dist/server/pictures/heic-worker.js', import.meta.url);
const SCREEN_GAMMA = 2.2;

// Each file is read once, so a cache would only hold memory.
sharp.cache(false);

/** In a thread of its own, because the decoder prints its errors and never gives its memory back. */
async function heicAsJpeg(bytes: Buffer): Promise<Buffer> {
  const worker = new Worker(HEIC_WORKER, { workerData: bytes, stdout: true, stderr: true });
  try {
    const [{ width, height, data }] = (await once(worker, 'message')) as [Dimensions & { data: Uint8ClampedArray }];
    const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
      .flatten({ background: 'white' })
      .jpeg({ quality: 98, chromaSubsampling: '4:4:4', optimiseCoding: false })
      .toBuffer();
    return Buffer.concat(relabelJpeg(jpeg, heifColourProfile(bytes)));
  } finally {
    await worker.terminate();
  }
}

const DECODERS: Partial<Record<PictureFormat, (bytes: Buffer) => Promise<Buffer>>> = {
  HEIC: heicAsJpeg,
  SVG: svgAsPng,
};

async function uprightAndSized(bytes: Buffer, format: PictureFormat): Promise<Sharp> {
  const decoded = (await DECODERS[format]?.(bytes)) ?? bytes;
  const input = sharp(decoded, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { autoOrient: upright } = await input.metadata();
  checkDimensions(upright);
  checkSides(upright);
  return input.resize({ ...fitted(upright, PICTURE_SIDE), fit: 'fill' });
}

/** Browsers honour a PNG's gamma, and sharp does not. */
function correctGamma(rgba: Uint8Array, gamma: number): void {
  const corrected = Uint8ClampedArray.from(
    { length: 256 },
    (_, value) => 255 * (value / 255) ** (1 / (gamma * SCREEN_GAMMA)),
  );
  for (let at = 0; at < rgba.length; at++) if (at % 4 !== 3) rgba[at] = corrected[rgba[at]!]!;
}

/** Makes upright sRGB images with no metadata and no transparency. Throws a PictureError or TooCostly. */
export async function convertPicture(bytes: Buffer, format: PictureFormat): Promise<PictureImages & Dimensions> {
  if (format === 'BMP') throw new PictureError({ code: 'unsupported', format });
  const stated = inspectPicture(bytes, format);
  if (stated) checkSides(stated);
  try {
    const sized = await uprightAndSized(bytes, format);
    const { data, info } = await sized.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const gamma = format === 'PNG' ? pngGamma(bytes) : undefined;
    if (gamma) correctGamma(data, gamma);
    const { width, height, channels } = info;
    const pixels = (): Sharp => sharp(data, { raw: { width, height, channels } }).flatten({ background: 'white' });
    const side = Math.min(THUMBNAIL_SIDE, width, height);
    const [image, thumbnail] = await Promise.all([
      pixels().webp({ quality: 82, effort: 3 }).toBuffer(),
      pixels().resize(side, side).webp({ quality: 72 }).toBuffer(),
    ]);
    return { image, thumbnail, width, height };
  } catch (error) {
    if (error instanceof PictureError || error instanceof TooCostly) throw error;
    throw new PictureError({ code: 'damaged', format });
  }
}
