import { RIDDLES, type ShippedRiddle, WORLDS } from '../../riddles/index.ts';
import text from '../../words/compiled/riddle.ts';

/** From 1 in each world. */
export const numberOf = (riddle: ShippedRiddle): number =>
  RIDDLES.filter(({ world }) => world === riddle.world).indexOf(riddle) + 1;

export const riddleTitle = (riddle: ShippedRiddle): string =>
  text.title({ world: text.worlds[WORLDS[riddle.world - 1]!.id], number: numberOf(riddle) });
