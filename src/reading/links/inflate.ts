import { strFromU8, Unzlib } from 'fflate';
import { ReadingError } from '../faults.ts';

/** The longest known link holds about a tenth of this. */
const MAX_INFLATED_BYTES = 4_000_000;
/** Deflate packs about a thousand to one at most, so one piece cannot overshoot the limit by much. */
const PIECE_BYTES = 512;
const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const ADLER_MODULUS = 65_521;

function fromBase64(text: string): Uint8Array {
  const bytes: number[] = [];
  let [bits, count] = [0, 0];
  // A link that was decoded once too often has spaces for its plus signs.
  for (const character of text.replaceAll('=', '').replace(/[ -]/g, '+').replaceAll('_', '/')) {
    bits = (bits << 6) | BASE_64.indexOf(character);
    count += 6;
    if (count >= 8) bytes.push((bits >> (count -= 8)) & 0xff);
  }
  return Uint8Array.from(bytes);
}

/** fflate skips zlib's checksum, which is what tells a mistyped link from a different solve. */
function adler32(text: string): number {
  let [low, high] = [1, 0];
  for (let index = 0; index < text.length; index++) {
    low = (low + text.charCodeAt(index)) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 0x10000 + low;
}

/** Opens base64 of zlib, with a character for each byte: only the ASCII in it is ever used. */
export function inflateText(base64: string): string {
  const packed = fromBase64(base64);
  let text = '';
  const inflater = new Unzlib((bytes) => {
    text += strFromU8(bytes, true);
  });
  try {
    for (let first = 0; first < packed.length && text.length <= MAX_INFLATED_BYTES; first += PIECE_BYTES) {
      // Never marked as the last piece: the checksum shows whether all has come.
      inflater.push(packed.subarray(first, first + PIECE_BYTES));
    }
  } catch {
    throw new ReadingError({ code: 'damaged-link' });
  }
  if (text.length > MAX_INFLATED_BYTES) throw new ReadingError({ code: 'large-link' });
  const checksum = packed.subarray(-4).reduce((sum, byte) => sum * 256 + byte, 0);
  if (checksum !== adler32(text)) throw new ReadingError({ code: 'damaged-link' });
  return text;
}
