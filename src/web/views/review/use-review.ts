import type { PlayedGame, Review } from '../../../coach/index.ts';
import { reviewInWorker } from '../../engine/index.ts';
import { type Task, useTask } from '../../engine/use-task.ts';

export interface ReviewState {
  readonly review?: Review;
  /** How far the solver's tables are built, while they are being built. */
  readonly tables?: number | undefined;
}

/** When the player asks for more, it is they who say when to stop. */
const NO_LIMIT = Infinity;

const isBehind = (next: Review, shown: Review): boolean =>
  next.unproven.length > shown.unproven.length || (next.best?.length ?? Infinity) > (shown.best?.length ?? Infinity);

/** Reviews a game in the worker. A second start searches for longer, and shows its results once they are better. */
export function useReview(game: PlayedGame): Task<ReviewState> {
  return useTask<ReviewState>(
    {},
    async (signal, update, { review: shown }) => {
      const show = (review: Review): void =>
        update({ review: shown && isBehind(review, shown) ? shown : review, tables: undefined });
      show(
        await reviewInWorker(game, {
          signal,
          timeLimitMs: shown && NO_LIMIT,
          onProgress: (progress) =>
            progress.kind === 'tables' ? update({ tables: progress.done }) : show(progress.review),
        }),
      );
    },
    game,
  );
}
