import * as z from 'zod/mini';
import type { Merge, Stamped } from './merge.ts';

/** All that the game needs to know to save something, back it up, copy it to other devices and remove it. */
export interface Declaration<T> {
  readonly key: string;
  /**
   * A `tab` store is a player's too: a new tab inherits it, but no other tab changes it under this one.
   * A `browser` store is common to all who play here, and never leaves the browser.
   */
  readonly scope: 'tab' | 'player' | 'browser';
  /** Raise it when the shape changes. The schema, or else a migration, must read the older shapes. */
  readonly version: number;
  readonly schema: z.ZodMiniType<T>;
  readonly initial: NoInfer<T>;
  readonly merge: Merge<NoInfer<T>>;
  /** A player has something to lose once this differs from its initial value. */
  readonly isWork?: boolean;
  /** It makes sense on this device alone, so backups and copies leave it out. */
  readonly staysHere?: boolean;
}

/** A store as storage, a backup and a copy hold it. */
export interface Saved<T = unknown> extends Stamped<T> {
  readonly version: number;
}

export const versioned = z.object({ version: z.int().check(z.gte(1)) });

export const savedSchema = z.extend(versioned, {
  data: z.unknown(),
  stamps: z.optional(z.record(z.string(), z.number())),
});

/** Data from a later release, which this one must leave as it is. */
export class NewerFormat extends Error {}

/** Throws `NewerFormat`, or another error if the data is damaged. */
export function readSaved<T>({ version, schema }: Declaration<T>, saved: unknown): Stamped<T> {
  if (versioned.parse(saved).version > version) throw new NewerFormat();
  const envelope = savedSchema.parse(saved);
  return { data: schema.parse(envelope.data), stamps: envelope.stamps };
}
