import sharp from 'sharp';
import { findLookAlikes } from '../../src/web/pictures/cutting/look-alikes.ts';

const SIDE = 48;

export async function lookAlikes(image, width, height) {
  const pixels = await sharp(image)
    .resize(width * SIDE, height * SIDE)
    .ensureAlpha()
    .raw()
    .toBuffer();
  return [...findLookAlikes(pixels, { width, height }, SIDE)];
}
