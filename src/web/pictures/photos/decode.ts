import {
  checkDimensions,
  fitted,
  heifColourProfile,
  identifyPicture,
  inkProfile,
  inspectPicture,
  PICTURE_HEAD_BYTES,
  PictureError,
  type PictureFormat,
  relabelJpeg,
} from '../../../api/picture-files/index.ts';
import { inDarkroom } from '../cutting/darkroom.ts';

export interface Decoded {
  /** The picture in a format that this browser decodes by itself. */
  readonly source: Blob;
  readonly bitmap: ImageBitmap;
}

/** The HEIC decoder could not be downloaded, which is no fault of the file. */
export class DecoderUnavailable extends Error {}

const DRAWING_SIDE = 2048;

const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await blob.arrayBuffer());
const decoded = async (source: Blob): Promise<Decoded> => ({ source, bitmap: await createImageBitmap(source) });

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** As an image, an SVG runs no script and loads nothing. As a data URL it has no access to this site either. */
async function drawSvg(file: Blob): Promise<Blob> {
  const image = new Image();
  image.src = await dataUrl(new Blob([file], { type: 'image/svg+xml' }));
  await image.decode();
  // Firefox gives no size for a drawing that states none.
  const size = fitted({ width: image.naturalWidth || 1, height: image.naturalHeight || 1 }, DRAWING_SIDE, {
    enlarge: true,
  });
  const canvas = new OffscreenCanvas(size.width, size.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0, size.width, size.height);
  return canvas.convertToBlob();
}

async function heicAsJpeg(file: Blob, bytes: Uint8Array): Promise<Blob> {
  const { heicTo } = await import('heic-to/csp').catch(() => Promise.reject(new DecoderUnavailable()));
  const jpeg = await heicTo({ blob: file, type: 'image/jpeg', quality: 0.97 });
  return new Blob(relabelJpeg(await bytesOf(jpeg), heifColourProfile(bytes)), { type: 'image/jpeg' });
}

async function decodeAs(format: PictureFormat, file: Blob, bytes: Uint8Array): Promise<Decoded> {
  if (format === 'SVG') return decoded(await drawSvg(file));
  if (format === 'JPEG' && inkProfile(bytes))
    return decoded(await inDarkroom((darkroom) => darkroom('convertInks', file)));
  try {
    return await decoded(file);
  } catch (error) {
    // Safari reads these two by itself.
    if (format === 'HEIC') return decoded(await heicAsJpeg(file, bytes));
    throw format === 'TIFF' ? new PictureError({ code: 'unsupported', format }) : error;
  }
}

/** Opens a file upright and in its right colours, or throws a PictureError that says why not. */
export async function decodePicture(file: Blob): Promise<Decoded> {
  // One read is quicker than two, but a video must not be read whole just to be refused.
  const head = await bytesOf(file.size < 1000 * PICTURE_HEAD_BYTES ? file : file.slice(0, PICTURE_HEAD_BYTES));
  const format = identifyPicture(head, file.size);
  const bytes = head.length === file.size ? head : await bytesOf(file);
  inspectPicture(bytes, format);
  const picture = await decodeAs(format, file, bytes).catch((error) => {
    throw error instanceof PictureError || error instanceof DecoderUnavailable
      ? error
      : new PictureError({ code: 'damaged', format });
  });
  checkDimensions(picture.bitmap);
  return picture;
}
