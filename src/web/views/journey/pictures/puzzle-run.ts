// One picture puzzle being played, and what it leaves in the album.
import { computed, type ReadonlySignal } from '@preact/signals';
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
} from '../../../../coach/index.ts';
import { elapsedMs, newGame } from '../../../../game/index.ts';
import { formatBoard, seededRandom } from '../../../../puzzle/index.ts';
import type { SetTask } from '../../../classroom/ways.ts';
import { beginKept, type Keeping, type KeptSession, openKept } from '../../../live/kept-session.ts';
import { isDay } from '../../../platform/day.ts';
import { album, mergeAlbums } from '../../../store/kept/album.ts';
import { noteWin } from '../../../store/kept/days.ts';
import { type PictureFacts, pictureGames } from '../../../store/kept/journey-games.ts';
import { unfinishedKeys } from './shelf.ts';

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
  readonly kept: KeptSession<PictureFacts>;
  readonly struggling: ReadonlySignal<boolean>;
  /** Missing where the path has nothing easier. */
  readonly giveUp: (() => void) | undefined;
  countHint(): void;
}

// Nobody sees this clock. It only tells a child who finds it easy from one who has to think.
const KEEPING: Keeping<PictureFacts> = { store: pictureGames, rules: () => ({ clock: 'first-move' }) };

function deal(key: string, { day, leastStep = 0, task }: PuzzleWish): KeptSession<PictureFacts> {
  const { tries } = album.value;
  const step = task?.step ?? (day ? DAILY_STEP : Math.max(nextStep(tries), leastStep));
  const board = task?.boards[0] ?? dealStep(step, day ? seededRandom(day) : Math.random);
  return beginKept(KEEPING, key, newGame(board), {
    step,
    guided: !task && isGuided(tries) && leastStep === 0,
    hints: 0,
  });
}

function keyOf({ picture, day, task }: PuzzleWish): string {
  if (task) return `task ${picture} ${formatBoard(task.boards[0]!)}`;
  return day ? `day ${day}` : picture;
}

export function openPuzzle(wish: PuzzleWish): PuzzleRun {
  const key = keyOf(wish);
  const onPath = !wish.day && !wish.task;
  const kept = (unfinishedKeys().includes(key) && openKept(KEEPING, key)) || deal(key, wish);
  const measure = computed(() => measureOf(kept.session.value.game().start, kept.facts.value.step));

  function effort(): Effort {
    const played = kept.session.value.state.value;
    return { moves: played.moves, hints: kept.facts.value.hints, timeMs: elapsedMs(played) };
  }

  function end(outcome: Outcome, solved: boolean): void {
    const [at, { step }] = [Date.now(), kept.facts.peek()];
    const gained = { pictures: solved ? { [wish.picture]: at } : {}, tries: onPath ? [{ at, step, outcome }] : [] };
    album.update((old) => mergeAlbums(old, gained));
    kept.forget();
  }

  kept.listen(({ type }) => {
    if (type !== 'won') return;
    const { guided, hints } = kept.facts.peek();
    wish.task?.finish(hints > 0);
    if (wish.day && isDay(wish.day))
      noteWin(wish.day, 'picture', { moves: effort().moves, hinted: guided || hints > 0 });
    const outcome = outcomeOf(effort(), measure.value);
    // Following arrows quickly says nothing of what the child finds easy, but for the very first puzzle.
    end(guided && outcome === 'easy' && album.value.tries.length > 0 ? 'fine' : outcome, true);
  });

  return {
    kept,
    struggling: computed(() => isStruggling(effort(), measure.value)),
    giveUp: onPath && kept.facts.peek().step > 0 ? () => end('hard', false) : undefined,
    countHint: () => kept.changeFacts({ hints: kept.facts.peek().hints + 1 }),
  };
}
