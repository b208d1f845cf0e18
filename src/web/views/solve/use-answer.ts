import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { evenTimes } from '../../../game/link.ts';
import { type Board, type Direction, formatMoves, slidesOfMoves } from '../../../puzzle/index.ts';
import { lengthIn } from '../../../solver/index.ts';
import { type Task, useTask } from '../../engine/use-task.ts';
import { navigate } from '../../platform/router.ts';
import { type Playback, usePlayback } from '../../playback/playback.ts';
import { keepAnswer, keptAnswer, rewind } from './kept.ts';
import { paramsOf, type Question, type Terms } from './question.ts';
import { findShortest, findSteps, revive, type Search } from './search.ts';

/** Slow enough to copy on a puzzle in the hand. */
const STEP_MS = 1200;

export interface Following {
  readonly task: Task<Search>;
  readonly playback: Playback;
  /** The search is over, and the playback holds its answer. */
  readonly ready: boolean;
  readonly bySlides: boolean;
  /** Where the player's own puzzle stands. Once that is solved, it is the first board that is of interest. */
  present(): Board;
  /** Asks again, from the present position. */
  ask(change: Partial<Terms>): void;
  searchLonger(): void;
}

function timesOf(moves: readonly Direction[], bySlides: boolean): number[] {
  if (!bySlides) return evenTimes(moves.length, STEP_MS);
  return slidesOfMoves(moves).flatMap(({ count }, index) => new Array<number>(count).fill((index + 1) * STEP_MS));
}

/** Finds the answer to a question, which must be a stable object, and remembers how far it has been followed. */
export function useAnswer(question: Question): Following {
  const { board, way, metric } = question;
  const params = paramsOf(question);
  const bySlides = metric === 'slides' && way === 'shortest';
  const kept = useMemo(() => keptAnswer(params), [question]);
  const revived = useMemo(() => revive(kept, question), [question]);
  const longerFrom = useRef<string | undefined>(undefined);
  const longer = (): boolean => longerFrom.current === JSON.stringify(params);
  const task = useTask(revived, way === 'steps' ? findSteps(question) : findShortest(question, longer), question);

  const search = task.state.value;
  const isResting = ['done', 'stopped'].includes(task.status.value);
  const ready = way === 'steps' ? Boolean(search.steps) : Boolean(search.moves) && isResting;
  const moves = (ready ? search.moves : revived.moves) ?? [];
  const notation = useMemo(() => formatMoves(moves), [moves]);
  const recording = useMemo(() => ({ start: board, moves, times: timesOf(moves, bySlides) }), [question, notation]);
  const playback = usePlayback(recording, { bySlides, at: notation === kept?.moves && !longer() ? kept.index : 0 });

  useLayoutEffect(() => {
    if (!ready) return undefined;
    longerFrom.current = undefined;
    const { optimal = false, atLeast = 0 } = search;
    return playback.index.subscribe((index) =>
      keepAnswer(params, { moves: notation, optimal, atLeast, index, finished: index === moves.length }),
    );
  }, [playback, ready]);

  const made = (): number => playback.index.peek() % (moves.length || 1);
  const present = (): Board => (made() > 0 ? playback.board.peek() : board);

  function ask(change: Partial<Terms>): void {
    const next = paramsOf({ ...question, ...change, board: present() });
    rewind(next);
    navigate('solve', next, { replace: made() === 0 });
  }

  function searchLonger(): void {
    const next = paramsOf({ ...question, board: present() });
    longerFrom.current = JSON.stringify(next);
    if (made() === 0) {
      playback.seek(0);
      task.start();
      return;
    }
    // What is left of this answer is the one to beat.
    const atLeast = Math.max(0, (search.atLeast ?? 0) - lengthIn(metric, moves.slice(0, made())));
    keepAnswer(next, { moves: formatMoves(moves.slice(made())), optimal: false, atLeast, index: 0, finished: false });
    navigate('solve', next);
  }

  return { task, playback, ready, bySlides, present, ask, searchLonger };
}
