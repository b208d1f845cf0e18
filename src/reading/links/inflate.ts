import { base64nopad } from '@scure/base';
import adler32 from 'adler-32';
import { strFromU8, Unzlib } from 'fflate';
import { ReadingError } from '../faults.ts';

/** The longest known link holds about a tenth of this. */
const MAX_INFLATED_BYTES = 4_000_000;
/** Deflate packs about a thousand to one at most, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 512;

/** A link that was decoded once too often has spaces for its plus signs. */
const fromBase64 = (text: string): Uint8Array =>
  base64nopad.decode(text.replaceAll('=', '').replace(/[ -]/g, '+').replaceAll('_', '/'));

/** Opens base64 of zlib, with a character for each byte: only the ASCII in it is ever used. */
export function inflateText(base64: string): string {
  let text = '';
  let packed: Uint8Array;
  const inflater = new Unzlib((bytes) => {
    text += strFromU8(bytes, true);
  });
  try {
    packed = fromBase64(base64);
    for (let first = 0; first < packed.length && text.length <= MAX_INFLATED_BYTES; first += PIECE_BYTES) {
      // Never marked as the last piece: the checksum shows whether all has come.
      inflater.push(packed.subarray(first, first + PIECE_BYTES));
    }
  } catch {
    throw new ReadingError({ code: 'damaged-link' });
  }
  if (text.length > MAX_INFLATED_BYTES) throw new ReadingError({ code: 'large-link' });
  // fflate skips zlib's checksum, which is what tells a mistyped link from a different solve.
  const checksum = packed.subarray(-4).reduce((sum, byte) => (sum << 8) | byte, 0);
  if (checksum !== adler32.bstr(text)) throw new ReadingError({ code: 'damaged-link' });
  return text;
}
