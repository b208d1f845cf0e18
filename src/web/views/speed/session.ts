// The run on the Speed view, and everything that can happen to it.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { newGame } from '../../../game/index.ts';
import { type Board, isSolved, parseSize, solvedBoard } from '../../../puzzle/index.ts';
import { type Discipline, disciplineOf, keyOf, metricOf } from '../../../scoring/discipline.ts';
import text from '../../../words/compiled/speed.ts';
import { celebrate } from '../../board/celebrate.ts';
import { focusBoard } from '../../board/focus.ts';
import { liveSession } from '../../live/session.ts';
import { navigate } from '../../platform/router.ts';
import { spokenTime } from '../../platform/spoken-time.ts';
import { settings } from '../../store/kept/settings.ts';
import { announce } from '../../ui/announcer.tsx';
import { playSound } from '../../ui/sounds.ts';
import { toast } from '../../ui/toast.tsx';
import { type Attempt, attemptFrom, newAttempt, sessionToFileIn, waitingAttempt } from './attempts.ts';
import { type Choice, choice, discipline, disciplineChosen } from './choice.ts';
import { findSolve } from './history/archive.ts';
import { closeEntry, openEntry } from './history/journal.ts';
import { newId, type Solve, solveOf } from './history/solve.ts';
import { type NewBest, showSolve } from './history/store.ts';
import { drawBoards, newRun, type Run } from './run.ts';

/** Missing until the first scramble of a discipline. */
export const run = signal<Run | undefined>(undefined);
/** Where that run is kept, if it is of a kind that waits for its player. */
const attempt = signal<Attempt | undefined>(undefined);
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

/** Notes a run at its first move, tells of each new board, and files it at its end. */
function follow(followed: Run, practice: boolean, kept: Attempt | undefined): () => void {
  const untimed = metricOf(followed.discipline);
  const id = kept?.id ?? newId();
  let at = kept?.facts.peek().at;
  // A clock cannot wait, so from here on the journal has the run.
  if (!untimed) kept?.listen(({ type }) => type === 'moved' && kept.forget());

  function onChange(state: Run['status']['value'], index: number): void {
    if (state === 'ready') return;
    if (at === undefined) {
      at = Date.now();
      kept?.changeFacts({ at });
      // Wherever the focus was left, Space must scramble once a solve has begun.
      focusBoard();
    }
    const name = { id, at, carriedOn: kept?.facts.peek().carriedOn, session: sessionToFileIn() };
    const asSolve = (): Solve => solveOf(name, followed.discipline, followed.recordings(), state !== 'solved');
    if (state !== 'running') {
      end(asSolve(), practice);
      kept?.forget();
    } else if (index > 0) {
      playSound('star');
      announce(text.boardOf({ ...followed.boards[index]!, index: index + 1, total: followed.boards.length }));
    } else if (!practice && !untimed) openEntry(asSolve());
  }

  return effect(() => {
    const [state, index] = [followed.status.value, followed.earlier.value.length];
    untracked(() => onChange(state, index));
  });
}

let stopFollowing: (() => void) | undefined;

function show(next?: Run, practice = false, kept?: Attempt): void {
  stopFollowing?.();
  batch(() => {
    if (practice) ended.value = undefined;
    practising.value = practice;
    attempt.value = kept;
    run.value = next;
  });
  stopFollowing = next && follow(next, practice, kept);
}

function showAttempt(kept: Attempt): void {
  const { mode, practice } = kept.facts.peek();
  const { start } = kept.session.peek().game();
  show(newRun(disciplineOf(start, mode, 1), [start], kept.session), practice, kept);
}

/** Puts the chosen discipline's waiting attempt on the board, or else clears it. */
function resume(): void {
  const waiting = waitingAttempt();
  if (waiting) showAttempt(waiting);
  else show();
}

/** For as long as the view is open. An attempt that has ended in another tab leaves this one's board. */
export function watchAttempts(): () => void {
  if (!run.peek()) resume();
  const stops = [
    effect(() => attempt.value?.watch()),
    effect(() => void (attempt.value?.gone.value && untracked(resume))),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Makes way for another run. One that has had no move leaves nothing. */
function clearBoard(): void {
  abandon();
  attempt.peek()?.forget();
}

/** Goes on with a DNF that has no clock. Its end replaces that DNF. */
export async function carryOn(shown: Solve, practice = false): Promise<void> {
  // Another tab may have carried it on since it was shown.
  const solve = (await findSolve(shown.id)) ?? shown;
  if (attempt.peek()?.id !== solve.id && solve.dnf) clearBoard();
  ended.value = solve.dnf ? undefined : { solve, practice };
  if (solve.dnf) showAttempt(attemptFrom(solve, practice));
}

/** Ends a run that has had a move as a DNF. It is filed at once, so never call this within a batch. */
export function abandon(): void {
  if (status.peek() === 'running') run.peek()!.abandon();
}

/** A clock cannot wait for a player who turns to something else. An attempt with none can. */
export function leave(): void {
  if (!metricOf(played.peek())) abandon();
}

function begin(next: Discipline, boards: readonly Board[], practice: boolean): void {
  clearBoard();
  const kept = newAttempt(next, boards[0]!, practice);
  show(newRun(next, boards, kept?.session), practice, kept);
  playSound('shuffle');
  announce(practice ? text.standing.practice : text.scrambled({ timed: !metricOf(next) }));
}

export const rescramble = (): void => begin(discipline.peek(), drawBoards(discipline.peek(), Math.random), false);

/** Plays one board, by the rules of the solve that it comes from or else of the chosen mode. */
export function practise(position: Board, from?: Solve): void {
  const like = from ?? discipline.peek();
  const keepsRules = like.mode === 'blindfold' || metricOf(like) || from?.phase;
  if (isSolved(position)) toast(text.alreadySolved);
  else begin(disciplineOf(position, keepsRules ? like.mode : 'single', 1, like.phase), [position], true);
}

export function choose(change: Partial<Choice>): void {
  const next = { ...choice.value, ...change };
  const isSame = keyOf(disciplineChosen(next)) === keyOf(discipline.peek());
  if (isSame && !practising.peek()) return;
  if (isSame) clearBoard();
  else leave();
  batch(() => {
    choice.update(() => next);
    show();
    ended.value = undefined;
    // The address holds a page of the history that is being left.
    navigate('speed', {}, { replace: true });
  });
  resume();
}
