import { textAt } from './bytes.ts';
import { MAX_PICTURE_BYTES, PictureError, type PictureFormat } from './limits.ts';

/** How much of a file `identifyPicture` needs. An SVG may open with a long licence comment. */
export const PICTURE_HEAD_BYTES = 16_384;

const SIGNATURES: readonly (readonly [PictureFormat, RegExp])[] = [
  ['JPEG', /^\xff\xd8\xff/],
  ['PNG', /^\x89PNG/],
  ['GIF', /^GIF8[79]a/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['AVIF', /^.{4}ftyp(?:.{4}){0,8}avi[fs]/s],
  ['HEIC', /^.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/s],
  ['TIFF', /^(?:II\*\0|MM\0\*)/],
  ['BMP', /^BM.{4}\0{4}/s],
];

/** The first element is `svg`, whatever declarations and comments stand before it. */
function isSvg(head: string): boolean {
  const markup = head.replace(/^\xef\xbb\xbf/, '').replace(/<!--.*?-->/gs, '');
  return /^\s*</.test(markup) && /^(?:\w+:)?svg$/.test(/<([a-z][\w:]*)/i.exec(markup)?.[1] ?? '');
}

/** Tells a file's format from its first bytes, never from its name. Throws a PictureError. */
export function identifyPicture(head: Uint8Array, bytes: number): PictureFormat {
  if (bytes === 0) throw new PictureError({ code: 'empty' });
  const text = textAt(head, 0, PICTURE_HEAD_BYTES);
  const format = SIGNATURES.find(([, signature]) => signature.test(text))?.[0] ?? (isSvg(text) ? 'SVG' : undefined);
  if (!format) throw new PictureError({ code: 'not-a-picture' });
  if (bytes > MAX_PICTURE_BYTES) throw new PictureError({ code: 'too-many-bytes', bytes });
  return format;
}
