import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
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
  type Outcome,
  type Stars,
} from '../../../../coach/index.ts';
import type { Report } from '../../../../game/index.ts';
import { type Board, type Direction, formatBoard } from '../../../../puzzle/index.ts';
import type { SetTask } from '../../../classroom/ways.ts';
import { solveInWorker } from '../../../engine/index.ts';
import { readGame } from '../../../live/kept-games.ts';
import type { LiveSession } from '../../../live/session.ts';
import { addToJourney } from '../../../store/kept/journey.ts';
import { lessonGames } from '../../../store/kept/journey-games.ts';
import { type Level, lessons, withLevel } from '../../../store/kept/lessons.ts';
import { beginPlace, dealInHand, earlierRounds, openPlace, type Place } from './place.ts';

const NO_EFFORT = { moves: 0, hints: 0, timeMs: 0 };

/** One go at a level: its rounds in turn, each on a kept session. */
export class LessonRun {
  readonly lesson: Lesson;
  readonly session: ReadonlySignal<LiveSession>;
  readonly #place: Signal<Place>;
  readonly #deal: ReadonlySignal<Deal>;
  readonly #earlier: ReadonlySignal<Attempt[]>;
  readonly #task: SetTask | undefined;
  /** On the board in hand, over all tries at it. A try that is given up weighs as a hint does. */
  readonly #effort = signal(NO_EFFORT);
  /** The fewest moves for a whole 4×4, which is solved in the worker while the child plays. */
  readonly #searched = signal<{ start: Board; par: number | undefined } | undefined>(undefined);
  #par: Promise<number | undefined> = Promise.resolve(undefined);
  #trying = false;
  #hintedOn: Board | undefined;

  /** The child's unfinished go at this level, if they have one. For a task, it must be on the task's boards. */
  static resume(lesson: Lesson, task?: SetTask): LessonRun | undefined {
    const place = openPlace(lesson);
    if (!place) return undefined;
    const starts = [
      ...place.facts.peek().earlier.map(({ start }) => start),
      formatBoard(place.session.peek().game().start),
    ];
    const fits = !task || starts.every((start, index) => start === formatBoard(task.boards[index]!));
    return fits ? new LessonRun(lesson, task, place) : undefined;
  }

