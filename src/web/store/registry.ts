// Every store that the files in `kept/` export. The first view needs only some of them, and does not load this.
import type { Declaration } from './declaration.ts';
import { canonical } from './merge.ts';
import type { Stores } from './stores.ts';

const files = import.meta.glob<Record<string, unknown>>(['./kept/*.ts', '!**/*.test.ts'], { eager: true });

const isStore = (exported: unknown): exported is Declaration<unknown> =>
  typeof exported === 'object' && exported !== null && 'scope' in exported && 'merge' in exported;

export const STORES: readonly Declaration<unknown>[] = Object.values(files).flatMap(Object.values).filter(isStore);

/** What backups and copies hold. */
export const TRAVELLING = STORES.filter(({ scope, staysHere }) => scope !== 'browser' && !staysHere);

/** Whether a player has anything to lose. */
export const hasWork = (stores: Stores): boolean =>
  STORES.some((store) => store.isWork && canonical(stores.of(store).value) !== canonical(store.initial));
