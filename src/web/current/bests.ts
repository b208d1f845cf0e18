import { formatSize, type Size } from '../../puzzle/index.ts';
import { MEASURES, type Measure, type Result } from '../../scoring/index.ts';
import { type Bests, bestOfBoth, bests } from '../store/kept/bests.ts';

export const bestsOf = (size: Size): Bests | undefined => bests.value[formatSize(size)];

/** Keeps a result where it is the player's best, and returns the measures by which it is a new record. */
export function offerResult(size: Size, { timeMs, moves }: Result): Measure[] {
  const result = { timeMs, moves, at: Date.now() };
  const offered = { time: result, moves: result };
  let records: Measure[] = [];
  bests.update((all) => {
    const old = all[formatSize(size)];
    records = MEASURES.filter((by) => !old || (by === 'time' ? timeMs < old.time.timeMs : moves < old.moves.moves));
    return { ...all, [formatSize(size)]: bestOfBoth(old ?? offered, offered) };
  });
  return records;
}