  constructor(lesson: Lesson, task?: SetTask, resumed?: Place) {
    this.lesson = lesson;
    this.#task = task;
    const tries = readGame(lessonGames, lesson.id)?.facts.tries ?? 0;
    this.#place = signal(resumed ?? beginPlace(lesson, [attemptOf(this.#dealAt(0))], tries));
    this.session = computed(() => this.#place.value.session.value);
    // Which round it is changes only with the session, in this tab or in another.
    this.#deal = computed(() => dealInHand(lesson, this.#place.peek().facts.peek(), this.session.value.game().start));
    this.#earlier = computed(() => earlierRounds(lesson, this.#place.value.facts.value));
    this.#spend(this.session.peek().game().moves, 0);
    this.#takeUp();
  }

  /** The round in hand. Reading it while drawing watches it. */
  get attempt(): Attempt {
    const [deal, searched] = [this.#deal.value, this.#searched.value];
    const par = searched?.start === deal.start ? searched.par : deal.par;
    return { ...deal, par, game: this.session.value.state.value };
  }

  get attempts(): Attempt[] {
    return [...this.#earlier.value, this.attempt];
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

  /** Call it while the level is on screen. It follows other tabs until the returned function is called. */
  watch(): () => void {
    return effect(() => {
      const place = this.#place.value;
      return untracked(() => place.watch());
    });
  }

  #spend(moves: number, hints: number): void {
    const old = this.#effort.peek();
    this.#effort.value = { ...old, moves: old.moves + moves, hints: old.hints + hints };
  }

  #dealAt(index: number, previous?: Board): Deal {
    const [round, set] = [this.lesson.rounds[index]!, this.#task?.boards[index]];
    return set ? dealOf(this.lesson, round, set) : dealRound(this.lesson, round, Math.random, previous);
  }

  #takeUp(): void {
    const deal = this.#deal.peek();
    this.#trying = false;
    this.#place.peek().listen((report) => this.#hear(report));
    this.#par = deal.par === undefined && isScored(deal) ? this.#searchPar(deal.start) : Promise.resolve(deal.par);
  }

  #hear(report: Report): void {
    const { board } = this.attempt.game;
    if (report.type === 'moved' && report.by !== 'coach') this.#spend(report.slide.count, 0);
    // Asking for more of the same hint is one hint.
    if (report.type === 'hint' && this.#hintedOn !== board) this.#spend(0, 1);
    if (report.type === 'hint') this.#hintedOn = board;
    // A try counts as unfinished from its first move until it is won, so a closed page counts too.
    if (report.type === 'moved' && !this.#trying) this.#countTries(1);
    this.#trying ||= report.type === 'moved';
    if (report.type === 'won') this.#finishRound();
  }

  #countTries(more: number): void {
    const place = this.#place.peek();
    place.changeFacts({ tries: Math.max(place.facts.peek().tries + more, 0) });
  }

  async #searchPar(start: Board): Promise<number | undefined> {
    const solution = await solveInWorker(start).catch(() => undefined);
    const par = solution?.optimal ? solution.moves.length : undefined;
    if (this.#deal.value.start === start) this.#searched.value = { start, par };
    return par;
  }

  async #saveResult({ game }: Attempt): Promise<void> {
    const at = Date.now();
    const par = await this.#par;
    if (par === undefined) return;
    const result = { lesson: this.lesson.id, at, moves: countedMoves(game).length, par, helped: game.hinted };
    lessons.update((progress) => ({ ...progress, results: [...progress.results, result] }));
  }

  #finishRound(): void {
    const { attempt, attempts, stars } = this;
    if (isScored(attempt)) void this.#saveResult(attempt);
    if (stars) this.#finishLevel({ stars, unaided: attempts.every(({ game }) => !game.hinted) });
    else this.#countTries(-1);
  }

  #finishLevel(level: Level): void {
    lessons.update((progress) => withLevel(progress, this.lesson.id, level));
    this.#record(level.stars === 1 ? 'hard' : level.stars === 3 && level.unaided ? 'easy' : 'fine');
    this.#place.peek().forget();
    this.#task?.finish(!level.unaided);
  }

  #record(outcome: Outcome): void {
    addToJourney({ lessons: [{ at: Date.now(), id: this.lesson.id, outcome }] });
  }

  /** The journey goes on with something else. The level stays where it is, for another day. */
  giveUp(): void {
    this.#record('hard');
  }

  #begin(attempts: readonly Attempt[]): void {
    const left = this.#place.peek();
    // Or a move that it has yet to save would take the place of the new round.
    left.forget();
    this.#place.value = beginPlace(this.lesson, attempts, left.facts.peek().tries);
    this.#takeUp();
  }

  /** Enters moves that are shown as a recording. If they fall short, the round stays at its start. */
  enter(moves: readonly Direction[]): void {
    if (attemptOf(this.attempt, moves).game.status === 'solved') {
      for (const direction of moves) this.session.value.act({ type: 'slide', direction, count: 1 }, 'coach');
    } else {
      this.#countTries(1);
      this.#spend(0, 1);
    }
  }

  readonly nextRound = (): void => {
    const { attempt, attempts } = this;
    if (attempt.game.status !== 'solved') return;
    this.#effort.value = NO_EFFORT;
    this.#begin([...attempts, attemptOf(this.#dealAt(attempts.length, attempt.start))]);
  };

  /** The same board from its start. A hint that was seen stays seen. */
  readonly restartRound = (): void => {
    const { attempt, attempts } = this;
    if (attempt.game.status === 'playing') this.#spend(0, 1);
    this.#begin(attempts.with(-1, attemptOf(attempt, [], attempt.game.hinted)));
  };
}
