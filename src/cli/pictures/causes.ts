import {
  MAX_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  MIN_PICTURE_SIDE,
  PictureError,
  type PictureFault,
} from '../../api/picture-files/index.ts';

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'this user may not read it',
  ELOOP: 'it is a link that leads back to itself',
};

function faultCause(fault: PictureFault): string {
  switch (fault.code) {
    case 'empty':
      return 'the file is empty';
    case 'not-a-picture':
      return 'it is not a picture (JPEG, PNG, WebP, AVIF, GIF, HEIC, TIFF or SVG)';
    case 'truncated':
      return `the ${fault.format} file is truncated; copy or download it again`;
    case 'damaged':
      return `the ${fault.format} file is damaged and cannot be decoded`;
    case 'unsupported':
      return `${fault.format} files are not supported; save it as PNG or JPEG`;
    case 'too-many-bytes':
      return `it is too large: ${Math.ceil(fault.bytes / 1e6)} MB, and the limit is ${MAX_PICTURE_BYTES / 1e6} MB`;
    case 'too-many-pixels':
      return `it is too large: ${fault.width}x${fault.height} pixels, and the limit is ${MAX_PICTURE_PIXELS / 1e6} megapixels`;
    case 'too-small':
      return `it is too small: ${fault.width}x${fault.height} pixels, and each side needs at least ${MIN_PICTURE_SIDE}`;
  }
}

/** Why a file was refused, as the end of a sentence. */
export function causeOf(error: unknown): string {
  if (error instanceof PictureError) return faultCause(error.fault);
  const { code = '', message } = error as NodeJS.ErrnoException;
  return SYSTEM_CAUSES[code] ?? message;
}
