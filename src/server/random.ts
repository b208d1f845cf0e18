import { createHash, randomInt, randomUUID } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '../api/codes.ts';
import type { Random } from '../puzzle/index.ts';

const RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANGE) / RANGE;

/** 74 random bits in hex, which is safe in a link and on a command line. */
export const newId = (): string => randomUUID().replaceAll('-', '').slice(12);

/** One of 26^8, or 209 billion. */
export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

/** An id that is always the same for the same text. */
export const idFrom = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 20);

/** Other text is no id, and must not reach the database: PostgreSQL fails on a NUL. */
export const isId = (text: string): boolean => /^[0-9a-f]{20}$/.test(text);

/** Secrets are random, not chosen by people, so a fast hash is enough. */
export const hashSecret = (secret: string): string => createHash('sha256').update(secret).digest('base64url');
