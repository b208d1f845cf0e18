import { buttonOf } from './support.ts';

export const NEAR = '1 2 3/4 5 6/0 7 8';
export const SMALL = '8 2 0/4 6 1/3 7 5';
export const HARDEST = '0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1';
export const FIVE = '17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11';
/** A first answer waits for its tables. */
export const PATIENT = { timeout: 150_000 };

export const cellOf = (page, row, column) =>
  page.getByRole('textbox', { name: `Row ${row}, column ${column}`, exact: true });
export const captionOf = (page) => page.locator('.walkthrough-caption');
export const summaryOf = (page) => page.locator('.solve-summary');

export async function pasteInSolve(page, text) {
  const box = page.getByLabel('Paste a board or a scramble');
  await buttonOf(page, 'Solve it').waitFor();
  if (!(await box.isVisible())) await page.getByText('Paste a board instead').click();
  await box.fill(text);
  await buttonOf(page, 'Solve the pasted board').click();
}
