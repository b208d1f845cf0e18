const FORMULA = /^[=+\-@#]/;
const TRUTH = /^(?:true|false)$/i;
const MONTHS = 'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?';
/** The letters that can be part of a number, a date, a time or a sum of money. */
const FIGURE_WORD = new RegExp(
  `^(?:${MONTHS}|oct(?:ober)?|(?:nov|dec)(?:ember)?|[ap]m?|[etzr]|kr|zł|kč|ft|chf|eur|usd|[年月日])$`,
  'i',
);

const isFigure = (text: string): boolean =>
  /\p{Nd}/u.test(text) && (text.match(/\p{L}+/gu) ?? []).every((word) => FIGURE_WORD.test(word));

/** A spreadsheet would run `=1+1`, and turn `007` or `1-2` into a figure. A leading apostrophe keeps them as text. */
export function asSpreadsheetText(text: string): string {
  const read = text.normalize('NFKC').trim();
  return FORMULA.test(read) || TRUTH.test(read) || isFigure(read) ? `'${text}` : text;
}
