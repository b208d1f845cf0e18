// The ways that speed-sliders solve a board, each as a list of phases.
import { type Board, cellCount, columnOf, formatSize, rowOf, type Size } from '../../puzzle/index.ts';

export type Way = 'rows' | 'fringe' | 'columns' | 'grids';

type Kind =
  | 'row'
  | 'column'
  | 'fringe'
  | `last-${'rows' | 'columns' | 'corner'}`
  | `sort-${'top' | 'left'}`
  | `${'top' | 'bottom' | 'left' | 'right'}-half`;

export interface Phase {
  /** Such as `row-2`. Drills are stored under it, so it must not change. */
  readonly id: string;
  readonly way: Way;
  readonly kind: Kind;
  /** Which row, column or fringe, from 1. */
  readonly number: number;
  /** A zone for each cell. The phase is done when every tile stands in the zone of its home. */
  readonly zones: readonly number[];
  /** The same as the phase begins. */
  readonly zonesBefore: readonly number[];
  /** Tiles that may be out of their zone. One has to be, while the gap is in the first of two sorted halves. */
  readonly slack: number;
}

/** The zone of the cells that are left for later. A finished cell is a zone of its own. */
export const REST = -1;
const FIRST_HALF = -2;
/** On smaller boards, sorting into halves cannot be told from chance. */
const GRIDS_FROM = 5;

type Step = readonly [kind: Kind, zoneOf: (cell: number) => number, number?: number];

function chain(size: Size, way: Way, steps: readonly Step[]): Phase[] {
  let zonesBefore = new Array<number>(cellCount(size)).fill(REST);
  return steps.map(([kind, zoneOf, number]) => {
    const zones = zonesBefore.map((_, cell) => zoneOf(cell));
    const id = number ? `${kind}-${number}` : kind;
    const phase = { id, way, kind, number: number ?? 1, zones, zonesBefore, slack: Number(zones.includes(FIRST_HALF)) };
    zonesBefore = zones;
    return phase;
  });
}

function layOut(size: Size): Phase[][] {
  const { width, height } = size;
  const row = (cell: number): number => rowOf(size, cell);
  const column = (cell: number): number => columnOf(size, cell);
  const fringe = (cell: number): number => Math.min(row(cell), column(cell));
  const upTo = (lineOf: typeof row, count: number) => (cell: number) => (lineOf(cell) < count ? cell : REST);

  const lines = (way: Way, kind: Kind, lineOf: typeof row, count: number, last: Kind): Phase[] =>
    chain(size, way, [
      ...Array.from({ length: count }, (_, line): Step => [kind, upTo(lineOf, line + 1), line + 1]),
      [last, (cell) => cell],
    ]);
  const halves = (lineOf: typeof row, count: number, [sort, first, second]: [Kind, Kind, Kind]): Phase[] =>
    chain(size, 'grids', [
      [sort, (cell) => (lineOf(cell) < count / 2 ? FIRST_HALF : REST)],
      [first, upTo(lineOf, count / 2)],
      [second, (cell) => cell],
    ]);

  const shorter = Math.min(width, height);
  const plans = [lines('rows', 'row', row, height - 2, 'last-rows')];
  if (shorter > 3) plans.push(lines('fringe', 'fringe', fringe, shorter - 3, 'last-corner'));
  if (width > 2) plans.push(lines('columns', 'column', column, width - 2, 'last-columns'));
  if (shorter >= GRIDS_FROM) {
    plans.push(halves(row, height, ['sort-top', 'top-half', 'bottom-half']));
    plans.push(halves(column, width, ['sort-left', 'left-half', 'right-half']));
  }
  return plans;
}

const known = new Map<string, Phase[][]>();

/** The phases of each way that suits a size, rows first. Grids come twice: top half first, and left half first. */
export function plansOf(size: Size): readonly (readonly Phase[])[] {
  const key = formatSize(size);
  if (!known.has(key)) known.set(key, layOut(size));
  return known.get(key)!;
}

export const findPhase = (size: Size, wanted: string | undefined): Phase | undefined =>
  plansOf(size)
    .flat()
    .find(({ id }) => id === wanted);

export const isStray = ({ zones }: Phase, tile: number, cell: number): boolean =>
  tile > 0 && zones[tile - 1] !== zones[cell];

export const countStrays = (phase: Phase, tiles: readonly number[]): number =>
  tiles.reduce((count, tile, cell) => count + Number(isStray(phase, tile, cell)), 0);

export const isPhaseDone = (phase: Phase, { tiles }: Board): boolean => countStrays(phase, tiles) <= phase.slack;
