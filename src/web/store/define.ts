import type { Cell } from './cell.ts';
import type { Declaration } from './declaration.ts';
import type { Stores } from './stores.ts';

/** A declaration, whose `value` and `update` are those of the player who has this page. */
export interface Store<T> extends Declaration<T>, Cell<T> {}

let page: Stores | undefined;

/** Called once, as the page starts. Until then no store can be read. */
export function setPageStores(stores: Stores): void {
  page = stores;
}

/** The slot of the player who has this page, for the names of their databases. */
export const pageSlot = (): string => page!.slot;

/** Export the result from a file in `kept/`, and backups, copies and removal follow. */
export function defineStore<T>(declaration: Declaration<T>): Store<T> {
  return {
    ...declaration,
    get value(): T {
      return page!.of(declaration).value;
    },
    fresh: () => page!.of(declaration).fresh(),
    update: (change) => page!.of(declaration).update(change),
  };
}
