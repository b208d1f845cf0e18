// A run is one or more ordinary sessions on one clock. They know nothing of it.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { dealDrill, isPhaseDone } from '../../../coach/speed/index.ts';
import {
  elapsedMs,
  type Game,
  keptSlides,
  newGame,
  type Recording,
  type Rules,
  recordingOf,
} from '../../../game/index.ts';
import {
  applySlide,
  type Board,
  cellCount,
  countSlides,
  isSolved,
  movesOfSlide,
  type Random,
  type Size,
  scramble,
  slideFromCell,
} from '../../../puzzle/index.ts';
import { type Discipline, metricOf, sizesOf } from '../../../scoring/discipline.ts';
import { type LiveSession, liveSession } from '../../live/session.ts';
import { phaseOf } from './history/solve.ts';

export interface Run {
  readonly discipline: Discipline;
  readonly boards: readonly Board[];
  readonly session: ReadonlySignal<LiveSession>;
  /** The games before the present one. */
  readonly earlier: ReadonlySignal<readonly Game[]>;
  /** A run is ready until its first move, which starts the clock. */
  readonly status: ReadonlySignal<'ready' | 'running' | 'solved' | 'abandoned'>;
  readonly counts: ReadonlySignal<{ readonly moves: number; readonly slides: number }>;
  elapsedMs(): number;
  /** One for each board on which a move counts. */
  recordings(): Recording[];
  abandon(): void;
}

function isOneSlideFromSolved(board: Board): boolean {
  const slide = slideFromCell(board, cellCount(board) - 1);
  return slide !== undefined && isSolved(applySlide(board, slide));
}

/** A random board, but never one that the move which starts the clock could also finish. */
function drawBoard(size: Size, random: Random): Board {
  const board = scramble(size, random);
  return isOneSlideFromSolved(board) ? drawBoard(size, random) : board;
}

export function drawBoards(discipline: Discipline, random: Random): Board[] {
  const phase = phaseOf(discipline);
  return sizesOf(discipline).map((size) => (phase ? dealDrill(size, phase, random) : drawBoard(size, random)));
}

/** With no clock, undo is free: what was taken back never happened. */
export function keptRecording(game: Game): Recording {
  const moves = keptSlides(game).flatMap(movesOfSlide);
  return { start: game.start, moves, times: moves.map(() => 0) };
}

const total = (games: readonly Game[], count: (game: Game) => number): number =>
  games.reduce((sum, game) => sum + count(game), 0);

export function rulesOf(discipline: Discipline): Rules {
  const phase = phaseOf(discipline);
  return {
    clock: metricOf(discipline) ? 'never' : 'first-move',
    isDone: phase && (({ board }) => isPhaseDone(phase, board)),
  };
}

/** `kept` is the session of a run of one board that is saved as it is played. */
export function newRun(discipline: Discipline, boards: readonly Board[], kept?: ReadonlySignal<LiveSession>): Run {
  const [untimed, rules] = [metricOf(discipline), rulesOf(discipline)];
  const earlier = signal<readonly Game[]>([]);
  const own = signal(open(boards[0]!));
  const session = kept ?? own;
  const games = computed(() => [...earlier.value, session.value.state.value]);

  /** The move that solves one board reveals the next. */
  function open(board: Board, startedAt?: number): LiveSession {
    const opened = liveSession(newGame(board), { ...rules, startedAt });
    opened.listen(({ type }) => {
      const next = boards[earlier.peek().length + 1];
      if (type !== 'won' || !next) return;
      earlier.value = [...earlier.peek(), opened.game()];
      own.value = open(next, opened.startedAt()! + opened.elapsedMs());
    });
    return opened;
  }

  const counts = computed(() => {
    const kept = untimed && keptRecording(games.value[0]!).moves;
    if (kept) return { moves: kept.length, slides: countSlides(kept) };
    return { moves: total(games.value, ({ moves }) => moves), slides: total(games.value, ({ slides }) => slides) };
  });

  return {
    discipline,
    boards,
    session,
    earlier,
    counts,
    status: computed(() => {
      const { status } = games.value.at(-1)!;
      if (status !== 'playing') return status === 'solved' ? status : 'abandoned';
      return counts.value.moves > 0 ? 'running' : 'ready';
    }),
    elapsedMs: () => total(earlier.peek(), elapsedMs) + session.peek().elapsedMs(),
    recordings: () =>
      games
        .peek()
        .map(untimed ? keptRecording : recordingOf)
        .filter(({ moves }) => moves.length > 0),
    // Nothing resumes it, so the pause is for good.
    abandon: () => void session.peek().act({ type: 'pause' }),
  };
}
