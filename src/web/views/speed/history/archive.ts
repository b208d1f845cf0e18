// Every solve: those in the database, and those that it has not taken, which last until the page closes.
// Nothing here rejects, because practice goes on without storage.
import { signal } from '@preact/signals';
import { keyOf } from '../../../../scoring/discipline.ts';
import { savingFailed } from '../../../platform/persistence.ts';
import * as database from './database.ts';
import { oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';
import { byPlayer, type Choose, deletionOf, isSolve, latestVersions, merged, type Version } from './versions.ts';

const unsaved = new Map<string, Solve>();
let channel: BroadcastChannel | undefined;

/** True once the database has refused anything. */
export const databaseFailed = signal(false);
/** Goes up when the history changes in any way but by a solve that ends in this tab. */
export const revision = signal(0);

function otherTabs(): BroadcastChannel {
  channel ??= Object.assign(new BroadcastChannel('shuffle-speed'), { onmessage: () => revision.value++ });
  return channel;
}

/** Resolves to nothing if the database fails. */
async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  // Whoever uses the history must hear when another tab changes it.
  otherTabs();
  try {
    return await work;
  } catch {
    databaseFailed.value = true;
    return undefined;
  }
}

/** Resolves to how many solves changed, or to nothing if the database fails. */
async function write(
  versions: readonly Version[],
  choose: Choose,
  options: database.WriteOptions = {},
): Promise<number | undefined> {
  const changed = await attempt(database.writeVersions(latestVersions(versions), choose, options));
  if (changed) otherTabs().postMessage('changed');
  return changed;
}

/** Keeps a solve that has just ended here. */
export async function keepSolve(solve: Solve): Promise<void> {
  unsaved.set(solve.id, solve);
  const changed = await write([solve], byPlayer);
  if (changed === undefined) savingFailed.value = true;
  else unsaved.delete(solve.id);
  // The view has shown it already, and must take it back if a later version was there.
  if (changed === 0) revision.value++;
}

/** Takes in what a backup, another device or a closed page had. Resolves to whether the database took it. */
export async function mergeVersions(versions: readonly Version[], slot?: string): Promise<boolean> {
  const changed = versions.length && (await write(versions, merged, { slot }));
  if (changed) revision.value++;
  return changed !== undefined;
}

/** Adds solves at the player's wish, deleted ones too, and gives how many were new or had come further. */
export async function addSolves(solves: readonly Solve[], onProgress?: (share: number) => void): Promise<number> {
  const fresh = solves.filter(({ id }) => !unsaved.has(id));
  let added = await write(fresh, byPlayer, { onProgress });
  if (added === undefined) {
    const byId = new Map(fresh.map((solve) => [solve.id, solve]));
    // A full database can still be read.
    await attempt(database.visitVersions((version) => isSolve(version) && byId.delete(version.id)));
    for (const [id, solve] of byId) unsaved.set(id, solve);
    added = byId.size;
  }
  revision.value++;
  return added;
}

/** Resolves to whether they are gone. */
export async function removeSolves(solves: readonly Summary[]): Promise<boolean> {
  const held = solves.filter(({ id }) => unsaved.delete(id));
  const changed = await write(solves.map(deletionOf), byPlayer);
  revision.value++;
  return changed !== undefined || held.length === solves.length;
}

/** Oldest first. */
export async function listSummaries(discipline: string): Promise<Summary[]> {
  const stored = (await attempt(database.readSummaries(discipline))) ?? [];
  const held = [...unsaved.values()].filter((solve) => keyOf(solve) === discipline).map(summaryOf);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...held].sort(oldestFirst);
}

export async function findSolve(id: string): Promise<Solve | undefined> {
  const version = unsaved.get(id) ?? (await attempt(database.readVersion(id)));
  return isSolve(version) ? version : undefined;
}

/** A line for every solve of every discipline, oldest first. `whole` is false if the database could not be read. */
export async function writeLines(lineOf: (solve: Solve) => string): Promise<{ lines: string[]; whole: boolean }> {
  const rows = new Map<string, { id: string; at: number; line: string }>();
  const add = (version: Version): unknown =>
    isSolve(version) && rows.set(version.id, { id: version.id, at: version.at, line: lineOf(version) });
  const whole = (await attempt(database.visitVersions(add).then(() => true))) ?? false;
  unsaved.forEach(add);
  return { lines: [...rows.values()].sort(oldestFirst).map(({ line }) => line), whole };
}

/** The solves of this page's player that the database has not taken. */
export const unsavedSolves = (): Solve[] => [...unsaved.values()];
