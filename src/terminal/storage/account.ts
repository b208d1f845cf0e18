import { join } from 'node:path';
import type { OutboxItem, OutboxOptions } from '../../api/outbox.ts';
import type { DailyStart, Device } from '../../api/ranked/device.ts';
import { logIn, resultItem } from '../../api/ranked/results.ts';
import type { Say } from '../note.ts';
import { isObject, JsonFile } from './json-file.ts';

interface UnsentResult {
  readonly attemptId: string;
  readonly moves: string;
  readonly times: number[];
}

/** The player on one server. */
interface Player {
  readonly token: string;
  /** Null while unlisted. */
  readonly name: string | null;
  /** A name that the player has chosen and the server has not yet heard. */
  readonly unsentName: string | null;
  readonly unsent: readonly UnsentResult[];
}

interface Players {
  readonly version: 1;
  readonly servers: Readonly<Record<string, Player>>;
  /** By server. It is apart from the players, since a first start has none yet. */
  readonly dailyStarts?: Readonly<Record<string, DailyStart>>;
}

const OWNER_ONLY = 0o600;

const isName = (value: unknown): boolean => value === null || typeof value === 'string';

function isUnsent(value: unknown): boolean {
  if (!isObject(value)) return false;
  return typeof value.attemptId === 'string' && typeof value.moves === 'string' && Array.isArray(value.times);
}

function isPlayer(value: unknown): boolean {
  if (!isObject(value) || !Array.isArray(value.unsent)) return false;
  return (
    typeof value.token === 'string' && isName(value.name) && isName(value.unsentName) && value.unsent.every(isUnsent)
  );
}

/** Ranked results are all that the terminal puts in its outbox. */
const itemsOf = (player: Player | undefined): OutboxItem[] =>
  player?.unsent.map(({ attemptId, ...log }) => resultItem(attemptId, player.token, log)) ?? [];

const unsentOf = (result: OutboxItem): UnsentResult => ({ attemptId: result.id, ...logIn(result) });

const playersFile = (folder: string, say: Say): JsonFile<Players> =>
  new JsonFile<Players>(
    join(folder, 'players.json'),
    {
      empty: { version: 1, servers: {} },
      isValid: ({ servers }) => isObject(servers) && Object.values(servers).every(isPlayer),
      mode: OWNER_ONLY,
    },
    say,
  );

export const knownServers = async (folder: string, say: Say): Promise<string[]> =>
  Object.keys((await playersFile(folder, say).read())?.servers ?? {});

function withEntry<T>(
  entries: Readonly<Record<string, T>> = {},
  server: string,
  entry: T | undefined,
): Record<string, T> {
  const { [server]: _, ...others } = entries;
  return entry ? { ...others, [server]: entry } : others;
}

/** What the file holds for one server. */
interface Entry {
  readonly player: Player | undefined;
  readonly dailyStart: DailyStart | undefined;
}

function entryOf(data: Players | undefined, server: string): Entry {
  const start = data?.dailyStarts?.[server];
  return { player: data?.servers[server], dailyStart: typeof start?.key === 'string' ? start : undefined };
}

/** One server's entry in the players file. When the file cannot be written, it lives in memory for this run. */
export class AccountFile {
  #entry: Entry = { player: undefined, dailyStart: undefined };
  /** Whether the file holds all of the entry. */
  saved = true;
  readonly #server: string;
  readonly #file: JsonFile<Players>;
  /** Reads and changes go in the order in which they were asked for. */
  #queue = Promise.resolve();

  constructor(folder: string, server: string, say: Say) {
    this.#server = server;
    this.#file = playersFile(folder, say);
  }

  get player(): Player | undefined {
    return this.#entry.player;
  }

  /** The entry as the ranked client and the outbox store into it. */
  get storage(): Pick<Device, 'player' | 'dailyStart'> & Pick<OutboxOptions, 'items'> {
    const current = (): Entry => this.#entry;
    return {
      dailyStart: {
        get value() {
          return current().dailyStart ?? null;
        },
        update: (change) =>
          this.#store((entry) => ({ ...entry, dailyStart: change(entry.dailyStart ?? null) ?? undefined })),
      },
      player: {
        get value() {
          return current().player ?? null;
        },
        update: (change) =>
          this.#storePlayer((player) => {
            const next = change(player ?? null);
            if (!next) return undefined;
            const { token, name } = next;
            return token === player?.token ? { ...player, name } : { token, name, unsentName: null, unsent: [] };
          }),
      },
      items: {
        get value() {
          return itemsOf(current().player);
        },
        update: (change) =>
          this.#storePlayer((player) => player && { ...player, unsent: change(itemsOf(player)).map(unsentOf) }),
      },
    };
  }

  load(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.saved) this.#entry = entryOf(await this.#file.read(), this.#server);
    });
  }

  keepName(unsentName: string | null): Promise<void> {
    return this.#storePlayer((player) => player && { ...player, unsentName });
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work);
    return this.#queue;
  }

  #storePlayer(next: (player: Player | undefined) => Player | undefined): Promise<void> {
    return this.#store((entry) => ({ ...entry, player: next(entry.player) }));
  }

  #store(next: (entry: Entry) => Entry): Promise<void> {
    const server = this.#server;
    return this.#enqueue(async () => {
      // The change is made only once, since it may draw a random key.
      let changed: Entry | undefined;
      const before = await this.#file.update((data) => {
        changed = next(this.saved ? entryOf(data, server) : this.#entry);
        const starts = withEntry(data.dailyStarts, server, changed.dailyStart);
        const dailyStarts = Object.keys(starts).length > 0 ? starts : undefined;
        return { ...data, servers: withEntry(data.servers, server, changed.player), dailyStarts };
      });
      this.#entry = changed ?? next(this.#entry);
      this.saved = before !== undefined;
    });
  }
}
