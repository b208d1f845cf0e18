// Reading and writing kept games. A store is rewritten whole, so during play only the moves since it was last written
// are saved, apart from it. That way a save costs the same however long the game is, and however many there are.
import { batch } from '@preact/signals';
import { hasMovesOf } from '../../game/index.ts';
import type { Declaration } from '../store/declaration.ts';
import type { GameStore, KeptGame } from '../store/games.ts';
import { latestMoves } from '../store/kept/games.ts';

/** About a thousand moves. */
const LONGEST_LATEST_LOG = 3000;

export interface ListedGame<Facts> extends KeptGame<Facts> {
  readonly id: string;
}

type LatestMoves = (typeof latestMoves.initial)[string];

export const newGameId = (): string => Math.random().toString(36).slice(2);

/** Another device may replace a game, and the latest moves here then continue nothing. */
const markOf = ({ log, seenAt }: KeptGame<unknown>): string => `${log.length} ${seenAt}`;

/** Reading it inside a component or an effect subscribes to every save. */
export function readGame<Facts>(store: GameStore<Facts>, id: string): KeptGame<Facts> | undefined {
  const [games, latest] = [store.value, latestMoves.value[store.key]?.[id]];
  const whole = Object.hasOwn(games, id) ? games[id] : undefined;
  if (!whole || latest?.after !== markOf(whole)) return whole;
  const { after, log, facts, ...progress } = latest;
  return { ...whole, ...progress, log: whole.log + log, facts: facts as Facts };
}

/** The last seen first. */
export const listGames = <Facts>(store: GameStore<Facts>): ListedGame<Facts>[] =>
  Object.keys(store.value)
    .map((id) => ({ ...readGame(store, id)!, id }))
    .sort((a, b) => b.seenAt - a.seenAt);

function setLatest<Facts>(store: GameStore<Facts>, id: string, latest?: LatestMoves[string]): void {
  latestMoves.update(({ [store.key]: old = {}, ...all }) => {
    const others = Object.entries(old).filter(([each]) => each !== id && each in store.value);
    return { ...all, [store.key]: Object.fromEntries(latest ? [...others, [id, latest]] : others) };
  });
}

/** Writes a game whole, where backups and other devices find it. */
export function writeGame<Facts>(store: GameStore<Facts>, id: string, game: KeptGame<Facts>): void {
  batch(() => store.update((all) => ({ ...all, [id]: game })) && setLatest(store, id));
}

/**
 * Saves a game's progress. With `isOver` its new moves go to the store itself. Nothing else ever does, since a game
 * that was only looked at here must not outrank its finish on another device.
 */
export function saveProgress<Facts>(store: GameStore<Facts>, id: string, game: KeptGame<Facts>, isOver: boolean): void {
  const whole = store.value[id];
  const { start, log, ...progress } = game;
  const added = whole && log.startsWith(whole.log) ? log.slice(whole.log.length) : undefined;
  const isDue = added === undefined || added.length > LONGEST_LATEST_LOG || (isOver && !hasMovesOf('', added));
  if (isDue) writeGame(store, id, game);
  else setLatest(store, id, { ...progress, log: added, after: markOf(whole!) });
}

/** Puts the moves of every game into its store, so that a backup made during play has them. */
export function storeLatestMoves(stores: readonly Declaration<unknown>[]): void {
  for (const store of stores.filter(({ key }) => key in latestMoves.fresh()) as unknown as GameStore<unknown>[]) {
    for (const { id, ...game } of listGames(store)) {
      if (!hasMovesOf(store.value[id]!.log, game.log)) writeGame(store, id, game);
    }
  }
}

/** No backup or other device brings it back. */
export function forgetGame<Facts>(store: GameStore<Facts>, id: string): void {
  batch(() => {
    store.update(({ [id]: _, ...others }) => others);
    setLatest(store, id);
  });
}
