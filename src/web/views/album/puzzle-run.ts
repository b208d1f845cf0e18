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
import { seededRandom } from '../../../puzzle/index.ts';
import { type LiveSession, liveSession } from '../../live/session.ts';
import { now } from '../../platform/now.ts';
import { album, mergeAlbums } from '../../profile/album.ts';
import { dropUnfinished, loadUnfinished, saveUnfinished, type Unfinished } from './unfinished.ts';

export interface PuzzleWish {
  readonly picture: string;
  /** The picture of this day is the same small puzzle for everyone, and is no part of the path. */
  readonly day?: string | undefined;
  /** A lesson just finished has made the child ready for this step. */
  readonly leastStep?: number | undefined;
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

function deal({ day, leastStep = 0 }: PuzzleWish): Unfinished {
  const { tries } = album.value;
  const step = day ? DAILY_STEP : Math.max(nextStep(tries), leastStep);
  const game = newGame(dealStep(step, day ? seededRandom(day) : Math.random));
  return { step, guided: isGuided(tries) && leastStep === 0, hints: 0, game };
}

export function openPuzzle(wish: PuzzleWish): PuzzleRun {
  const key = wish.day ? `day ${wish.day}` : wish.picture;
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
    const gained = { pictures: solved ? { [wish.picture]: at } : {}, tries: wish.day ? [] : [{ at, step, outcome }] };
    album.update((old) => mergeAlbums(old, gained));
    dropUnfinished(key);
  }

  const save = (): void => saveUnfinished(key, { step, guided, hints: hints.peek(), game: session.game() });

  session.listen(({ type }) => {
    if (type === 'moved') save();
    if (type !== 'won') return;
    const outcome = outcomeOf(effort(), measure);
    // Following arrows quickly says nothing of what the child finds easy, but for the very first puzzle.
    end(guided && outcome === 'easy' && album.value.tries.length > 0 ? 'fine' : outcome, true);
  });

  return {
    session,
    guided,
    struggling: computed(() => isStruggling(effort(), measure)),
    giveUp: wish.day || step === 0 ? undefined : () => end('hard', false),
    countHint(): void {
      hints.value++;
      save();
    },
  };
}
