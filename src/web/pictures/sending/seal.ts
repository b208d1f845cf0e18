// A sent photo as the server holds it: a version byte, a nonce, and the JPEG under XChaCha20-Poly1305, in base64.
// The browser's own ciphers need HTTPS, which a home network lacks.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, managedNonce, randomBytes } from '@noble/ciphers/utils.js';
import { KEY_BYTES } from '../../../game/sent/puzzle.ts';

const VERSION = 1;

const cipher = managedNonce(xchacha20poly1305);

export interface Sealed {
  /** It serves this one photo. */
  readonly key: Uint8Array;
  readonly data: string;
}

export function seal(image: Uint8Array): Sealed {
  const key = randomBytes(KEY_BYTES);
  const bytes = concatBytes(Uint8Array.of(VERSION), cipher(key).encrypt(image));
  return { key, data: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) };
}

/** Gives nothing for another key, or for bytes that were changed. */
export function unseal({ key, data }: Sealed): Uint8Array<ArrayBuffer> | undefined {
  try {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    return bytes[0] === VERSION ? new Uint8Array(cipher(key).decrypt(bytes.subarray(1))) : undefined;
  } catch {
    return undefined;
  }
}
