import { printable } from '../../puzzle/index.ts';
import type { PictureEntry } from '../../server/pictures/catalogue.ts';
import { printLine } from '../output.ts';

export function printPicture({ id, category, title, credit }: PictureEntry): Promise<void> {
  return printLine([id, category, title, credit].map((field) => printable(field)).join('\t'));
}
