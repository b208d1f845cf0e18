import { formatSize, MIN_SIDE, parseSize, type Size } from '../puzzle/index.ts';

export const MODES = ['single', 'marathon', 'relay', 'blindfold'] as const;
export type Mode = (typeof MODES)[number];

export const MARATHON_BOARDS = { least: 2, most: 100 } as const;

/** What is being practised. Each discipline has a history and averages of its own. */
export interface Discipline {
  /** The first board's size, as `4x4`. */
  readonly size: string;
  readonly mode: Mode;
  /** How many boards one solve takes. */
  readonly boards: number;
}

export const isMode = (value: unknown): value is Mode => MODES.includes(value as Mode);

export const isMarathonLength = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= MARATHON_BOARDS.least && Number(value) <= MARATHON_BOARDS.most;

export function disciplineOf(size: Size, mode: Mode, marathonBoards: number): Discipline {
  const relayBoards = Math.max(size.width, size.height) - MIN_SIDE + 1;
  const boards = { single: 1, blindfold: 1, marathon: marathonBoards, relay: relayBoards }[mode];
  return { size: formatSize(size), mode, boards };
}

/** Stored with every page of the history, so its form must not change. */
export const keyOf = ({ size, mode, boards }: Discipline): string => `${size} ${mode} ${boards}`;

/** The size of each board in turn. A relay takes one off each side until it reaches 2×2. */
export function sizesOf({ size, mode, boards }: Discipline): Size[] {
  const { width, height } = parseSize(size);
  return Array.from({ length: boards }, (_, index) => {
    const shrink = mode === 'relay' ? index : 0;
    return { width: Math.max(MIN_SIDE, width - shrink), height: Math.max(MIN_SIDE, height - shrink) };
  });
}
