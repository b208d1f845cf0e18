// The history in IndexedDB. `solves` holds each whole solve. `pages` holds their summaries a few hundred to a
// row, so that opening a long history reads few rows and no moves. One transaction always changes both.
import { type DBSchema, deleteDB, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from 'idb';
import { keyOf } from '../../../../scoring/discipline.ts';
import { nameInSlot, openSlot } from '../../../platform/local.ts';
import { type Solve, type Summary, summaryOf } from './solve.ts';

const NAME = 'shuffle-speed';
/** Version 2 only adds modes, which the release that wrote version 1 would export and then refuse to import. */
const VERSION = 2;
const PAGE_SOLVES = 250;
/** How many solves are read, and how many moves written, between two turns of the event loop. */
const BATCH = 500;
const BATCH_MOVES = 25_000;

interface Page {
  readonly discipline: string;
  readonly number: number;
  readonly summaries: Summary[];
}

interface Schema extends DBSchema {
  solves: { key: string; value: Solve };
  pages: { key: [string, number]; value: Page };
}

type Writing = IDBPTransaction<Schema, ['solves', 'pages'], 'readwrite'>;

/** Each player has a database, and only a backup reaches into another's. */
const connections = new Map<string, Promise<IDBPDatabase<Schema>>>();

/** Rejects where storage is blocked, and where a newer release has upgraded the database. */
async function connect(slot = openSlot): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void connections.delete(slot);
  const known = connections.get(slot);
  if (known) return known;
  const connection = openDB<Schema>(nameInSlot(NAME, slot), VERSION, {
    upgrade(database, from) {
      if (from > 0) return;
      database.createObjectStore('solves', { keyPath: 'id' });
      database.createObjectStore('pages', { keyPath: ['discipline', 'number'] });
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

/** All of the work is stored, or none of it. */
async function write<T>(work: (transaction: Writing) => Promise<T>, slot = openSlot): Promise<T> {
  const transaction = (await connect(slot)).transaction<['solves', 'pages'], 'readwrite'>(
    ['solves', 'pages'],
    'readwrite',
  );
  const working = work(transaction).catch((error) => {
    // A failed request ends the transaction by itself, but an error thrown between requests does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

const pagesOf = (discipline: string): IDBKeyRange =>
  IDBKeyRange.bound([discipline, 0], [discipline, Number.POSITIVE_INFINITY]);

async function append(transaction: Writing, discipline: string, summaries: readonly Summary[]): Promise<void> {
  const pages = transaction.objectStore('pages');
  const last = (await pages.openCursor(pagesOf(discipline), 'prev'))?.value;
  const all = [...(last?.summaries ?? []), ...summaries];
  for (let from = 0, number = last?.number ?? 0; from < all.length; from += PAGE_SOLVES, number++) {
    await pages.put({ discipline, number, summaries: all.slice(from, from + PAGE_SOLVES) });
  }
}

async function unlist(transaction: Writing, solve: Solve): Promise<void> {
  let cursor = await transaction.objectStore('pages').openCursor(pagesOf(keyOf(solve)), 'prev');
  while (cursor && !cursor.value.summaries.some(({ id }) => id === solve.id)) cursor = await cursor.continue();
  await cursor?.update({ ...cursor.value, summaries: cursor.value.summaries.filter(({ id }) => id !== solve.id) });
}

export async function readSummaries(discipline: string): Promise<Summary[]> {
  const pages = await (await connect()).getAll('pages', pagesOf(discipline));
  return pages.flatMap(({ summaries }) => summaries);
}

export const readSolve = async (id: string): Promise<Solve | undefined> => (await connect()).get('solves', id);

export async function visitSolves(visit: (solve: Solve) => void): Promise<void> {
  const { store } = (await connect()).transaction('solves');
  let batch = await store.getAll(null, BATCH);
  while (batch.length > 0) {
    const next = store.getAll(IDBKeyRange.lowerBound(batch.at(-1)!.id, true), BATCH);
    batch.forEach(visit);
    batch = await next;
  }
}

/** Stores a solve, in place of an account of the same one as a DNF that had come less far. */
export const writeSolve = (solve: Solve): Promise<void> =>
  write(async (transaction) => {
    const old = await transaction.objectStore('solves').get(solve.id);
    if (old && (!old.dnf || (solve.dnf && old.moves >= solve.moves))) return;
    if (old) await unlist(transaction, old);
    await transaction.objectStore('solves').put(solve);
    await append(transaction, keyOf(solve), [summaryOf(solve)]);
  });

/** Stores those whose ids are new, and returns how many they were. No two of `solves` may share an id. */
export const addSolves = (
  solves: readonly Solve[],
  onProgress: (share: number) => void,
  slot = openSlot,
): Promise<number> =>
  write(async (transaction) => {
    const store = transaction.objectStore('solves');
    const known = new Set(await store.getAllKeys());
    const fresh = solves.filter(({ id }) => !known.has(id));
    const byDiscipline = new Map<string, Summary[]>();
    let moves = 0;
    for (const [index, solve] of fresh.entries()) {
      const summaries = byDiscipline.get(keyOf(solve)) ?? [];
      byDiscipline.set(keyOf(solve), summaries);
      summaries.push(summaryOf(solve));
      // Raw, since a promise for each would take as long again. One that fails ends the transaction.
      unwrap(store).add(solve);
      if ((moves += solve.moves) < BATCH_MOVES) continue;
      moves = 0;
      onProgress(index / fresh.length);
      await store.getKey(solve.id);
    }
    for (const [discipline, summaries] of byDiscipline) await append(transaction, discipline, summaries);
    return fresh.length;
  }, slot);

export const deleteHistory = (): Promise<void> => deleteDB(nameInSlot(NAME, openSlot));

export const deleteSolve = (solve: Solve): Promise<void> =>
  write(async (transaction) => {
    await transaction.objectStore('solves').delete(solve.id);
    await unlist(transaction, solve);
  });

export const deleteDiscipline = (discipline: string): Promise<void> =>
  write(async (transaction) => {
    const [solves, pages] = [transaction.objectStore('solves'), transaction.objectStore('pages')];
    for (const { summaries } of await pages.getAll(pagesOf(discipline))) {
      await Promise.all(summaries.map(({ id }) => solves.delete(id)));
    }
    await pages.delete(pagesOf(discipline));
  });
