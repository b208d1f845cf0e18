// The run on the Speed view, and everything that can happen to it.
import { batch, computed, signal } from '@preact/signals';
import { type Board, isSolved, parseSize, type Slide, solvedBoard } from '../../../puzzle/index.ts';
import { disciplineOf, keyOf, sizesOf } from '../../../scoring/discipline.ts';
import { celebrate } from '../../board/celebrate.ts';
import { messages } from '../../i18n/messages/index.ts';
import { announce } from '../../ui/announcer.tsx';
import { stopwatch } from '../../ui/clock.tsx';
import { playSound } from '../../ui/sounds.ts';
import { toast } from '../../ui/toast.tsx';
import { type Choice, choice, discipline, setChoice } from './choice.ts';
import { closeEntry, openEntry } from './history/journal.ts';
import { newId, type Solve, solveOf } from './history/solve.ts';
import { type NewBest, showSolve } from './history/store.ts';
import { advance, drawBoard, isOpen, newRun, type Run, totalsOf } from './run.ts';

const text = messages.speed;

/** Missing until the first scramble of a discipline. */
export const run = signal<Run | undefined>(undefined);
/** The board was chosen, not drawn, so the run stays out of the history. */
export const practising = signal(false);
/** The latest run to end, which stays on show while the next is studied. */
export const ended = signal<{ solve: Solve; practice: boolean; best?: NewBest } | undefined>(undefined);

export const status = computed(() => run.value?.status ?? 'idle');
export const board = computed(() => run.value?.game.board ?? solvedBoard(parseSize(discipline.value.size)));

let started = { id: '', at: 0, clock: (): number => 0 };

export function runningTime(): number {
  const current = run.peek();
  if (!current) return 0;
  return current.status === 'running' ? started.clock() : totalsOf(current).timeMs;
}

function asSolve(current: Run): Solve {
  const chosen = discipline.peek();
  const mode = chosen.mode === 'blindfold' ? 'blindfold' : 'single';
  return solveOf(current, practising.peek() ? disciplineOf(current.game.start, mode, 1) : chosen, started);
}

function end(last: Run): void {
  const solve = asSolve(last);
  const practice = practising.peek();
  if (!practice) void closeEntry(solve);
  const bests = practice ? [] : showSolve(solve);
  run.value = last;
  ended.value = { solve, practice, best: bests[0] };
  if (solve.dnf) announce(practice ? text.stopped : text.abandoned);
  else {
    // Confetti would hide the next scramble, so it is kept for a best time.
    if (bests.some(({ by, length }) => by === 'time' && length === 1)) celebrate();
    else playSound('star');
    announce([text.solved(solve), ...bests.map(({ length, by }) => `${text.newBest(length, by)}.`)].join(' '));
  }
}

/** Ends a run whose clock has started as a DNF. */
export function abandon(): void {
  const current = run.peek();
  if (current?.status === 'running') end({ ...current, status: 'abandoned' });
}

function begin(boards: readonly Board[], practice: boolean): void {
  batch(() => {
    abandon();
    if (practice) ended.value = undefined;
    practising.value = practice;
    run.value = newRun(boards);
  });
  playSound('shuffle');
  announce(practice ? text.standing.practice : text.scrambled);
}

export function rescramble(): void {
  const boards = sizesOf(discipline.peek()).map((size) => drawBoard(size, Math.random));
  begin(boards, false);
}

export function practise(position: Board): void {
  if (isSolved(position)) toast(text.alreadySolved);
  else begin([position], true);
}

export function choose(change: Partial<Choice>): void {
  const before = keyOf(discipline.peek());
  const next = { ...choice.peek(), ...change };
  const isSame = keyOf(disciplineOf(parseSize(next.size), next.mode, next.marathonBoards)) === before;
  if (isSame && !practising.peek()) return;
  batch(() => {
    abandon();
    setChoice(next);
    run.value = undefined;
    practising.value = false;
    ended.value = undefined;
  });
}

export function slideTiles(slide: Slide): void {
  const current = run.peek();
  if (!current || !isOpen(current)) return;
  const isFirst = current.status === 'ready';
  if (isFirst) started = { id: newId(), at: Date.now(), clock: stopwatch() };
  const next = advance(current, slide, isFirst ? 0 : started.clock());
  if (next.status === 'solved') {
    end(next);
    return;
  }
  run.value = next;
  if (isFirst && !practising.peek()) openEntry(asSolve(next));
  if (next.earlier !== current.earlier) {
    playSound('star');
    announce(text.boardOf(next.earlier.length + 1, next.boards.length, next.game.start));
  }
}
