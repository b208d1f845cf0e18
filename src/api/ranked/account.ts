// What a player does besides playing. It is apart from the ranked client so that a game can start without it.
import { type Client, clientOn } from '../client.ts';
import type { Credentials, Player } from '../schemas.ts';
import { isUnknownPlayer, type RankedClient } from './ranked.ts';

export type Request<T> = (client: Client) => Promise<T>;

/** What becomes of a device's player when the device switches to another. */
export type Parting = 'merge' | 'erase' | 'leave';

/** Every method rejects with an `ApiError`. */
export interface Account {
  /** As this device's player if it has one. Looking at scores creates nobody. */
  asVisitor<T>(request: Request<T>): Promise<T>;
  /** As this device's player, created unlisted if need be. */
  asPlayer<T>(request: Request<T>): Promise<T>;
  /** Asks who this device plays as, since another device may have renamed, merged or erased the player. */
  refresh(): Promise<Player | undefined>;
  rename(name: string): Promise<Player>;
  erase(): Promise<void>;
  /** The device switches last, so after a failure it still holds the old player, and the call can be repeated. */
  switchTo(next: Credentials, parting: Parting): Promise<void>;
}

export function accountOf({ device: { player, outbox }, line }: RankedClient): Account {
  const client = (token = player.value?.token): Client => clientOn(line(token));

  /** The line has forgotten an unknown player by the time of the second try. */
  const afresh = <T>(work: () => Promise<T>): Promise<T> =>
    work().catch((error) => (isUnknownPlayer(error) ? work() : Promise.reject(error)));

  const asPlayer = <T>(request: Request<T>): Promise<T> =>
    afresh(async () => {
      if (!player.value) {
        const created = await client().createPlayer();
        await player.update((current) => current ?? created);
      }
      return request(client());
    });

  async function remember(request: Request<Player>): Promise<Player> {
    const token = player.value?.token;
    const known = await request(client(token));
    await player.update((current) => (current && current.token === token ? { ...current, ...known } : current));
    return known;
  }

  const refresh = (): Promise<Player | undefined> =>
    afresh(async () => (player.value ? remember((own) => own.me()) : undefined));

  async function erase(): Promise<void> {
    const token = player.value?.token;
    await afresh(async () => player.value && player.value.token === token && client(token).erase());
    await outbox.discard((item) => token !== undefined && item.token === token);
    await player.update(() => null);
  }

  async function switchTo(next: Credentials, parting: Parting): Promise<void> {
    // The two are one already after a merge whose answer was lost, and then an erasure would take both.
    const old = await refresh();
    const parts = old && old.id !== next.id;
    if (parts && parting === 'erase') await erase();
    const merged = parts && parting === 'merge' && (await client(next.token).merge(player.value!.token));
    await player.update(() => ({ ...next, ...(parts ? merged : old) }));
  }

  return {
    asVisitor: (request) => afresh(() => request(client())),
    asPlayer,
    refresh,
    rename: (name) => asPlayer(() => remember((own) => own.rename(name))),
    erase,
    switchTo,
  };
}
