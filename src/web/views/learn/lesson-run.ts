import { batch, type Signal, signal } from '@preact/signals';
import {
  type Attempt,
  beginAttempt,
  dealRound,
  isScored,
  type Lesson,
  lessonStars,
  rewind,
  type Stars,
} from '../../../coach/index.ts';
import { celebrate } from '../../board/celebrate.ts';
import { solveInWorker } from '../../engine/index.ts';
import { playSound } from '../../ui/sounds.ts';
import { changeProfile } from './profiles.ts';
import { withLevel } from './progress.ts';

/** One go at a level: its rounds in turn, with the child's progress saved as they finish. */
export class LessonRun {
  readonly attempt: Signal<Attempt>;
  readonly index = signal(0);
  readonly done = signal(false);
  /** Set when the last round is done. */
  readonly stars = signal<Stars | undefined>(undefined);
  readonly #lesson: Lesson;
  readonly #profileId: string;
  readonly #finished: Attempt[] = [];
  #par: Promise<number | undefined> = Promise.resolve(undefined);

  constructor(lesson: Lesson, profileId: string) {
    this.#lesson = lesson;
    this.#profileId = profileId;
    this.attempt = signal(this.#deal(0));
  }

  #deal(index: number): Attempt {
    const deal = dealRound(this.#lesson, this.#lesson.rounds[index]!, Math.random, this.#finished[index - 1]?.start);
    this.#par = deal.par === undefined && isScored(deal) ? this.#searchPar(deal.start) : Promise.resolve(deal.par);
    return beginAttempt(deal);
  }

  /** A whole 4×4 is solved in the worker while the child plays. Stars do not wait for it. */
  async #searchPar(start: Attempt['start']): Promise<number | undefined> {
    const solution = await solveInWorker(start).catch(() => undefined);
    const par = solution?.optimal ? solution.moves.length : undefined;
    if (this.attempt.value.start === start) this.attempt.value = { ...this.attempt.value, par };
    return par;
  }

  async #saveResult({ lesson, moves, helped }: Attempt): Promise<void> {
    const at = Date.now();
    const par = await this.#par;
    if (par === undefined) return;
    const result = { lesson: lesson.id, at, moves: moves.length, par, helped };
    changeProfile(this.#profileId, (profile) => ({ ...profile, results: [...profile.results, result] }));
  }

  readonly finishRound = (): void => {
    const attempt = this.attempt.value;
    this.#finished[this.index.value] = attempt;
    this.done.value = true;
    if (isScored(attempt)) void this.#saveResult(attempt);
    if (this.index.value < this.#lesson.rounds.length - 1) playSound('star');
    else this.#finishLevel();
  };

  #finishLevel(): void {
    const stars = lessonStars(this.#finished);
    const unaided = !this.#finished.some((round) => isScored(round) && round.helped);
    changeProfile(this.#profileId, (profile) => withLevel(profile, this.#lesson.id, { stars, unaided }));
    this.stars.value = stars;
    celebrate();
  }

  readonly nextRound = (): void =>
    batch(() => {
      this.attempt.value = this.#deal(++this.index.value);
      this.done.value = false;
    });

  readonly repeatRound = (): void =>
    batch(() => {
      this.attempt.value = rewind(this.attempt.value);
      this.done.value = false;
    });
}
