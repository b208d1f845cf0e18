// The history in IndexedDB, where every row costs much and its size little. `blocks` holds whole solves, or their
// deletions, up to fifty to a row. `pages` holds their summaries, so that opening a long history reads no moves.
// `days` holds a mark for each day of solves, which changes whenever one of them does. One transaction changes all.
import { type DBSchema, deleteDB, type IDBPDatabase, type IDBPObjectStore, type IDBPTransaction, openDB } from 'idb';
import { keyOf } from '../../../../scoring/discipline.ts';
import { pageSlot } from '../../../store/define.ts';
import { nameInSlot } from '../../../store/slots.ts';
import { joinSessions, type PracticeSession, type Sessions } from './sessions.ts';
import { groupBy, newId, oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';
import { type Choose, isSolve, keepLatest, type Version } from './versions.ts';

const NAME = 'shuffle-speed';
/** Version 2 only added modes. Both it and version 1 have pages, and a row of `solves` for each solve. */
const VERSION = 3;
const STORES = ['blocks', 'pages', 'days'] as const;
/** Usual rows then stay under 64 KB, beyond which Chromium gives each a file of its own. */
const BLOCK_SOLVES = 50;
const PAGE_SOLVES = 250;
/** How many rows are read or written between two turns of the event loop. */
const BATCH_ROWS = 20;
const DAY_MS = 86_400_000;

/** The mark of the sessions is kept as that of a day on which no solve can be. */
export const SESSIONS_DAY = -1;

/** A version as JSON, which is far quicker to store, and need not be parsed to be compared. */
interface Entry extends Pick<Version, 'id' | 'at'> {
  readonly json: string;
}

interface Block {
  readonly key: string;
  readonly ids: string[];
  readonly days: number[];
  readonly entries: Entry[];
}

interface Page {
  readonly discipline: string;
  readonly number: number;
  readonly summaries: Summary[];
}

interface Schema extends DBSchema {
  solves: { key: string; value: Solve };
  blocks: { key: string; value: Block; indexes: { ids: string; days: number } };
  pages: { key: [string, number]; value: Page };
  days: { key: number; value: { day: number; mark: string } };
  sessions: { key: string; value: PracticeSession };
}

type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** UTC days since 1970. */
const dayOf = ({ at }: Pick<Summary, 'at'>): number => Math.floor(at / DAY_MS);
const entryOf = (version: Version): Entry => ({ id: version.id, at: version.at, json: JSON.stringify(version) });
const versionOf = ({ json }: Entry): Version => JSON.parse(json);

const blockOf = (entries: Entry[], key = newId()): Block => ({
  key,
  ids: entries.map(({ id }) => id),
  days: [...new Set(entries.map(dayOf))],
  entries,
});

const inPieces = <T>(all: readonly T[], length: number): T[][] =>
  Array.from({ length: Math.ceil(all.length / length) }, (_, index) => all.slice(index * length, (index + 1) * length));

async function addBlocks(transaction: Writing, entries: readonly Entry[]): Promise<void> {
  const blocks = transaction.objectStore('blocks');
  await Promise.all(inPieces(entries, BLOCK_SOLVES).map((piece) => blocks.put(blockOf(piece))));
}

async function markDays(transaction: Writing, days: Iterable<number>): Promise<void> {
  await Promise.all([...days].map((day) => transaction.objectStore('days').put({ day, mark: newId() })));
}

/** Every row of a store, a few at a time. */
async function* rowsOf<Name extends 'solves' | 'blocks' | 'pages'>(
  store: Pick<IDBPObjectStore<Schema, [Name], Name>, 'getAll' | 'getAllKeys'>,
  range?: IDBKeyRange,
  count = BATCH_ROWS,
): AsyncGenerator<Schema[Name]['value']> {
  for (const keys of inPieces(await store.getAllKeys(range), count)) {
    yield* await store.getAll(IDBKeyRange.bound(keys[0], keys.at(-1)));
  }
}

/** A failed request ends a transaction by itself, but an error thrown between requests does not. */
async function allOrNothing<T>(transaction: Writing, work: Promise<T>): Promise<T> {
  const working = work.catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, transaction.done]))[0];
}

