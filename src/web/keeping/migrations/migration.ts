import type * as z from 'zod/mini';
import { type Declaration, savedSchema } from '../../store/declaration.ts';
import type { OldKeys, Read } from './old-keys.ts';

/** Adds a value to a store, by the store's own merge. */
export type Put = <T>(store: Declaration<T>, data: NoInfer<T>) => void;

/** Turns keys of an earlier release into today's stores, in a browser's storage and in a backup alike. */
export interface Migration {
  /** One of `OLD_KEYS`. They are removed once all that was put has been saved. */
  readonly takes: OldKeys;
  /** `old` has the parsed JSON of each taken key, and `read` gives any other. Throw if all of it is damaged. */
  run(old: Readonly<Record<string, unknown>>, put: Put, read: Read, setAside: (key: string) => void): void;
}

/** The checked `data` of an old key's `{version, data}`. */
export const dataOf = <T>(saved: unknown, schema: z.ZodMiniType<T>): T => schema.parse(savedSchema.parse(saved).data);
