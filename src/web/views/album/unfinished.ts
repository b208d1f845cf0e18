// The puzzles that are under way, by their picture, so that leaving one loses nothing.
import * as z from 'zod/mini';
import { type Game, recordingOf, replayRecording } from '../../../game/index.ts';
import { formatBoard, formatMoves, parseBoard, parseMoves, requireSolvable } from '../../../puzzle/index.ts';
import { stored } from '../../platform/stored.ts';
import { stepSchema } from '../../store/kept/album.ts';

const schema = z.record(
  z.string(),
  z.object({
    step: stepSchema,
    guided: z.boolean(),
    hints: z.int(),
    start: z.string(),
    moves: z.string(),
    times: z.array(z.number()),
  }),
);

export interface Unfinished {
  readonly step: number;
  readonly guided: boolean;
  readonly hints: number;
  readonly game: Game;
}

export const unfinishedPuzzles = stored<z.infer<typeof schema>>('album-unfinished', {
  version: 1,
  initial: {},
  read: (data) => schema.parse(data),
});

/** The last played first. */
export const unfinishedKeys = (): string[] => Object.keys(unfinishedPuzzles.value).reverse();

export function loadUnfinished(key: string): Unfinished | undefined {
  const puzzle = unfinishedPuzzles.value[key];
  try {
    const { start, moves, times, ...rest } = puzzle!;
    const { game } = replayRecording({ start: requireSolvable(parseBoard(start)), moves: parseMoves(moves), times });
    return game.status === 'solved' ? undefined : { ...rest, game };
  } catch {
    return undefined;
  }
}

export function dropUnfinished(key: string): void {
  unfinishedPuzzles.update(({ [key]: _, ...others }) => others);
}

export function saveUnfinished(key: string, { game, ...rest }: Unfinished): void {
  const { start, moves, times } = recordingOf(game);
  const puzzle = { ...rest, start: formatBoard(start), moves: formatMoves(moves), times: [...times] };
  unfinishedPuzzles.update(({ [key]: _, ...others }) => ({ ...others, [key]: puzzle }));
}
