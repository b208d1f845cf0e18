import {
  MAX_PICTURE_BYTES,
  MAX_PICTURE_PIXELS,
  MIN_PICTURE_SIDE,
  PictureError,
  type PictureFault,
} from '../../../api/picture-files/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import { DecoderUnavailable } from './decode.ts';

const text = messages.pictures.refused;

function causeOf(fault: PictureFault): string {
  switch (fault.code) {
    case 'empty':
    case 'truncated':
      return text[fault.code];
    case 'not-a-picture':
      return text.notAPicture;
    case 'damaged':
    case 'unsupported':
      return text[fault.code](fault.format);
    case 'too-many-bytes':
      return text.tooManyBytes(Math.ceil(fault.bytes / 1e6), MAX_PICTURE_BYTES / 1e6);
    case 'too-many-pixels':
      return text.tooManyPixels(fault, MAX_PICTURE_PIXELS / 1e6);
    case 'too-small':
      return text.tooSmall(fault, MIN_PICTURE_SIDE);
  }
}

/** Tells the player why a file could not be opened. */
export function refusalOf(file: File, error: unknown): string {
  if (error instanceof DecoderUnavailable) return text.noDecoder;
  return text.file(file.name, error instanceof PictureError ? causeOf(error.fault) : text.unreadable);
}
