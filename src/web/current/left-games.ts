// The games that were left unfinished, and can be gone back to.
import { MAX_TIME_MS } from '../../scoring/index.ts';
import { forgetGame, type Header, savedHeaders } from './saved-games.ts';

const MOST_KEPT = 8;
/** How long a game with no way back to it stays, for the tab that may still show it. */
export const LINGER_MS = 60 * 60_000;

const isOpenDaily = ({ ticket, revealedAt }: Header): boolean =>
  Boolean(ticket?.daily) && Date.now() - revealedAt < MAX_TIME_MS;

const effortOf = (header: Header): number =>
  header.status === 'solved' ? 0 : isOpenDaily(header) ? Number.MAX_SAFE_INTEGER : header.moves;

export const unfinishedGames = (): Header[] => savedHeaders().filter((header) => effortOf(header) > 0);

/** Makes room after a game is left. The one that took least effort goes first, but never the one just left. */
export function tidyGames(leftId: string, openedId: string): void {
  const all = savedHeaders();
  const idle = all.filter(
    (header) => effortOf(header) === 0 && (header.id === leftId || Date.now() - header.seenAt > LINGER_MS),
  );
  const worth = (header: Header): number => (header.id === leftId ? Infinity : effortOf(header));
  const left = all.filter((header) => effortOf(header) > 0 && header.id !== openedId);
  const surplus = left.sort((a, b) => worth(b) - worth(a)).slice(MOST_KEPT);
  for (const { id } of [...idle, ...surplus]) forgetGame(id);
}

/** The id of a day's ranked try, while it is unfinished. */
export const keptDaily = (day: string): string | undefined =>
  unfinishedGames().find((header) => isOpenDaily(header) && header.ticket?.daily === day)?.id;
