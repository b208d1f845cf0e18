import { type ChosenPicture, choice, display } from './choice.ts';

/** The picture on Play's tiles, if any, and whether they carry their numbers too. */
export const shownPicture = (): { picture: ChosenPicture | undefined; numbered: boolean } => ({
  picture: display.value === 'numbers' ? undefined : choice.value.picture,
  numbered: display.value === 'both',
});
