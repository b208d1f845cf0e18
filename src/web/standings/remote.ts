import type { Request } from '../../api/ranked/account.ts';
import { account } from '../net/account.ts';
import { identity, ownToken, scoresChanged } from '../net/ranking.ts';
import { type Loaded, useLoaded } from '../ui/use-loaded.ts';

/** Loads as this device's player, and again when the player, the scores or `part` may have changed. */
export const useScores = <T>(key: string, request: Request<T>, part?: number): Loaded<T> =>
  useLoaded(key, () => account.asVisitor(request), `${scoresChanged.value} ${ownToken.value} ${part}`);

/** The player's name, or null while unlisted. It asks the server again, and with no answer the last known will do. */
export function useOwnName(): string | null | undefined {
  useLoaded('', account.refresh);
  return identity.value?.name;
}
