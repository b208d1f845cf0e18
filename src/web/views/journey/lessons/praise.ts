import {
  type Attempt,
  countedMoves,
  isScored,
  type Mode,
  type Stars,
  starsOf,
  threeStarMoves,
} from '../../../../coach/index.ts';
import learn from '../../../../words/compiled/learn.ts';
import { wordsOf } from './lesson-words.ts';

function tally({ game, par }: Attempt): string {
  const moves = countedMoves(game).length;
  if (par === undefined) return learn.done.took({ moves });
  return moves === par ? learn.done.tookFewest({ moves }) : learn.done.tookMore({ moves, fewest: par });
}

function aboutBoard(attempt: Attempt, next: Mode | undefined): string | undefined {
  const coming: Partial<Record<Mode, string>> = learn.done.coming;
  if (!isScored(attempt)) return next && coming[next];
  if (starsOf(attempt) === 3) return tally(attempt);
  if (attempt.game.hinted) return learn.done.helped;
  return learn.done.long({ moves: countedMoves(attempt.game).length, mark: threeStarMoves(attempt) });
}

/** How to win three stars is said only when the level, and not merely its last board, fell short of them. */
function aboutLevel(attempts: readonly Attempt[], stars: Stars): string | undefined {
  const last = attempts.at(-1)!;
  if (stars === 3) return isScored(last) ? tally(last) : undefined;
  return attempts.some((one) => isScored(one) && one.game.hinted) ? learn.done.helped : learn.done.levelLong;
}

/** What the coach says after the last of these rounds. `stars` are the level's, if that round ended it. */
export function praise(attempts: readonly Attempt[], stars: Stars | undefined): readonly string[] {
  const attempt = attempts.at(-1)!;
  const { lesson, round, game } = attempt;
  if (round.mode === 'swap') return learn.swap.why;
  const { cheers, watched, level } = learn.done;
  const cheer = round.mode === 'watch' ? watched : cheers[game.moves % cheers.length];
  const lines = stars
    ? [level({ stars }), wordsOf(lesson).outro ?? aboutLevel(attempts, stars)]
    : [cheer, aboutBoard(attempt, lesson.rounds[attempts.length]?.mode)];
  return lines.filter((line) => line !== undefined);
}
