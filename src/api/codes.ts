// The codes that people read out and type: for a group, and for signing in on another device.

export const CODE_LENGTH = 8;
/** No character that looks like another, and no vowel to spell words with. */
export const CODE_ALPHABET = '23456789BCDFGHJKMNPQRTVWXY';

/** Case, spaces, dashes and full-width letters make no difference. */
export const bareCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');

/** As in `BCDF-2345`. */
export const formatCode = (bare: string): string => `${bare.slice(0, CODE_LENGTH / 2)}-${bare.slice(CODE_LENGTH / 2)}`;
