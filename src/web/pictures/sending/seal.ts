// A sent photo or a part of a copy, as the server holds it: a version byte, a nonce, and the bytes under XChaCha20-Poly1305, in base64.
// The browser's own ciphers need HTTPS, which a home network lacks.

import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes, managedNonce, randomBytes } from '@noble/ciphers/utils.js';
import { base64 } from '@scure/base';
import { KEY_BYTES } from '../../../game/sent/puzzle.ts';

const VERSION = 1;

const cipher = managedNonce(xchacha20poly1305);

export interface Sealed {
  readonly key: Uint8Array;
  readonly data: string;
}

/** Without a key, it makes one that serves these bytes alone. */
export function seal(bytes: Uint8Array, key: Uint8Array = randomBytes(KEY_BYTES)): Sealed {
  return { key, data: base64.encode(concatBytes(Uint8Array.of(VERSION), cipher(key).encrypt(bytes))) };
}

/** Gives nothing for another key, or for bytes that were changed. */
export function unseal({ key, data }: Sealed): Uint8Array<ArrayBuffer> | undefined {
  try {
    const bytes = base64.decode(data);
    return bytes[0] === VERSION ? new Uint8Array(cipher(key).decrypt(bytes.subarray(1))) : undefined;
  } catch {
    return undefined;
  }
}
