// Every solve: those in the database, and those that it has not taken, which last until the page closes.
// Nothing here rejects, because practice goes on without storage.
import { signal } from '@preact/signals';
import { keyOf } from '../../../../scoring/discipline.ts';
import { savingFailed } from '../../../platform/persistence.ts';
import * as database from './database.ts';
import { imported, joinSessions, type Sessions } from './sessions.ts';
import { groupBy, labelled, oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';
import { byPlayer, type Choose, deletionOf, isSolve, merged, stampAfter, type Version } from './versions.ts';

const unsaved = new Map<string, Solve>();
/** What this page has done to sessions. Merging it again changes nothing, so it stays once it is saved. */
let changedSessions: Sessions = [];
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

/** Resolves to the versions that changed anything, or to nothing if the database fails. */
async function write(
  versions: readonly Version[],
  choose: Choose,
  options: database.WriteOptions = {},
): Promise<Version[] | undefined> {
  const changed = await attempt(database.writeVersions(versions, choose, options));
  if (changed?.length) otherTabs().postMessage('changed');
  return changed;
}

/** Keeps a solve that has just ended here. */
export async function keepSolve(solve: Solve): Promise<void> {
  unsaved.set(solve.id, solve);
  const changed = await write([solve], byPlayer);
  if (changed === undefined) savingFailed.value = true;
  else unsaved.delete(solve.id);
  // The view has shown it already, and must take it back if a later version was there.
  if (changed?.length === 0) revision.value++;
}

/** Takes in what a backup, another device or a closed page had. Resolves to whether the database took it. */
export async function mergeVersions(versions: readonly Version[], slot?: string): Promise<boolean> {
  const changed = versions.length > 0 ? await write(versions, merged, { slot }) : [];
  if (changed?.length) revision.value++;
  return changed !== undefined;
}

/** The same for sessions. */
export async function mergeSessions(sessions: Sessions, slot?: string): Promise<boolean> {
  const changed = sessions.length > 0 && (await attempt(database.writeSessions(sessions, slot)));
  if (changed) {
    otherTabs().postMessage('changed');
    revision.value++;
  }
  return changed !== undefined;
}

/** Keeps what the player has done to sessions here. */
export async function changeSessions(changed: Sessions): Promise<void> {
  changedSessions = joinSessions(changedSessions, changed);
  revision.value++;
  await mergeSessions(changedSessions);
}

export async function listSessions(): Promise<Sessions> {
  return joinSessions((await attempt(database.readSessions())) ?? [], changedSessions);
}

export const importSessions = async (offered: Sessions, added: readonly Solve[]): Promise<void> =>
  changeSessions(imported(await listSessions(), offered, added));

let relabelling: Promise<unknown> = Promise.resolve();

/** Moves a solve to another session, or changes its note. Changes take turns, so that each outranks the last. */
export function relabel(id: string, change: { session: string } | { note: string }): Promise<unknown> {
  return (relabelling = relabelling.then(async () => {
    const old = await findSolve(id);
    if (!old) return;
    const labels =
      'note' in change
        ? { note: change.note.trim(), noted: stampAfter(old.noted) }
        : { ...change, moved: stampAfter(old.moved) };
    const solve = labelled(old, { ...old, ...labels });
    if (await write([solve], merged)) unsaved.delete(id);
    else unsaved.set(id, solve);
    revision.value++;
  }));
}

/** Adds solves at the player's wish, deleted ones too, and gives those that were new or had come further. */
export async function addSolves(solves: readonly Solve[], onProgress?: (share: number) => void): Promise<Solve[]> {
  const fresh = solves.filter(({ id }) => !unsaved.has(id));
  let added = (await write(fresh, byPlayer, { onProgress }))?.filter(isSolve);
  if (added === undefined) {
    const byId = new Map(fresh.map((solve) => [solve.id, solve]));
    // A full database can still be read.
    await attempt(database.visitVersions((version) => isSolve(version) && byId.delete(version.id)));
    for (const [id, solve] of byId) unsaved.set(id, solve);
    added = [...byId.values()];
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

/** By discipline, each oldest first: of one, or of all. */
export async function listSummaries(only?: string): Promise<Map<string, Summary[]>> {
  const lists = (await attempt(database.readSummaries(only))) ?? new Map<string, Summary[]>();
  const held = groupBy([...unsaved.values()], keyOf);
  for (const key of only ? [only] : new Set([...lists.keys(), ...held.keys()])) {
    const stored = lists.get(key)?.filter(({ id }) => !unsaved.has(id)) ?? [];
    lists.set(key, stored.concat(held.get(key)?.map(summaryOf) ?? []).sort(oldestFirst));
  }
  return lists;
}

export async function findSolve(id: string): Promise<Solve | undefined> {
  const version = unsaved.get(id) ?? (await attempt(database.readVersion(id)));
  return isSolve(version) ? version : undefined;
}

/** A line for every solve of every discipline, and of `more`, oldest first. `whole` is false if the database failed. */
export async function writeLines(
  lineOf: (solve: Solve) => string,
  more: readonly Solve[],
): Promise<{ lines: string[]; whole: boolean }> {
  const rows = new Map<string, { id: string; at: number; line: string }>();
  const add = (version: Version): unknown =>
    isSolve(version) && rows.set(version.id, { id: version.id, at: version.at, line: lineOf(version) });
  const whole = (await attempt(database.visitVersions(add).then(() => true))) ?? false;
  unsaved.forEach(add);
  for (const solve of more) add(byPlayer(await findSolve(solve.id), solve));
  return { lines: [...rows.values()].sort(oldestFirst).map(({ line }) => line), whole };
}

/** The solves of this page's player that the database has not taken. */
export const unsavedSolves = (): Solve[] => [...unsaved.values()];
