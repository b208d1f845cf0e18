// The history in IndexedDB. `solves` holds each whole solve, or its deletion. `pages` holds the solves' summaries a
// few hundred to a row, so that opening a long history reads few rows and no moves. `days` holds a mark for each day
// of solves, which changes whenever one of them does. One transaction always changes all three.
import { type DBSchema, deleteDB, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from 'idb';
import { keyOf } from '../../../../scoring/discipline.ts';
import { pageSlot } from '../../../store/define.ts';
import { nameInSlot } from '../../../store/slots.ts';
import { newId, type Solve, type Summary, summaryOf } from './solve.ts';
import { type Choose, isSolve, type Version } from './versions.ts';

const NAME = 'shuffle-speed';
/** Version 2 only added modes. Version 3 added deletions and days. */
const VERSION = 3;
const STORES = ['solves', 'pages', 'days'] as const;
const PAGE_SOLVES = 250;
/** How many solves are read or written between two turns of the event loop. */
const BATCH = 250;
const DAY_MS = 86_400_000;

interface Page {
  readonly discipline: string;
  readonly number: number;
  readonly summaries: Summary[];
}

interface Schema extends DBSchema {
  solves: { key: string; value: Version; indexes: { at: number } };
  pages: { key: [string, number]; value: Page };
  days: { key: number; value: { day: number; mark: string } };
}

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** UTC days since 1970. */
const dayOf = ({ at }: Pick<Summary, 'at'>): number => Math.floor(at / DAY_MS);

/** Each player has a database. */
const connections = new Map<string, Promise<IDBPDatabase<Schema>>>();

/** Rejects where storage is blocked, and where a newer release has upgraded the database. */
async function connect(slot = pageSlot()): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void connections.delete(slot);
  const known = connections.get(slot);
  if (known) return known;
  const connection = openDB<Schema>(nameInSlot(NAME, slot), VERSION, {
    async upgrade(database, from, _to, transaction) {
      if (from === 0) {
        database.createObjectStore('solves', { keyPath: 'id' });
        database.createObjectStore('pages', { keyPath: ['discipline', 'number'] });
      }
      transaction.objectStore('solves').createIndex('at', 'at');
      const days = database.createObjectStore('days', { keyPath: 'day' });
      const summaries = (await transaction.objectStore('pages').getAll()).flatMap((page) => page.summaries);
      for (const day of new Set(summaries.map(dayOf))) unwrap(days).put({ day, mark: newId() });
    },
    blocking() {
      void connection.then((database) => database.close());
      forget();
    },
    terminated: forget,
  });
  connections.set(slot, connection);
  connection.catch(forget);
  return connection;
}

const pagesOf = (discipline: string): IDBKeyRange =>
  IDBKeyRange.bound([discipline, 0], [discipline, Number.POSITIVE_INFINITY]);

function byDiscipline(versions: readonly (Version | undefined)[]): Map<string, Solve[]> {
  const groups = new Map<string, Solve[]>();
  for (const solve of versions.filter(isSolve))
    groups.get(keyOf(solve))?.push(solve) ?? groups.set(keyOf(solve), [solve]);
  return groups;
}

async function list(transaction: Writing, discipline: string, solves: readonly Solve[]): Promise<void> {
  const pages = transaction.objectStore('pages');
  const last = (await pages.openCursor(pagesOf(discipline), 'prev'))?.value;
  const all = [...(last?.summaries ?? []), ...solves.map(summaryOf)];
  for (let from = 0, number = last?.number ?? 0; from < all.length; from += PAGE_SOLVES, number++) {
    await pages.put({ discipline, number, summaries: all.slice(from, from + PAGE_SOLVES) });
  }
}

async function unlist(transaction: Writing, discipline: string, solves: readonly Solve[]): Promise<void> {
  const ids = new Set(solves.map(({ id }) => id));
  let cursor = await transaction.objectStore('pages').openCursor(pagesOf(discipline), 'prev');
  for (; cursor && ids.size > 0; cursor = await cursor.continue()) {
    const summaries = cursor.value.summaries.filter(({ id }) => !ids.delete(id));
    if (summaries.length < cursor.value.summaries.length) await cursor.update({ ...cursor.value, summaries });
  }
}

export interface WriteOptions {
  readonly slot?: string;
  readonly onProgress?: (share: number) => void;
}

async function put(transaction: Writing, offered: Version[], choose: Choose, options: WriteOptions): Promise<number> {
  const store = transaction.objectStore('solves');
  // Asking for each of many thousands in turn would take far longer.
  const known = offered.length > BATCH ? new Set(await store.getAllKeys()) : undefined;
  const [replaced, written]: [Version[], Version[]] = [[], []];
  for (let from = 0; from < offered.length; from += BATCH) {
    const batch = offered.slice(from, from + BATCH);
    const olds = await Promise.all(batch.map(({ id }) => (known?.has(id) === false ? undefined : store.get(id))));
    for (const [index, old] of olds.entries()) {
      const chosen = choose(old, batch[index]!);
      if (chosen === old) continue;
      // Raw, since a promise for each would take as long again. One that fails ends the transaction.
      unwrap(store).put(chosen);
      written.push(chosen);
      if (old) replaced.push(old);
    }
    options.onProgress?.(from / offered.length);
    await store.getKey(batch[0]!.id);
  }
  for (const [discipline, solves] of byDiscipline(replaced)) await unlist(transaction, discipline, solves);
  for (const [discipline, solves] of byDiscipline(written)) await list(transaction, discipline, solves);
  for (const day of new Set([...replaced, ...written].map(dayOf))) {
    unwrap(transaction.objectStore('days')).put({ day, mark: newId() });
  }
  return written.length;
}

/** Stores all that `choose` prefers, or nothing, and gives how many they were. No two of `offered` may share an id. */
export async function writeVersions(offered: Version[], choose: Choose, options: WriteOptions): Promise<number> {
  const transaction = (await connect(options.slot)).transaction(STORES, 'readwrite');
  const working = put(transaction, offered, choose, options).catch((error) => {
    // A failed request ends the transaction by itself, but an error thrown between requests does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

export async function readSummaries(discipline: string): Promise<Summary[]> {
  const pages = await (await connect()).getAll('pages', pagesOf(discipline));
  return pages.flatMap(({ summaries }) => summaries);
}

export const readVersion = async (id: string): Promise<Version | undefined> => (await connect()).get('solves', id);

export async function visitVersions(visit: (version: Version) => void, slot?: string): Promise<void> {
  const { store } = (await connect(slot)).transaction('solves');
  let batch = await store.getAll(null, BATCH);
  while (batch.length > 0) {
    const next = store.getAll(IDBKeyRange.lowerBound(batch.at(-1)!.id, true), BATCH);
    batch.forEach(visit);
    batch = await next;
  }
}

export const readDays = async (slot: string): Promise<Schema['days']['value'][]> =>
  (await connect(slot)).getAll('days');

export const readDay = async (slot: string, day: number): Promise<Version[]> =>
  (await connect(slot)).getAllFromIndex(
    'solves',
    'at',
    IDBKeyRange.bound(day * DAY_MS, (day + 1) * DAY_MS, false, true),
  );

export const deleteHistory = (slot: string): Promise<void> => deleteDB(nameInSlot(NAME, slot));

/** Opening a database would create it. Firefox before 126 cannot list them. */
export async function hasHistory(slot: string): Promise<boolean> {
  const all = await indexedDB.databases?.();
  return all?.some(({ name }) => name === nameInSlot(NAME, slot)) ?? true;
}