async function upgrade(database: IDBPDatabase<Schema>, from: number, transaction: Writing): Promise<void> {
  const blocks = database.createObjectStore('blocks', { keyPath: 'key' });
  for (const name of ['ids', 'days'] as const) blocks.createIndex(name, name, { multiEntry: true });
  database.createObjectStore('days', { keyPath: 'day' });
  database.createObjectStore('sessions', { keyPath: 'id' });
  if (from === 0) return void database.createObjectStore('pages', { keyPath: ['discipline', 'number'] });
  const entries: Entry[] = [];
  const solves = (transaction as unknown as IDBPTransaction<Schema, ['solves']>).objectStore('solves');
  for await (const solve of rowsOf<'solves'>(solves, undefined, PAGE_SOLVES)) entries.push(entryOf(solve));
  for (const piece of inPieces(entries.sort(oldestFirst), BLOCK_SOLVES)) await addBlocks(transaction, piece);
  await markDays(transaction, new Set(entries.map(dayOf)));
  database.deleteObjectStore('solves');
}

/** Each player has a database. */
const connections = new Map<string, Promise<IDBPDatabase<Schema>>>();

/** Rejects where storage is blocked, and where a newer release has upgraded the database. */
async function connect(slot = pageSlot()): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void connections.delete(slot);
  const known = connections.get(slot);
  if (known) return known;
  const connection = openDB<Schema>(nameInSlot(NAME, slot), VERSION, {
    upgrade(database, from, _to, upgrading) {
      const transaction = upgrading as unknown as Writing;
      // If it fails, the opening fails too, and says so.
      allOrNothing(transaction, upgrade(database, from, transaction)).catch(() => {});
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

async function list(transaction: Writing, discipline: string, solves: readonly Solve[]): Promise<void> {
  const pages = transaction.objectStore('pages');
  const last = (await pages.openCursor(pagesOf(discipline), 'prev'))?.value;
  let [number, held] = [last?.number ?? 0, last?.summaries ?? []];
  for (let from = 0; from < solves.length; held = []) {
    const more = solves.slice(from, (from += PAGE_SOLVES - held.length));
    await pages.put({ discipline, number: number++, summaries: [...held, ...more.map(summaryOf)] });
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

/** The blocks that may hold these ids. For many, reading all is quicker than asking for each. */
async function* blocksWith(transaction: Writing, ids: ReadonlyMap<string, unknown>): AsyncGenerator<Block> {
  const blocks = transaction.objectStore('blocks');
  if (ids.size > BLOCK_SOLVES * BATCH_ROWS) return yield* rowsOf<'blocks'>(blocks);
  const keys = await Promise.all([...ids.keys()].map((id) => blocks.index('ids').getKey(id)));
  for (const key of new Set(keys)) if (key) yield (await blocks.get(key))!;
}

export interface WriteOptions {
  readonly slot?: string;
  readonly onProgress?: (share: number) => void;
}

async function put(
  transaction: Writing,
  all: readonly Version[],
  choose: Choose,
  options: WriteOptions,
): Promise<Version[]> {
  const offered = new Map<string, Version>();
  for (const piece of inPieces(all, BLOCK_SOLVES * BATCH_ROWS)) {
    for (const version of piece) keepLatest(offered, version);
    // A request lets the page draw, and unlike any other pause keeps the transaction open.
    await transaction.objectStore('days').getKey(0);
  }
  const [replaced, written]: [Version[], Version[]] = [[], []];
  const days = new Set<number>();

  function update(entry: Entry): Entry {
    const version = offered.get(entry.id);
    if (!offered.delete(entry.id) || JSON.stringify(version) === entry.json) return entry;
    const old = versionOf(entry);
    const chosen = choose(old, version!);
    const next = entryOf(chosen);
    if (next.json === entry.json) return entry;
    replaced.push(old);
    written.push(chosen);
    days.add(dayOf(old)).add(dayOf(chosen));
    return next;
  }

  for await (const { key, entries: old } of blocksWith(transaction, offered)) {
    const entries = old.map(update);
    if (entries.some((entry, at) => entry !== old[at]))
      await transaction.objectStore('blocks').put(blockOf(entries, key));
  }
  for (const piece of inPieces([...offered.values()], BLOCK_SOLVES * BATCH_ROWS)) {
    await addBlocks(transaction, piece.map(entryOf));
    written.push(...piece);
    for (const version of piece) days.add(dayOf(version));
    options.onProgress?.(written.length / all.length);
  }
  for (const [key, solves] of groupBy(replaced.filter(isSolve), keyOf)) await unlist(transaction, key, solves);
  for (const [key, solves] of groupBy(written.filter(isSolve), keyOf)) await list(transaction, key, solves);
  await markDays(transaction, days);
  return written;
}

/** Stores all that `choose` prefers, or nothing, and gives the versions that were new or different. */
export async function writeVersions(
  offered: readonly Version[],
  choose: Choose,
  options: WriteOptions,
): Promise<Version[]> {
  const transaction = (await connect(options.slot)).transaction(STORES, 'readwrite');
  return allOrNothing(transaction, put(transaction, offered, choose, options));
}

/** Merges them with those stored, and gives whether that changed anything. */
export async function writeSessions(offered: Sessions, slot?: string): Promise<boolean> {
  const transaction = (await connect(slot)).transaction(['sessions', 'days'], 'readwrite');
  const store = transaction.objectStore('sessions');
  const old = await store.getAll();
  const texts = new Set(old.map((session) => JSON.stringify(session)));
  const changed = joinSessions(old, offered).filter((session) => !texts.has(JSON.stringify(session)));
  const marking = changed.length > 0 && transaction.objectStore('days').put({ day: SESSIONS_DAY, mark: newId() });
  await Promise.all([...changed.map((session) => store.put(session)), marking, transaction.done]);
  return changed.length > 0;
}

export const readSessions = async (slot?: string): Promise<Sessions> => (await connect(slot)).getAll('sessions');

/** By discipline: of one, or of all. */
export async function readSummaries(only?: string): Promise<Map<string, Summary[]>> {
  const all = new Map<string, Summary[]>();
  const { store } = (await connect()).transaction('pages');
  for await (const { discipline, summaries } of rowsOf<'pages'>(store, only ? pagesOf(only) : undefined, 40)) {
    if (all.has(discipline)) all.get(discipline)!.push(...summaries);
    else all.set(discipline, summaries);
  }
  return all;
}

export async function readVersion(id: string): Promise<Version | undefined> {
  const block = await (await connect()).getFromIndex('blocks', 'ids', id);
  return block && versionOf(block.entries[block.ids.indexOf(id)]!);
}

export async function visitVersions(visit: (version: Version) => void, slot?: string): Promise<void> {
  const { store } = (await connect(slot)).transaction('blocks');
  for await (const { entries } of rowsOf<'blocks'>(store, undefined, 50)) entries.map(versionOf).forEach(visit);
}

export const readDays = async (slot: string): Promise<Schema['days']['value'][]> =>
  (await connect(slot)).getAll('days');

export async function readDay(slot: string, day: number): Promise<Version[]> {
  const blocks = await (await connect(slot)).getAllFromIndex('blocks', 'days', day);
  return blocks.flatMap(({ entries }) => entries.filter((entry) => dayOf(entry) === day).map(versionOf));
}

export const deleteHistory = (slot: string): Promise<void> => deleteDB(nameInSlot(NAME, slot));

/** Opening a database would create it. Firefox before 126 cannot list them. */
export async function hasHistory(slot: string): Promise<boolean> {
  const all = await indexedDB.databases?.();
  return all?.some(({ name }) => name === nameInSlot(NAME, slot)) ?? true;
}
