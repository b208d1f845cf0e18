import { plainDigits } from '../puzzle/index.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;

/** Undoes what keyboards, word processors and terminals do to digits, quotes and lines. */
export function plainText(text: string): string {
  if (/^[\t -~]*$/.test(text)) return text;
  return plainDigits(text)
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\u2500-\u257f‐-―−]/g, '-');
}
