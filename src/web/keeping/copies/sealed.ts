// What the server gets of a player: parts that are compressed and encrypted, under names that tell only their kind.
import { cmac } from '@noble/ciphers/aes.js';
import { randomBytes } from '@noble/ciphers/utils.js';
import { base64urlnopad, utf8 } from '@scure/base';
import { deflateSync, inflateSync } from 'fflate';
import { KEY_BYTES } from '../../../game/sent/puzzle.ts';
import { seal, unseal } from '../../pictures/sending/seal.ts';

const TOKEN_BYTES = 16;

export const newKey = (): string => base64urlnopad.encode(randomBytes(KEY_BYTES));
export const newSecret = (): string => base64urlnopad.encode(randomBytes(TOKEN_BYTES));

/** 128 bits that nobody can work out without the key. */
export const digest = (key: string, text: string): string =>
  base64urlnopad.encode(cmac(utf8.decode(text), base64urlnopad.decode(key)));

export const inviteOf = ({ key, salt }: { key: string; salt: string }): string => digest(key, `invite ${salt}`);

/** `kind` is `stores`, or an archive's key. */
export const partId = (key: string, kind: string, name: string): string => `${kind}-${digest(key, `${kind} ${name}`)}`;

export const sealJson = (key: string, value: unknown): string =>
  seal(deflateSync(utf8.decode(JSON.stringify(value))), base64urlnopad.decode(key)).data;

/** Gives nothing for another key, or for bytes that were changed. */
export function unsealJson(key: string, data: string): unknown {
  const bytes = unseal({ key: base64urlnopad.decode(key), data });
  return bytes && JSON.parse(utf8.encode(inflateSync(bytes)));
}
