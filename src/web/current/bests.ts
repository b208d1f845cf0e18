import { formatSize, type Size } from '../../puzzle/index.ts';
import { compareResults, MEASURES, type Measure, type Result } from '../../scoring/index.ts';
import { intact, isRecord, stored } from '../platform/stored.ts';

export interface Best extends Result {
  /** `Date.now()` when it was set. */
  readonly at: number;
}

export type BestsBySize = Readonly<Record<string, Readonly<Record<Measure, Best>>>>;

const isBest = (value: unknown): boolean => isRecord(value) && Number(value.timeMs) > 0 && Number(value.moves) > 0;

export const bests = stored<BestsBySize>('bests', {
  version: 1,
  initial: {},
  read(data) {
    intact(
      isRecord(data) && Object.values(data).every((pair) => isRecord(pair) && MEASURES.every((by) => isBest(pair[by]))),
    );
    return data as BestsBySize;
  },
});

export const bestsOf = (size: Size): Readonly<Record<Measure, Best>> | undefined => bests.value[formatSize(size)];

/** Keeps a result where it is this device's best, and returns the measures by which it is a new record. */
export function offerResult(size: Size, { timeMs, moves }: Result): Measure[] {
  const result: Best = { timeMs, moves, at: Date.now() };
  let records: Measure[] = [];
  bests.update((all) => {
    const old = all[formatSize(size)];
    const better = (by: Measure): Best => (old && compareResults(by, result, old[by]) >= 0 ? old[by] : result);
    records = MEASURES.filter((by) => !old || (by === 'time' ? timeMs < old.time.timeMs : moves < old.moves.moves));
    return { ...all, [formatSize(size)]: { time: better('time'), moves: better('moves') } };
  });
  return records;
}
