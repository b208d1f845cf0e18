import { batch, type Signal, signal } from '@preact/signals';
import {
  type Attempt,
  attemptOf,
  countedMoves,
  type Deal,
  dealOf,
  dealRound,
  isScored,
  isStruggling,
  type Lesson,
  lessonMeasure,
  lessonStars,
  roundRules,
  type Stars,
} from '../../../coach/index.ts';
import { type Board, type Direction, formatBoard } from '../../../puzzle/index.ts';
import { solveInWorker } from '../../engine/index.ts';
import { type LiveSession, liveSession } from '../../live/session.ts';
import type { SetTask } from '../../net/class-ways.ts';
import { lessons, type Progress, withLevel, withoutPlace, withPlace } from '../../store/kept/lessons.ts';
import { attemptsAt, placeOf } from './place.ts';

const NO_EFFORT = { moves: 0, hints: 0, timeMs: 0 };

/** One go at a level: its rounds in turn, each on a session. Every move is saved as it is made. */
export class LessonRun {
  readonly lesson: Lesson;
  readonly session: Signal<LiveSession>;
  readonly #deal: Signal<Deal>;
  readonly #earlier: Attempt[];
  readonly #task: SetTask | undefined;
  /** On the board in hand, over all tries at it. A try that is given up weighs as a hint does. */
  readonly #effort = signal(NO_EFFORT);
  #par: Promise<number | undefined> = Promise.resolve(undefined);
  #tries: number;
  #trying = false;

  /** The child's unfinished go at this level, if they have one. For a task, it must be on the task's boards. */
  static resume(lesson: Lesson, progress: Progress, task?: SetTask): LessonRun | undefined {
    const attempts = attemptsAt(lesson, progress.unfinished?.[lesson.id]);
    const fits = attempts.every(({ start }, index) => formatBoard(start) === formatBoard(task?.boards[index] ?? start));
    return attempts.length > 0 && fits ? new LessonRun(lesson, progress, task, attempts) : undefined;
  }

  constructor(lesson: Lesson, progress: Progress, task?: SetTask, attempts: readonly Attempt[] = []) {
    this.lesson = lesson;
    this.#task = task;
    this.#tries = progress.unfinished?.[lesson.id]?.tries ?? 0;
    this.#earlier = attempts.slice(0, -1);
    const attempt = attempts.at(-1) ?? attemptOf(this.#dealAt(0));
    // A further place on other boards would keep this one from being saved.
    if (task && attempts.length === 0) lessons.update((old) => withoutPlace(old, lesson.id));
    this.#spend(attempt.game.moves, 0);
    this.#deal = signal(attempt);
    this.session = signal(this.#sessionOf(attempt));
    this.#findPar(attempt);
  }

  /** The round in hand. Reading it while drawing watches it. */
  get attempt(): Attempt {
    return { ...this.#deal.value, game: this.session.value.state.value };
  }

  get attempts(): Attempt[] {
    return [...this.#earlier, this.attempt];
  }

  /** Only once the last round is done. */
  get stars(): Stars | undefined {
    const { attempts, attempt } = this;
    const finished = attempts.length === this.lesson.rounds.length && attempt.game.status === 'solved';
    return finished ? lessonStars(attempts) : undefined;
  }

  get struggling(): boolean {
    const { attempt } = this;
    return attempt.game.status === 'playing' && isStruggling(this.#effort.value, lessonMeasure(attempt));
  }

  #spend(moves: number, hints: number): void {
    const old = this.#effort.peek();
    this.#effort.value = { ...old, moves: old.moves + moves, hints: old.hints + hints };
  }

  #dealAt(index: number, previous?: Board): Deal {
    const [round, set] = [this.lesson.rounds[index]!, this.#task?.boards[index]];
    return set ? dealOf(this.lesson, round, set) : dealRound(this.lesson, round, Math.random, previous);
  }

  #sessionOf(attempt: Attempt): LiveSession {
    const session = liveSession(attempt.game, roundRules(attempt));
    this.#trying = false;
    let hintedOn: Board | undefined;
    session.listen((report) => {
      const { type } = report;
      if (type === 'moved' && report.by !== 'coach') this.#spend(report.slide.count, 0);
      // Asking for more of the same hint is one hint.
      if (type === 'hint' && hintedOn !== session.game().board) this.#spend(0, 1);
      if (type === 'hint') hintedOn = session.game().board;
      if (type === 'moved' && !this.#trying) this.#countTry(true);
      if (type === 'won') this.#finishRound();
      else if (type !== 'blocked' && session.game().status === 'playing') this.#save();
    });
    return session;
  }

  /** A try counts as unfinished from its first move until it is won, so a closed page counts too. */
  #countTry(trying: boolean): void {
    this.#trying = trying;
    this.#tries += trying ? 1 : -1;
  }

  /** A whole 4×4 is solved in the worker while the child plays. Stars do not wait for it. */
  #findPar(deal: Deal): void {
    this.#par = deal.par === undefined && isScored(deal) ? this.#searchPar(deal.start) : Promise.resolve(deal.par);
  }

  async #searchPar(start: Board): Promise<number | undefined> {
    const solution = await solveInWorker(start).catch(() => undefined);
    const par = solution?.optimal ? solution.moves.length : undefined;
    if (this.#deal.value.start === start) this.#deal.value = { ...this.#deal.value, par };
    return par;
  }

  #save(): void {
    const place = placeOf(this.attempts, this.#tries);
    lessons.update((progress) => withPlace(progress, this.lesson.id, place));
  }

  async #saveResult({ game }: Attempt): Promise<void> {
    const at = Date.now();
    const par = await this.#par;
    if (par === undefined) return;
    const result = { lesson: this.lesson.id, at, moves: countedMoves(game).length, par, helped: game.hinted };
    lessons.update((progress) => ({ ...progress, results: [...progress.results, result] }));
  }

  #finishRound(): void {
    const { attempt, attempts, stars, lesson } = this;
    this.#countTry(false);
    if (isScored(attempt)) void this.#saveResult(attempt);
    if (!stars) this.#save();
    else {
      const level = { stars, unaided: attempts.every(({ game }) => !game.hinted) };
      lessons.update((progress) => withLevel(withoutPlace(progress, lesson.id), lesson.id, level));
      this.#task?.finish(!level.unaided);
    }
  }

  #begin(attempt: Attempt): void {
    batch(() => {
      this.#deal.value = attempt;
      this.session.value = this.#sessionOf(attempt);
    });
    this.#save();
  }

  /** Enters moves that are shown as a recording. If they fall short, the round stays at its start. */
  enter(moves: readonly Direction[]): void {
    if (attemptOf(this.attempt, moves).game.status === 'solved') {
      for (const direction of moves) this.session.value.act({ type: 'slide', direction, count: 1 }, 'coach');
    } else {
      this.#tries++;
      this.#spend(0, 1);
      this.#save();
    }
  }

  readonly nextRound = (): void => {
    const { attempt } = this;
    if (attempt.game.status !== 'solved') return;
    const deal = this.#dealAt(this.#earlier.push(attempt), attempt.start);
    this.#effort.value = NO_EFFORT;
    this.#begin(attemptOf(deal));
    this.#findPar(deal);
  };

  /** The same board from its start. A hint that was seen stays seen. */
  readonly restartRound = (): void => {
    const { attempt } = this;
    if (attempt.game.status === 'playing') this.#spend(0, 1);
    this.#begin(attemptOf(attempt, [], attempt.game.hinted));
  };
}
