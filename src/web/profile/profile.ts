import type { Identity } from '../../api/ranked/device.ts';
import { memoryStorage, type TextStorage } from '../platform/storage.ts';
import type { Cell } from '../store/cell.ts';
import { accounts } from '../store/kept/account.ts';
import { seats } from '../store/kept/classes.ts';
import { type Who, who } from '../store/kept/who.ts';
import { openStores, type Stores } from '../store/stores.ts';
import { accountIn } from './account.ts';
import { isLocked } from './lock.ts';

/** All that one player has. */
export interface Profile {
  readonly who: Cell<Who>;
  readonly stores: Stores;
  readonly account: Cell<Identity | null>;
  readonly seats: Cell<typeof seats.initial>;
}

/** Who has this page. */
export interface Playing {
  readonly slot: string;
  /** Missing while they are locked. */
  readonly profile: Profile | undefined;
}

/** A locked profile gives nothing. */
export function openProfile(storage: TextStorage, slot: string): Profile | undefined {
  if (isLocked(storage, slot)) return undefined;
  const stores = openStores(storage, slot);
  return { who: stores.of(who), stores, account: accountIn(stores.of(accounts)), seats: stores.of(seats) };
}

/** The slot of a page whose player is locked. No player has it. */
export const NOBODY = '-';

/** What a page has in place of a locked profile: the browser's own stores, and empty ones that end with the page. */
export function nobodysStores(storage: TextStorage): Stores {
  const [browser, empty] = [openStores(storage, ''), openStores(memoryStorage(), '')];
  return { slot: NOBODY, of: (store) => (store.scope === 'browser' ? browser : empty).of(store) };
}
