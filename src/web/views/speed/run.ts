// A run is one or more ordinary sessions on one clock. They know nothing of it.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { elapsedMs, type Game, newGame, type Recording, recordingOf } from '../../../game/index.ts';
import {
  applySlide,
  type Board,
  cellCount,
  isSolved,
  type Random,
  type Size,
  scramble,
  slideFromCell,
} from '../../../puzzle/index.ts';
import { type LiveSession, liveSession } from '../../live/session.ts';

export interface Run {
  readonly boards: readonly Board[];
  readonly session: ReadonlySignal<LiveSession>;
  /** The games before the present one. */
  readonly earlier: ReadonlySignal<readonly Game[]>;
  /** A run is ready until its first move, which starts the clock. */
  readonly status: ReadonlySignal<'ready' | 'running' | 'solved' | 'abandoned'>;
  readonly counts: ReadonlySignal<{ readonly moves: number; readonly slides: number }>;
  elapsedMs(): number;
  /** One for each board on which a move was made. */
  recordings(): Recording[];
  abandon(): void;
}

function isOneSlideFromSolved(board: Board): boolean {
  const slide = slideFromCell(board, cellCount(board) - 1);
  return slide !== undefined && isSolved(applySlide(board, slide));
}

/** A random board, but never one that the move which starts the clock could also finish. */
export function drawBoard(size: Size, random: Random): Board {
  const board = scramble(size, random);
  return isOneSlideFromSolved(board) ? drawBoard(size, random) : board;
}

const total = (games: readonly Game[], count: (game: Game) => number): number =>
  games.reduce((sum, game) => sum + count(game), 0);

export function newRun(boards: readonly Board[]): Run {
  const earlier = signal<readonly Game[]>([]);
  const session = signal(open(boards[0]!));
  const games = computed(() => [...earlier.value, session.value.state.value]);

  /** The move that solves one board reveals the next. */
  function open(board: Board, startedAt?: number): LiveSession {
    const opened = liveSession(newGame(board), { clock: 'first-move', startedAt });
    opened.listen(({ type }) => {
      const next = boards[earlier.peek().length + 1];
      if (type !== 'won' || !next) return;
      earlier.value = [...earlier.peek(), opened.game()];
      session.value = open(next, opened.startedAt()! + opened.elapsedMs());
    });
    return opened;
  }

  return {
    boards,
    session,
    earlier,
    status: computed(() => {
      const { status } = games.value.at(-1)!;
      if (status !== 'playing') return status === 'solved' ? status : 'abandoned';
      return games.value[0]!.moves > 0 ? 'running' : 'ready';
    }),
    counts: computed(() => ({
      moves: total(games.value, ({ moves }) => moves),
      slides: total(games.value, ({ slides }) => slides),
    })),
    elapsedMs: () => total(earlier.peek(), elapsedMs) + session.peek().elapsedMs(),
    recordings: () => games.peek().flatMap((game) => (game.moves > 0 ? [recordingOf(game)] : [])),
    // Nothing resumes it, so the pause is for good.
    abandon: () => void session.peek().act({ type: 'pause' }),
  };
}
