/**
 * A collection that is too large for a store, and lives in IndexedDB. Backups hold it whole, and a copy holds it in
 * parts once the player has agreed. `T` is plain JSON, for the whole and for a part alike.
 */
export interface Archive<T = unknown> {
  /** Its field in a backup. */
  readonly key: string;
  /** The name of each part, with a text that changes whenever the part does. It must be cheap to work out. */
  index(slot: string): Promise<Record<string, string>>;
  /** One part, or everything. Equal contents must give equal JSON. */
  read(slot: string, part?: string): Promise<T>;
  /** Rejects if data from outside is damaged. */
  check(data: unknown): Promise<T>;
  /** How many things it holds. */
  count(data: T): number;
  /** Commutative, associative and idempotent, and what was deleted stays so. Resolves to whether storage took it. */
  merge(slot: string, data: T): Promise<boolean>;
  /** Deletes what is this player's alone. */
  erase(slot: string): Promise<void>;
}
