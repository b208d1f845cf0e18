import ranked from '../../words/compiled/ranked.ts';
import text from '../../words/compiled/verdict.ts';

/** What a win is compared with: the proven fewest moves, or on a larger board those of the coach's method. */
export interface Yardstick {
  readonly fewest?: number;
  readonly coach?: number;
}

/** With no yardstick yet, it is the count alone. */
export function verdictOn(moves: number, { fewest, coach }: Yardstick): string {
  if (fewest !== undefined) return moves === fewest ? text.perfect({ moves }) : text.fewest({ moves, fewest });
  return coach === undefined ? ranked.moves({ moves }) : text.coach({ moves, coach });
}
