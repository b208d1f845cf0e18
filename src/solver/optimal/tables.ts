import { type Allocate, createFile, halfWordsOf, sectionsOf, wordsOf } from '../table-file.ts';
import type { Work } from '../work.ts';
import { fillShiftTable, SHIFTS, wordCount } from './orders.ts';
import { fillPatternTable, type PatternTables } from './pattern-table.ts';
import type { PatternPlan } from './patterns.ts';
import { buildPruning } from './pruning.ts';
import { edgeCount, fillMoveTable, findZone, listZones } from './zones.ts';

/** Views of a table file. */
export interface Tables {
  readonly plan: PatternPlan;
  readonly file: Uint8Array;
  readonly pruning: Int32Array;
  readonly patterns: readonly PatternTables[];
}

const tileCountsOf = (plan: PatternPlan): number[] => [...new Set(plan.patterns.map((tiles) => tiles.length))];

/** The sections are the pruning automaton; zones, moves and shifts for each count of tiles; and each pattern's bits. */
export function openTables(plan: PatternPlan, file: Uint8Array): Tables {
  const [pruning, ...sections] = sectionsOf(file);
  const tileCounts = tileCountsOf(plan);
  const patterns = plan.patterns.map(({ length }, pattern): PatternTables => {
    const [zones, moves, shifts] = sections.slice(tileCounts.indexOf(length) * 3);
    return {
      zones: wordsOf(zones!),
      edges: edgeCount(plan),
      moves: wordsOf(moves!),
      shifts: halfWordsOf(shifts!),
      words: wordCount(length),
      bits: wordsOf(sections[tileCounts.length * 3 + pattern]!),
    };
  });
  return { plan, file, pruning: wordsOf(pruning!), patterns };
}

export const maskOf = (cells: readonly number[]): number => cells.reduce((mask, cell) => mask | (1 << cell), 0);

export function* buildTables(
  plan: PatternPlan,
  allocate: Allocate,
  onProgress: (done: number) => void,
): Work<Uint8Array> {
  const pruning = yield* buildPruning(plan, plan.pathCount);
  const zoneLists = new Map(tileCountsOf(plan).map((count) => [count, listZones(plan, count)]));
  const sharedLengths = [...zoneLists].flatMap(([count, { byteLength }]) => [
    byteLength,
    (byteLength / 2) * edgeCount(plan),
    wordCount(count) * SHIFTS * 2,
  ]);
  const bitLengths = plan.patterns.map(({ length }) => (zoneLists.get(length)!.byteLength / 2) * wordCount(length));
  const tables = openTables(plan, createFile([pruning.byteLength, ...sharedLengths, ...bitLengths], allocate));
  tables.pruning.set(pruning);

  for (const [count, zoneList] of zoneLists) {
    const { zones, moves, shifts } = tables.patterns[plan.patterns.findIndex(({ length }) => length === count)]!;
    zones.set(zoneList);
    yield* fillMoveTable(plan, zones, moves);
    yield* fillShiftTable(count, shifts);
  }

  const total = bitLengths.reduce((sum, length) => sum + length);
  let built = 0;
  for (const [index, tiles] of plan.patterns.entries()) {
    const pattern = tables.patterns[index]!;
    const { byteLength } = pattern.bits;
    const goal = findZone(pattern.zones, maskOf(tiles.map((tile) => tile - 1)), plan.gapHome);
    yield* fillPatternTable(pattern, tiles.length, goal, (done) => onProgress((built + done * byteLength) / total));
    built += byteLength;
  }
  return tables.file;
}
