import { formatSize, MIN_SIDE, parseSize, type Size } from '../puzzle/index.ts';
import type { Tally } from './averages.ts';
import { MEASURES } from './order.ts';

export const RELAYS = ['relay', 'width-relay', 'height-relay'] as const;
export const UNTIMED = ['fewest-moves', 'fewest-slides'] as const;
export const MODES = ['single', 'marathon', ...RELAYS, 'blindfold', ...UNTIMED, 'drill'] as const;
export type Mode = (typeof MODES)[number];

export const MARATHON_BOARDS = { least: 2, most: 100 } as const;

/** What is being practised. Each discipline has a history and averages of its own. */
export interface Discipline {
  /** The first board's size, as `4x4`. */
  readonly size: string;
  readonly mode: Mode;
  /** How many boards one solve takes. */
  readonly boards: number;
  /** For a drill, the id of its phase. */
  readonly phase?: string;
}

/** The sides that lose a line from one board to the next, until they are two long. */
const SHRINKING: Partial<Record<Mode, readonly (keyof Size)[]>> = {
  relay: ['width', 'height'],
  'width-relay': ['width'],
  'height-relay': ['height'],
};

export const isMarathonLength = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= MARATHON_BOARDS.least && Number(value) <= MARATHON_BOARDS.most;

export function disciplineOf(size: Size, mode: Mode, marathonBoards: number, phase?: string): Discipline {
  const shrinks = (SHRINKING[mode] ?? []).map((side) => size[side] - MIN_SIDE);
  const boards = mode === 'marathon' ? marathonBoards : 1 + Math.max(0, ...shrinks);
  return { size: formatSize(size), mode, boards, ...(mode === 'drill' && { phase }) };
}

/** Stored with every page of the history, so its form must not change. */
export const keyOf = ({ size, mode, boards, phase }: Discipline): string => `${size} ${mode} ${phase ?? boards}`;

/** The size of each board in turn. */
export function sizesOf({ size, mode, boards }: Discipline): Size[] {
  const first = parseSize(size);
  return Array.from({ length: boards }, (_, index) => {
    const lengthOf = (side: keyof Size): number =>
      SHRINKING[mode]?.includes(side) ? Math.max(MIN_SIDE, first[side] - index) : first[side];
    return { width: lengthOf('width'), height: lengthOf('height') };
  });
}

/** What a mode with no clock counts instead. */
export function metricOf({ mode }: Pick<Discipline, 'mode'>): 'moves' | 'slides' | undefined {
  if (mode === 'fewest-moves') return 'moves';
  return mode === 'fewest-slides' ? 'slides' : undefined;
}

/** What its solves are scored by, the chief one first. */
export function talliesOf(discipline: Pick<Discipline, 'mode'>): readonly Tally[] {
  const metric = metricOf(discipline);
  return metric ? [metric] : MEASURES;
}
