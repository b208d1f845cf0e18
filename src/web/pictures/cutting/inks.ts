// Chromium multiplies each colour channel of a CMYK JPEG by the black one, and its result has a colour cast.
// With some channels made flat, that product gives away the others, so that the profile can be applied to all four.
import { fitted, inkProfile, withFlatInks } from '../../../api/picture-files/index.ts';
import { inkConverter } from './ink-profile.ts';

const SIDE = 2048;
/** What a channel with no ink comes out as when it is multiplied by a flat one. */
const NO_INK = 127;

async function decodeFlattened(
  jpeg: Uint8Array<ArrayBuffer>,
  channels: readonly number[],
  side: number,
): Promise<ImageData> {
  const bitmap = await createImageBitmap(new Blob(withFlatInks(jpeg, channels)));
  const { width, height } = fitted(bitmap, side);
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

/** Half of every ink is a quarter of white only in a browser that just multiplies. */
async function browserMultiplies(jpeg: Uint8Array<ArrayBuffer>): Promise<boolean> {
  const probe = await decodeFlattened(jpeg, [0, 1, 2, 3], 1).catch(() => undefined);
  return probe?.data.subarray(0, 3).every((value) => Math.abs(value - 64) <= 1) ?? false;
}

/** A CMYK JPEG in sRGB, or the file as it is where the browser is the better judge of it. */
export async function convertInks(file: Blob): Promise<Blob> {
  const jpeg = new Uint8Array(await file.arrayBuffer());
  const profile = inkProfile(jpeg);
  const convert = profile && inkConverter(profile);
  if (!convert || !(await browserMultiplies(jpeg))) return file;

  const colours = await decodeFlattened(jpeg, [3], SIDE);
  const { data: black } = await decodeFlattened(jpeg, [0, 1, 2], SIDE);
  const { data, width, height } = colours;
  const inks = new Float32Array(4);
  for (let at = 0; at < data.length; at += 4) {
    for (let ink = 0; ink < 4; ink++) inks[ink] = Math.max(0, 1 - (ink < 3 ? data[at + ink]! : black[at]!) / NO_INK);
    convert(inks, data, at);
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(colours, 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.97 });
}
