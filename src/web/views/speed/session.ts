// The run on the Speed view, and everything that can happen to it.
import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { newGame } from '../../../game/index.ts';
import { type Board, isSolved, parseSize, solvedBoard } from '../../../puzzle/index.ts';
import { type Discipline, disciplineOf, keyOf, sizesOf } from '../../../scoring/discipline.ts';
import text from '../../../words/compiled/speed.ts';
import { celebrate } from '../../board/celebrate.ts';
import { focusBoard } from '../../board/focus.ts';
import { spokenTime } from '../../i18n/spoken-time.ts';
import { liveSession } from '../../live/session.ts';
import { settings } from '../../profile/settings.ts';
import { announce } from '../../ui/announcer.tsx';
import { playSound } from '../../ui/sounds.ts';
import { toast } from '../../ui/toast.tsx';
import { type Choice, choice, discipline, disciplineChosen, setChoice } from './choice.ts';
import { closeEntry, openEntry } from './history/journal.ts';
import { newId, type Solve, solveOf } from './history/solve.ts';
import { type NewBest, showSolve } from './history/store.ts';
import { drawBoard, newRun, type Run } from './run.ts';

/** Missing until the first scramble of a discipline. */
export const run = signal<Run | undefined>(undefined);
/** The board was chosen, not drawn, so the run stays out of the history. */
export const practising = signal(false);
/** The latest run to end, which stays on show while the next is studied. */
export const ended = signal<{ solve: Solve; practice: boolean; best?: NewBest } | undefined>(undefined);

export const status = computed(() => run.value?.status.value ?? 'idle');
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
  else {
    // Confetti would hide the next scramble, so it is kept for a best time.
    if (bests.some(({ by, length }) => by === 'time' && length === 1)) celebrate();
    else playSound('star');
    announce([text.solved({ ...solve, time: spokenTime(solve.timeMs) }), ...bests.map(text.newBest)].join(' '));
  }
}

/** Notes a run at its first move, tells of each new board, and files it at its end. */
function follow(followed: Run, played: Discipline, practice: boolean): () => void {
  let name: Pick<Solve, 'id' | 'at'> | undefined;
  return effect(() => {
    const [state, index] = [followed.status.value, followed.earlier.value.length];
    if (state === 'ready') return;
    const isFirst = !name;
    const named = (name ??= { id: newId(), at: Date.now() });
    const asSolve = (): Solve => solveOf(named, played, followed.recordings(), state !== 'solved');
    untracked(() => {
      if (state !== 'running') return end(asSolve(), practice);
      if (!isFirst) {
        playSound('star');
        return announce(text.boardOf({ ...followed.boards[index]!, index: index + 1, total: followed.boards.length }));
      }
      // Wherever the focus was left, Space must scramble once a solve has begun.
      focusBoard();
      if (!practice) openEntry(asSolve());
    });
  });
}

let stopFollowing: (() => void) | undefined;

/** Ends a run whose clock has started as a DNF. It is filed at once, so never call this within a batch. */
export function abandon(): void {
  if (status.peek() === 'running') run.peek()!.abandon();
}

function begin(boards: readonly Board[], played: Discipline, practice: boolean): void {
  abandon();
  stopFollowing?.();
  const next = newRun(boards);
  stopFollowing = follow(next, played, practice);
  batch(() => {
    if (practice) ended.value = undefined;
    practising.value = practice;
    run.value = next;
  });
  playSound('shuffle');
  announce(practice ? text.standing.practice : text.scrambled);
}

export function rescramble(): void {
  const boards = sizesOf(discipline.peek()).map((size) => drawBoard(size, Math.random));
  begin(boards, discipline.peek(), false);
}

export function practise(position: Board): void {
  const mode = choice.peek().mode === 'blindfold' ? 'blindfold' : 'single';
  if (isSolved(position)) toast(text.alreadySolved);
  else begin([position], disciplineOf(position, mode, 1), true);
}

export function choose(change: Partial<Choice>): void {
  const next = { ...choice.peek(), ...change };
  if (keyOf(disciplineChosen(next)) === keyOf(discipline.peek()) && !practising.peek()) return;
  abandon();
  batch(() => {
    setChoice(next);
    run.value = undefined;
    practising.value = false;
    ended.value = undefined;
  });
}
