import QuickLRU from 'quick-lru';
import { batched } from '../database/batched.ts';
import type { Database } from '../database/database.ts';
import { readRevision } from '../database/lanes.ts';
import { type OutlinedPage, type Page, readLeaderboard, readOutline } from './queries.ts';

const CACHED_PAGES = 200;

export interface CachedPage extends OutlinedPage {
  readonly json: Buffer;
}

/** Pages are never stale: each request checks the database's revision, which any server's change raises. */
export function cachedLeaderboards(database: Database): (key: string, page: Page) => Promise<CachedPage> {
  const pages = new QuickLRU<string, { revision: number; read: Promise<CachedPage> }>({ maxSize: CACHED_PAGES });
  const latestRevision = batched(async (callers: undefined[]) => {
    const revision = await readRevision(database);
    return callers.map(() => revision);
  });

  async function load(key: string, page: Page, earlier: Promise<CachedPage> | undefined): Promise<CachedPage> {
    // Most games change nothing on the pages that people read.
    if (earlier && (await readOutline(database, key, page)) === (await earlier).outline) return earlier;
    const read = await readLeaderboard(database, key, page);
    return { ...read, json: Buffer.from(JSON.stringify(read.leaderboard)) };
  }

  return async (key, page) => {
    const revision = await latestRevision(undefined);
    const name = `${key} ${page.limit} ${page.offset}`;
    const cached = pages.get(name);
    if (cached?.revision === revision) return cached.read;
    const read = load(key, page, cached?.read);
    pages.set(name, { revision, read });
    read.catch(() => pages.delete(name));
    return read;
  };
}
