import type { Leaderboard } from '../../api/index.ts';
import { batched } from '../database/batched.ts';
import type { Database } from '../database/database.ts';
import { readRevision } from '../database/lanes.ts';
import { type Page, readLeaderboard } from './queries.ts';

const MOST_PAGES = 200;

export interface CachedPage {
  readonly leaderboard: Leaderboard;
  readonly json: Buffer;
}

/** Pages are never stale: each request checks the database's revision, which any server's change raises. */
export function cachedLeaderboards(database: Database): (key: string, page: Page) => Promise<CachedPage> {
  const pages = new Map<string, Promise<CachedPage>>();
  let revision: number | undefined;

  const dropStalePages = batched<void, void>(async () => {
    const latest = await readRevision(database);
    if (latest !== revision) pages.clear();
    revision = latest;
    return [];
  });

  async function load(key: string, page: Page): Promise<CachedPage> {
    const leaderboard = await readLeaderboard(database, key, page);
    return { leaderboard, json: Buffer.from(JSON.stringify(leaderboard)) };
  }

  return async (key, page) => {
    await dropStalePages();
    const name = `${key} ${page.limit} ${page.offset}`;
    let cached = pages.get(name);
    if (!cached) {
      if (pages.size >= MOST_PAGES) pages.clear();
      cached = load(key, page);
      pages.set(name, cached);
      cached.catch(() => pages.delete(name));
    }
    return cached;
  };
}
