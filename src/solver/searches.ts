// The two kinds of tables, behind one face.
import type { Board } from '../puzzle/index.ts';
import { ChoosingSearch } from './optimal/choosing-search.ts';
import { usualPair } from './optimal/partitions.ts';
import { MOST_PARTS } from './optimal/patterns.ts';
import { TableSearch } from './optimal/table-search.ts';
import { buildTables, openTables } from './optimal/tables.ts';
import type { Plan } from './plans.ts';
import { buildColourTables, openColourTables } from './slides/colour-tables.ts';
import { SlideSearch } from './slides/slide-search.ts';
import type { Allocate } from './table-file.ts';
import type { Proof } from './types.ts';
import type { Work } from './work.ts';

/** Begins the proof of an aimed board, which is known to have no solution shorter than `atLeast`. */
export type Search = (aimed: Board, atLeast: number) => Proof;

const opened = new WeakMap<Uint8Array, Search>();

/** `onProgress` hears an estimate of the share done. */
export const buildFile = (plan: Plan, allocate: Allocate, onProgress: (done: number) => void): Work<Uint8Array> =>
  plan.metric === 'slides' ? buildColourTables(plan, allocate, onProgress) : buildTables(plan, allocate, onProgress);

function open(plan: Plan, file: Uint8Array): Search {
  if (plan.metric === 'slides') {
    const tables = openColourTables(plan, file);
    return (aimed, atLeast) => new SlideSearch(tables, aimed, atLeast);
  }
  const tables = openTables(plan, file);
  const usual = usualPair(tables);
  if (plan.patterns.length <= MOST_PARTS) return (aimed, atLeast) => new TableSearch(tables, aimed, atLeast, usual);
  return (aimed, atLeast) => new ChoosingSearch(tables, aimed, atLeast);
}

export function searchOn(plan: Plan, file: Uint8Array): Search {
  if (!opened.has(file)) opened.set(file, open(plan, file));
  return opened.get(file)!;
}
