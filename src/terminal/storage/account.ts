import { join } from 'node:path';
import type { DailyStart, Device, Letter } from '../../api/ranked/device.ts';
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

/** The file does not say when a result was won, so the server is left to judge whether it is too late. */
const lettersOf = (player: Player | undefined): Letter[] =>
  (player?.unsent ?? []).map(({ attemptId, ...log }) => ({
    attemptId,
    token: player!.token,
    log,
    solvedAt: Date.now(),
  }));

const unsentOf = ({ attemptId, log: { moves, times } }: Letter): UnsentResult => ({ attemptId, moves, times });

type Change = (player: Player | undefined) => Player | undefined;

/** One server's entry in the players file. When the file cannot be written, it lives in memory for this run. */
export class AccountFile {
  player: Player | undefined;
  /** Whether the file holds all that `player` does. */
  saved = true;
  readonly #server: string;
  readonly #file: JsonFile<Players>;
  /** Reads and changes go in the order in which they were asked for. */
  #queue = Promise.resolve();

  constructor(folder: string, server: string, say: Say) {
    this.#server = server;
    this.#file = new JsonFile<Players>(
      join(folder, 'players.json'),
      {
        empty: { version: 1, servers: {} },
        isValid: ({ servers }) => isObject(servers) && Object.values(servers).every(isPlayer),
        mode: OWNER_ONLY,
      },
      say,
    );
  }

  /** The entry as the ranked client stores into it. A lost daily start is remembered only for this run. */
  get storage(): Pick<Device, 'player' | 'outbox' | 'dailyStart'> {
    const current = (): Player | undefined => this.player;
    const dailyStart = {
      value: null as DailyStart | null,
      update(change: (start: DailyStart | null) => DailyStart | null): void {
        this.value = change(this.value);
      },
    };
    return {
      dailyStart,
      player: {
        get value() {
          return current() ?? null;
        },
        update: (change) =>
          this.#store((player) => {
            const next = change(player ?? null);
            if (!next) return undefined;
            const { token, name } = next;
            return token === player?.token ? { ...player, name } : { token, name, unsentName: null, unsent: [] };
          }),
      },
      outbox: {
        get value() {
          return lettersOf(current());
        },
        update: (change) =>
          this.#store((player) => player && { ...player, unsent: change(lettersOf(player)).map(unsentOf) }),
      },
    };
  }

  load(): Promise<void> {
    return this.#enqueue(async () => {
      if (this.saved) this.player = (await this.#file.read())?.servers[this.#server];
    });
  }

  keepName(unsentName: string | null): Promise<void> {
    return this.#store((player) => player && { ...player, unsentName });
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work);
    return this.#queue;
  }

  #store(next: Change): Promise<void> {
    const current = (data?: Players): Player | undefined =>
      data && this.saved ? data.servers[this.#server] : this.player;
    return this.#enqueue(async () => {
      const before = await this.#file.update((data) => {
        const { [this.#server]: _, ...others } = data.servers;
        const player = next(current(data));
        return { ...data, servers: player ? { ...others, [this.#server]: player } : others };
      });
      this.player = next(current(before));
      this.saved = before !== undefined;
    });
  }
}
