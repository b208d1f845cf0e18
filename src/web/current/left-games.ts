// The games that were left unfinished, and can be gone back to.
import { forgetGame, type ListedGame, listGames } from '../live/kept-games.ts';
import { type PlayFacts, playGames } from '../store/kept/games.ts';
import { dateOf } from './facts.ts';

const MOST_KEPT = 8;
/** How long a game with no way back to it stays, for the tab that may still show it. */
export const LINGER_MS = 60 * 60_000;

export type LeftGame = ListedGame<PlayFacts>;

const dayOf = ({ facts }: LeftGame): string => facts.ticket?.daily ?? '';

/** The last seen first. The latest daily try is worth most, even with no move made, since there is only one. */
function gamesWithEffort(): (LeftGame & { effort: number })[] {
  const games = listGames(playGames);
  const isLatestDaily = (game: LeftGame): boolean =>
    dayOf(game) !== '' && games.every((each) => dayOf(each) <= dayOf(game));
  return games.map((game) => ({
    ...game,
    effort: game.solved ? 0 : isLatestDaily(game) ? Number.MAX_SAFE_INTEGER : game.moves,
  }));
}

export const unfinishedGames = (): LeftGame[] => gamesWithEffort().filter(({ effort, start }) => effort > 0 && start);

/** Makes room after a game is left. The one that took least effort goes first, but never the one just left. */
export function tidyGames(leftId: string, openedId: string | undefined): void {
  const others = gamesWithEffort().filter(({ id }) => id !== openedId);
  const idle = others.filter(({ id, effort, seenAt }) => !effort && (id === leftId || Date.now() - seenAt > LINGER_MS));
  const surplus = others
    .filter(({ effort }) => effort > 0)
    .sort((a, b) => Number(b.id === leftId) - Number(a.id === leftId) || b.effort - a.effort)
    .slice(MOST_KEPT);
  for (const { id } of [...idle, ...surplus]) forgetGame(playGames, id);
}

/** The id of a day's 4×4, while it is unfinished. */
export const keptDaily = (day: string): string | undefined =>
  unfinishedGames().find((game) => dateOf(game.facts) === day)?.id;
