const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;
const DIGIT = /\p{Nd}/u;

/** Every script's digits are ten neighbouring code points, from its zero up. */
function plainDigit(digit: string): string {
  let value = 0;
  while (DIGIT.test(String.fromCodePoint(digit.codePointAt(0)! - value - 1))) value++;
  return String(value % 10);
}

/** Undoes what keyboards, word processors and terminals do to digits, quotes and lines. */
export function plainText(text: string): string {
  if (/^[\t -~]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(COLOUR_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[،、]/g, ',')
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\u2500-\u257f‐-―−]/g, '-');
}
