import { expect, test } from 'vitest';
import { paragraph } from './sentences.ts';

test.each([
  [['Slide the 3.', 'Go round!'], 'Slide the 3. Go round!'],
  [['滑动 3。', '绕过去！', '好。'], '滑动 3。绕过去！好。'],
])('%j reads as one paragraph', (sentences, whole) => {
  expect(paragraph(sentences)).toBe(whole);
});
