// One picture puzzle being played, and what it leaves in the album.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import {
  DAILY_STEP,
  dealStep,
  type Effort,
  isGuided,
  isStruggling,
  measureOf,
  nextStep,
  type Outcome,
  outcomeOf,
} from '../../../coach/index.ts';
import { elapsedMs, lastEventAt, newGame } from '../../../game/index.ts';
import { formatBoard, seededRandom } from '../../../puzzle/index.ts';
import { type LiveSession, liveSession } from '../../live/session.ts';
import type { SetTask } from '../../net/class-ways.ts';
import { now } from '../../platform/now.ts';
import { album, mergeAlbums } from '../../store/kept/album.ts';
import { dropUnfinished, loadUnfinished, saveUnfinished, type Unfinished } from './unfinished.ts';

export interface PuzzleWish {
  readonly picture: string;
  /** The picture of this day is the same small puzzle for everyone, and is no part of the path. */
  readonly day?: string | undefined;
  /** A lesson just finished has made the child ready for this step. */
  readonly leastStep?: number | undefined;
  /** A teacher's puzzle has its own board, and is no part of the path either. */
  readonly task?: SetTask | undefined;
}

export interface PuzzleRun {
  readonly session: LiveSession;
  /** Each move is pointed out unasked. */
  readonly guided: boolean;
  readonly struggling: ReadonlySignal<boolean>;
  /** Missing where the path has nothing easier. */
  readonly giveUp: (() => void) | undefined;
  countHint(): void;
}

function deal({ day, leastStep = 0, task }: PuzzleWish): Unfinished {
  if (task) return { step: task.step, guided: false, hints: 0, game: newGame(task.boards[0]!) };
  const { tries } = album.value;
  const step = day ? DAILY_STEP : Math.max(nextStep(tries), leastStep);
  const game = newGame(dealStep(step, day ? seededRandom(day) : Math.random));
  return { step, guided: isGuided(tries) && leastStep === 0, hints: 0, game };
}

function keyOf({ picture, day, task }: PuzzleWish): string {
  if (task) return `task ${picture} ${formatBoard(task.boards[0]!)}`;
  return day ? `day ${day}` : picture;
}

export function openPuzzle(wish: PuzzleWish): PuzzleRun {
  const key = keyOf(wish);
  const onPath = !wish.day && !wish.task;
  const { step, guided, game, ...opened } = loadUnfinished(key) ?? deal(wish);
  // Nobody sees this clock. It only tells a child who finds it easy from one who has to think.
  const session = liveSession(game, { clock: 'first-move', startedAt: game.log && now() - lastEventAt(game) });
  const hints = signal(opened.hints);
  const measure = measureOf(game.start, step);

  function effort(): Effort {
    const played = session.state.value;
    return { moves: played.moves, hints: hints.value, timeMs: elapsedMs(played) };
  }

  function end(outcome: Outcome, solved: boolean): void {
    const at = Date.now();
    const gained = { pictures: solved ? { [wish.picture]: at } : {}, tries: onPath ? [{ at, step, outcome }] : [] };
    album.update((old) => mergeAlbums(old, gained));
    dropUnfinished(key);
  }

  const save = (): void => saveUnfinished(key, { step, guided, hints: hints.peek(), game: session.game() });

  session.listen(({ type }) => {
    if (type === 'moved') save();
    if (type !== 'won') return;
    wish.task?.finish(hints.peek() > 0);
    const outcome = outcomeOf(effort(), measure);
    // Following arrows quickly says nothing of what the child finds easy, but for the very first puzzle.
    end(guided && outcome === 'easy' && album.value.tries.length > 0 ? 'fine' : outcome, true);
  });

  return {
    session,
    guided,
    struggling: computed(() => isStruggling(effort(), measure)),
    giveUp: onPath && step > 0 ? () => end('hard', false) : undefined,
    countHint(): void {
      hints.value++;
      save();
    },
  };
}
