// One riddle being played, and what it leaves on the journey.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { countedMoves } from '../../../../coach/index.ts';
import {
  isStrugglingWith,
  needsGuide,
  type RiddleEffort,
  type RiddleFacts,
  tryAt,
} from '../../../../coach/journey/index.ts';
import { eventsOf, newGame } from '../../../../game/index.ts';
import { seededRandom } from '../../../../puzzle/index.ts';
import {
  type Advice,
  lettersOf,
  type Riddle,
  riddleRules,
  riddleStars,
  type ShippedRiddle,
  startBoard,
} from '../../../../riddles/index.ts';
import type { SetTask } from '../../../classroom/ways.ts';
import { beginKept, type Keeping, type KeptSession, openKept } from '../../../live/kept-session.ts';
import { inRiddleWorker } from '../../../riddles/engine.ts';
import { ruleOf } from '../../../riddles/scene.tsx';
import { noteWin } from '../../../store/kept/days.ts';
import { addToJourney } from '../../../store/kept/journey.ts';
import { type RiddleGameFacts, riddleGames } from '../../../store/kept/journey-games.ts';
import { travelled } from '../stops.ts';

export interface Chosen {
  readonly riddle: Riddle;
  readonly shipped?: ShippedRiddle | undefined;
  /** The id of a shipped riddle, and otherwise its text. */
  readonly key: string;
  /** The day whose riddle it is. */
  readonly day?: string;
  /** A teacher has set it, so nothing is pointed out unasked. */
  readonly task?: SetTask | undefined;
  /** A parent helps, so it earns its stars but says nothing of the child. */
  readonly together?: boolean;
}

export interface RiddleRun extends Chosen {
  readonly kept: KeptSession<RiddleGameFacts>;
  /** What the search says of the start, once it has answered. */
  readonly fromStart: ReadonlySignal<Advice | undefined>;
  readonly fewest: ReadonlySignal<number | undefined>;
  /** Never in a riddle of the day or from a link, which is no part of the journey. */
  readonly struggling: ReadonlySignal<boolean>;
  giveUp(): void;
  /** Call it while the board is on screen, and the returned function when it goes. */
  watch(): () => void;
}

const keepingOf = (riddle: Riddle): Keeping<RiddleGameFacts> => ({
  store: riddleGames,
  start: startBoard(riddle),
  rules: () => riddleRules(riddle, ruleOf),
});

export function beginRiddle(
  { riddle, key, shipped, task }: Chosen,
  invented?: RiddleGameFacts['invented'],
): RiddleRun['kept'] {
  const guided = !task && Boolean(shipped ?? invented) && needsGuide(travelled());
  return beginKept(keepingOf(riddle), key, newGame(startBoard(riddle)), { guided, invented });
}

/** Hundreds of tries are kept, so an invented riddle goes by a hash of its text. */
const shortId = (written: string): string => (seededRandom(written)() * 2 ** 32).toString(36);

export function openRiddle(chosen: Chosen): RiddleRun {
  const { riddle, shipped, key, day } = chosen;
  const kept = openKept(keepingOf(riddle), key) ?? beginRiddle(chosen);
  const { guided, invented } = kept.facts.peek();
  const facts: RiddleFacts | undefined =
    shipped && !chosen.together
      ? { ...shipped, isLuckProof: !shipped.opening }
      : invented && { ...invented, id: shortId(key) };
  const fromStart = signal<Advice | undefined>(undefined);
  inRiddleWorker('advise', { riddle, slides: [] }).then(
    (advice) => (fromStart.value = advice),
    () => {
      // The riddle plays without it, and a hint says what went wrong.
    },
  );

  function effort(): RiddleEffort {
    const events = eventsOf(kept.session.value.state.value);
    const moves = events.reduce((sum, event) => sum + (event.type === 'slide' ? event.count : 0), 0);
    return { moves, hints: events.filter(({ type }) => type === 'hint').length, guided };
  }

  function end(solved: boolean): void {
    const moves = countedMoves(kept.session.peek().game()).length;
    addToJourney({
      riddles: facts ? [tryAt(facts, { ...effort(), solved, at: Date.now() }, travelled())] : [],
      stars: solved && shipped ? { [shipped.id]: riddleStars(moves, shipped.fewest) } : {},
      animals: solved ? lettersOf(riddle) : [],
    });
    if (solved) chosen.task?.finish(guided || effort().hints > 0);
    if (day) noteWin(day, 'riddle', { moves, hinted: effort().hints > 0 });
    kept.forget();
  }

  kept.listen(({ type }) => type === 'won' && end(true));

  return {
    ...chosen,
    kept,
    fromStart,
    fewest: computed(
      () => facts?.fewest ?? (fromStart.value?.found === 'way' ? fromStart.value.moves.length : undefined),
    ),
    struggling: computed(() => facts !== undefined && isStrugglingWith(facts.fewest, effort())),
    giveUp: () => end(false),
    watch(): () => void {
      const stop = kept.watch();
      return () => {
        // A riddle that was only looked at is not worth keeping, unless it could not be had again.
        if (!invented && !kept.session.peek().game().log) kept.forget();
        stop();
      };
    },
  };
}
