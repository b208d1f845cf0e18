import { randomBelow, seededRandom } from '../../../puzzle/index.ts';
import { type Bundled, childrensPictures } from './bundled.ts';

/** The same for everyone. `day` is a UTC date, such as 2030-01-31. */
export async function pictureOfDay(day: string): Promise<Bundled | undefined> {
  const all = await childrensPictures();
  return all[randomBelow(seededRandom(day), all.length)];
}
