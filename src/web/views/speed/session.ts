// The run on the Speed view, and everything that can happen to it.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { newGame } from '../../../game/index.ts';
import { type Board, isSolved, parseSize, slidesOfMoves, solvedBoard } from '../../../puzzle/index.ts';
import { disciplineOf, keyOf, metricOf } from '../../../scoring/discipline.ts';
import text from '../../../words/compiled/speed.ts';
import { celebrate } from '../../board/celebrate.ts';
import { focusBoard } from '../../board/focus.ts';
import { spokenTime } from '../../i18n/spoken-time.ts';
import { liveSession } from '../../live/session.ts';
import { navigate } from '../../platform/router.ts';
import { settings } from '../../store/kept/settings.ts';
import { announce } from '../../ui/announcer.tsx';
import { playSound } from '../../ui/sounds.ts';
import { toast } from '../../ui/toast.tsx';
import { type Choice, choice, discipline, disciplineChosen } from './choice.ts';
import { closeEntry, openEntry } from './history/journal.ts';
import { newId, readGame, type Solve, solveOf } from './history/solve.ts';
import { type NewBest, showSolve } from './history/store.ts';
import { drawBoards, newRun, type Run } from './run.ts';
import { dropUnfinished, findUnfinished, keepUnfinished } from './unfinished.ts';

/** Missing until the first scramble of a discipline. */
export const run = signal<Run | undefined>(undefined);
/** The board was chosen, not drawn, so the run stays out of the history. */
export const practising = signal(false);
/** The latest run to end, which stays on show while the next is studied. */
export const ended = signal<{ solve: Solve; practice: boolean; best?: NewBest } | undefined>(undefined);

export const status = computed(() => run.value?.status.value ?? 'idle');
/** What is on the board. A practice run need not be of the chosen discipline. */
export const played = computed(() => run.value?.discipline ?? discipline.value);
export const runningTime = (): number => run.peek()?.elapsedMs() ?? 0;

/** A device with a mouse has a keyboard too. */
export const hasKeys = (): boolean => matchMedia('(hover: hover)').matches;

/** A key on the unscrambled board is told what to do. A passing mouse is not. */
const idle = computed(() => {
  const game = newGame(solvedBoard(parseSize(discipline.value.size)));
  const refuse = (): string => text.scrambleFirst({ keys: hasKeys() });
  return liveSession(settings.value.hover ? { ...game, status: 'paused' } : game, { clock: 'never', refuse });
});

export const session = computed(() => run.value?.session.value ?? idle.value);

function end(solve: Solve, practice: boolean): void {
  if (!practice) void closeEntry(solve);
  const bests = practice ? [] : showSolve(solve);
  ended.value = { solve, practice, best: bests[0] };
  if (solve.dnf) announce(practice ? text.stopped : text.abandoned);
  else cheer(solve, bests);
}

function cheer(solve: Solve, bests: readonly NewBest[]): void {
  // Confetti would hide the next scramble, so it is kept for a best time.
  if (bests.some(({ by, length }) => by === 'time' && length === 1)) celebrate();
  else playSound('star');
  const metric = metricOf(solve);
  announce(metric ? text.solvedIn[metric](solve) : text.solved({ ...solve, time: spokenTime(solve.timeMs) }));
  for (const best of bests) announce(text.newBest(best));
}

/** Keeps a run from its first move, tells of each new board, and files it at its end. */
function follow(followed: Run, practice: boolean, resumed?: Solve): () => void {
  const untimed = metricOf(followed.discipline);
  let name: Pick<Solve, 'id' | 'at'> | undefined = resumed;

  function onChange(state: Run['status']['value'], index: number): void {
    if (state === 'ready' && !name) return;
    // Wherever the focus was left, Space must scramble once a solve has begun.
    if (!name) focusBoard();
    const named = (name ??= { id: newId(), at: Date.now() });
    const asSolve = (): Solve => solveOf(named, followed.discipline, followed.recordings(), state !== 'solved');
    if (untimed && state !== 'running') dropUnfinished(named.id);
    if (state === 'solved' || state === 'abandoned') end(asSolve(), practice);
    else if (index > 0) {
      playSound('star');
      announce(text.boardOf({ ...followed.boards[index]!, index: index + 1, total: followed.boards.length }));
    } else if (state === 'running' && !practice) (untimed ? keepUnfinished : openEntry)(asSolve());
  }

  return effect(() => {
    const [state, index] = [followed.status.value, followed.earlier.value.length];
    if (untimed) void followed.counts.value;
    untracked(() => onChange(state, index));
  });
}

let stopFollowing: (() => void) | undefined;

function show(next: Run | undefined, practice = false, resumed?: Solve): void {
  stopFollowing?.();
  stopFollowing = next && follow(next, practice, resumed);
  batch(() => {
    if (practice) ended.value = undefined;
    practising.value = practice;
    run.value = next;
  });
}

/** Goes on with an attempt that has no clock, from its last move. If it was a DNF, its end replaces that. */
export function carryOn(attempt: Solve, practice = false): void {
  const { start, moves } = readGame(attempt.games[0]!);
  const resumed = newRun(disciplineOf(start, attempt.mode, 1), [start]);
  for (const slide of slidesOfMoves(moves)) resumed.session.peek().act({ type: 'slide', ...slide });
  abandon();
  ended.value = undefined;
  show(resumed, practice, attempt);
}

/** Puts the chosen discipline's unfinished attempt on the board, if it has one and no run is there. */
export function resume(): void {
  const attempt = !run.peek() && findUnfinished(discipline.peek());
  if (attempt) carryOn(attempt);
}

/** Ends a run that has had a move as a DNF. It is filed at once, so never call this within a batch. */
export function abandon(): void {
  if (status.peek() === 'running') run.peek()!.abandon();
}

/** A clock cannot wait for a player who turns to something else. An attempt with none can. */
export function leave(): void {
  if (!metricOf(played.peek())) abandon();
}

function begin(next: Run, practice: boolean): void {
  abandon();
  show(next, practice);
  playSound('shuffle');
  announce(practice ? text.standing.practice : text.scrambled({ timed: !metricOf(next.discipline) }));
}

export const rescramble = (): void =>
  begin(newRun(discipline.peek(), drawBoards(discipline.peek(), Math.random)), false);

/** Plays one board, by the rules of the solve that it comes from or else of the chosen mode. */
export function practise(position: Board, from?: Solve): void {
  const like = from ?? discipline.peek();
  const keepsRules = like.mode === 'blindfold' || metricOf(like) || from?.phase;
  if (isSolved(position)) toast(text.alreadySolved);
  else begin(newRun(disciplineOf(position, keepsRules ? like.mode : 'single', 1, like.phase), [position]), true);
}

export function choose(change: Partial<Choice>): void {
  const next = { ...choice.value, ...change };
  if (keyOf(disciplineChosen(next)) === keyOf(discipline.peek()) && !practising.peek()) return;
  leave();
  batch(() => {
    choice.update(() => next);
    show(undefined);
    ended.value = undefined;
    // The address holds a page of the history that is being left.
    navigate('speed', {}, { replace: true });
  });
  resume();
}
