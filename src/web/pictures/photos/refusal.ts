import {
  MAX_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  MIN_PICTURE_SIDE,
  PictureError,
  type PictureFault,
} from '../../../api/picture-files/index.ts';
import text from '../../../words/compiled/photos.ts';
import { DecoderUnavailable } from './decode.ts';

function causeOf(fault: PictureFault): string {
  switch (fault.code) {
    case 'damaged':
    case 'unsupported':
      return text.refused[fault.code](fault);
    case 'too-many-bytes':
      return text.refused[fault.code]({ megabytes: Math.ceil(fault.bytes / 1e6), limit: MAX_PICTURE_BYTES / 1e6 });
    case 'too-many-pixels':
      return text.refused[fault.code]({ ...fault, limit: MAX_PICTURE_PIXELS / 1e6 });
    case 'too-small':
      return text.refused[fault.code]({ ...fault, least: MIN_PICTURE_SIDE });
    default:
      return text.refused[fault.code];
  }
}

/** Tells the player why a file could not be opened. */
export function refusalOf({ name }: File, error: unknown): string {
  if (error instanceof DecoderUnavailable) return text.refused.noDecoder;
  const cause = error instanceof PictureError ? causeOf(error.fault) : text.refused.unreadable;
  return `${text.refused.file({ name })} ${cause}`;
}
