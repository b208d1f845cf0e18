// Apart from the reading of links, because the first view of the web game needs only this.
import { formatBoard, formatMoves } from '../puzzle/index.ts';
import type { Recording } from './replay.ts';

export const LINK_VERSION = 1;

export type LinkParams = Readonly<Record<string, string | undefined>>;

export function recordingParams({ start, moves, times }: Omit<Recording, 'times'> & Partial<Recording>): LinkParams {
  return {
    v: String(LINK_VERSION),
    board: formatBoard(start),
    moves: formatMoves(moves),
    t: times?.map((time, index) => (time - (times[index - 1] ?? 0)).toString(36)).join('.'),
  };
}
