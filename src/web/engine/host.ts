import { openDB } from 'idb';
import type { Host, TableStore } from '../../solver/index.ts';
import { nextTask } from '../platform/next-task.ts';

const TABLES = 'tables';
/** A database may neither open nor fail. Building the tables afresh is then quicker than waiting. */
const PATIENCE_MS = 3000;

/** The database is open only while in use, so that it never holds up another tab, or the clearing of site data. */
async function withDatabase<T>(use: (database: Awaited<ReturnType<typeof openDB>>) => Promise<T>): Promise<T> {
  const database = await openDB('shuffle-solver', 1, { upgrade: (fresh) => void fresh.createObjectStore(TABLES) });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

const inTime = <T>(work: Promise<T>): Promise<T | undefined> =>
  Promise.race([work, new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);

const store: TableStore = {
  async load(name) {
    const saved: unknown = await inTime(withDatabase((database) => database.get(TABLES, name)));
    return saved instanceof Uint8Array ? saved : undefined;
  },
  async save(name, bytes) {
    await inTime(withDatabase((database) => database.put(TABLES, bytes, name)));
  },
};

export const host: Host = { now: () => performance.now(), pause: nextTask, store };
