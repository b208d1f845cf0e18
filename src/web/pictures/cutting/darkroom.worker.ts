// Scaling and encoding a large picture takes long enough to make a game stutter, so it happens here.

import { MAX_PHOTO_BYTES } from '../../../api/friends/limits.ts';
import { type Dimensions, fitted } from '../../../api/picture-files/index.ts';
import { THUMBNAIL_SIDE } from '../../../api/pictures.ts';
import type { Size } from '../../../puzzle/index.ts';
import { serve } from '../../platform/worker.ts';
import { type Crop, scaleOf, WHOLE } from './crop.ts';
import { convertInks } from './inks.ts';
import { findLookAlikes } from './look-alikes.ts';
import { paintCrop } from './paint.ts';

/** Bounds on the longer side of a board's picture. Between them it keeps every pixel that its source has. */
const [LEAST_SIDE, MOST_SIDE] = [640, 2048];
/** A phone's usual photo is kept whole, which leaves room to zoom in. */
const KEPT_PIXELS = 12_500_000;
/** The longer side of a photo that is sent: sharp on a phone, and quick on its network. */
const SENT_SIDE = 1280;

function painted(picture: ImageBitmap, crop: Crop, { width, height }: Dimensions): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  paintCrop(context, picture, crop);
  return context;
}

const asJpeg = ({ canvas }: OffscreenCanvasRenderingContext2D, quality: number): Promise<Blob> =>
  canvas.convertToBlob({ type: 'image/jpeg', quality });

const darkroom = {
  convertInks,

  /** Crops a picture to a board's shape, and finds the tiles that look alike. */
  async cut([source, crop, size]: [Blob, Crop, Size]): Promise<{ image: Blob; lookAlikes: Set<number> }> {
    const picture = await createImageBitmap(source);
    const cells = Math.max(size.width, size.height);
    const cell = Math.round(Math.min(Math.max(cells / scaleOf(crop, picture, size), LEAST_SIDE), MOST_SIDE) / cells);
    const [width, height] = [size.width * cell, size.height * cell];
    const board = painted(picture, crop, { width, height });
    const { data } = board.getImageData(0, 0, width, height);
    // Only at full quality do browsers keep colour at full resolution.
    return { image: await asJpeg(board, 1), lookAlikes: findLookAlikes(data, size, cell) };
  },

  /** Makes the copy of a photo that is kept: upright, of bounded size, and without its metadata. */
  async develop(source: Blob): Promise<ArrayBuffer> {
    const picture = await createImageBitmap(source);
    const { width, height } = picture;
    const side = Math.sqrt((KEPT_PIXELS * Math.min(width, height)) / Math.max(width, height));
    return (await asJpeg(painted(picture, WHOLE, fitted(picture, side)), 0.92)).arrayBuffer();
  },

  /** Paints the cropped part afresh, so that nothing else of the photo is in the file. */
  async print([source, crop, size]: [Blob, Crop, Size]): Promise<ArrayBuffer> {
    const cell = Math.floor(SENT_SIDE / Math.max(size.width, size.height));
    const board = painted(await createImageBitmap(source), crop, {
      width: size.width * cell,
      height: size.height * cell,
    });
    const fine = await asJpeg(board, 0.85);
    return (fine.size < MAX_PHOTO_BYTES / 2 ? fine : await asJpeg(board, 0.6)).arrayBuffer();
  },

  async thumbnail([image, crop]: [ArrayBuffer, Crop]): Promise<ArrayBuffer> {
    const picture = await createImageBitmap(new Blob([image]));
    return (
      await asJpeg(painted(picture, crop, { width: THUMBNAIL_SIDE, height: THUMBNAIL_SIDE }), 0.85)
    ).arrayBuffer();
  },
};

export type Darkroom = typeof darkroom;

serve(darkroom);
