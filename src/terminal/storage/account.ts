import { join } from 'node:path';
import type { Say } from '../note.ts';
import { isObject, JsonFile } from './json-file.ts';

export interface UnsentResult {
  readonly attemptId: string;
  readonly moves: string;
  readonly times: number[];
}

/** The player on one server. */
export interface Player {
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

/** One server's entry in the players file. When the file cannot be written, it lives in memory for this run. */
export class Account {
  player: Player | undefined;
  /** Whether the file holds all that `player` does. */
  saved = true;
  readonly #server: string;
  readonly #file: JsonFile<Players>;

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

  async load(): Promise<void> {
    if (this.saved) this.player = (await this.#file.read())?.servers[this.#server];
  }

  /** Takes on a new player in place of the present one, unless another game has just done the same. */
  adopt(token: string): Promise<void> {
    const outgoing = this.player?.token;
    const fresh = { token, name: null, unsentName: null, unsent: [] };
    return this.#store((player) => (player && player.token !== outgoing ? player : fresh));
  }

  change(change: (player: Player) => Partial<Player>): Promise<void> {
    return this.#store((player = this.player!) => ({ ...player, ...change(player) }));
  }

  async #store(next: (player: Player | undefined) => Player): Promise<void> {
    const current = (data?: Players): Player | undefined =>
      data && this.saved ? data.servers[this.#server] : this.player;
    const before = await this.#file.update((data) => ({
      ...data,
      servers: { ...data.servers, [this.#server]: next(current(data)) },
    }));
    this.player = next(current(before));
    this.saved = before !== undefined;
  }
}
