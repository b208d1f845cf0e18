import { expect, test } from 'vitest';
import { asSpreadsheetText } from './csv.ts';

test('text that a spreadsheet would run or convert gets an apostrophe', () => {
  const formulas = ['=1+1', '@Ada', '-Bo', '＝A1', '\t=A1', '#N/A', 'TRUE'];
  const figures = ['007', '1E+5', '(5)', '€5', '5 kr', '50%', '1 1/2', '٣', '1-2', 'May 5', '1-Mar', '5 PM', '3月5日'];
  for (const text of [...formulas, ...figures]) expect(asSpreadsheetText(text)).toBe(`'${text}`);
});

test('other text is left as it is', () => {
  for (const text of ['Ada', 'May', 'Brave Otter 42', 'R2D2', 'Maya 7', 'x=1', '李', '']) {
    expect(asSpreadsheetText(text)).toBe(text);
  }
});
