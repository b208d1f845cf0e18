import type { PictureEntry } from '../../server/pictures/catalogue.ts';
import { printFields } from '../output.ts';

export function printPicture({ id, category, title, credit }: PictureEntry): Promise<void> {
  return printFields([id, category, title, credit]);
}
