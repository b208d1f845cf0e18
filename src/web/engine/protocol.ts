import type { PlayedGame, Review, ReviewProgress, Step } from '../../coach/index.ts';
import type { Board } from '../../puzzle/index.ts';
import type { Progress, Solution } from '../../solver/index.ts';

/** What each task is given, what it reports on the way, and what it returns. */
export interface Tasks {
  solve: { input: { board: Board; timeLimitMs: number | undefined }; progress: Progress; result: Solution };
  explain: { input: Board; progress: number; result: Step[] };
  review: { input: { game: PlayedGame; timeLimitMs: number | undefined }; progress: ReviewProgress; result: Review };
}

export type TaskName = keyof Tasks;

export interface TaskOptions<Report> {
  /** Aborting it rejects the task at once with the signal's reason. No progress is reported after that. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Report) => void) | undefined;
}

export interface Start<Name extends TaskName = TaskName> {
  readonly kind: 'start';
  readonly id: number;
  readonly task: Name;
  readonly input: Tasks[Name]['input'];
}

export type Request = Start | { readonly kind: 'cancel'; readonly id: number } | { readonly kind: 'ping' };

export type Reply =
  | { readonly kind: 'progress' | 'result'; readonly id: number; readonly value: unknown }
  | { readonly kind: 'failure'; readonly id: number; readonly message: string }
  | { readonly kind: 'alive' };
