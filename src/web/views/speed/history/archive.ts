// Every solve: those in the database, and those that it has not taken, which last until the page closes.
// Nothing here rejects, because practice goes on without storage.
import { signal } from '@preact/signals';
import { keyOf } from '../../../../scoring/discipline.ts';
import { savingFailed } from '../../../platform/persistence.ts';
import * as database from './database.ts';
import { oldestFirst, type Solve, type Summary, summaryOf } from './solve.ts';

const unsaved = new Map<string, Solve>();
const otherTabs = new BroadcastChannel('shuffle-speed');

/** True once the database has refused anything. */
export const databaseFailed = signal(false);
/** Goes up when the history changes in any way but by a solve that ends in this tab. */
export const revision = signal(0);

otherTabs.onmessage = () => revision.value++;

/** Resolves to nothing if the database fails. */
async function attempt<T>(work: Promise<T>): Promise<{ value: T } | undefined> {
  try {
    return { value: await work };
  } catch {
    databaseFailed.value = true;
    return undefined;
  }
}

async function change<T>(work: Promise<T>): Promise<{ value: T } | undefined> {
  const done = await attempt(work);
  if (done) otherTabs.postMessage('changed');
  return done;
}

/** Resolves to whether the solve reached the database. */
export async function keepSolve(solve: Solve): Promise<boolean> {
  unsaved.set(solve.id, solve);
  const saved = await change(database.writeSolve(solve));
  if (saved) unsaved.delete(solve.id);
  else savingFailed.value = true;
  return Boolean(saved);
}

/** Keeps a solve that did not just end here: one brought back, or left behind by a page that closed. */
export async function restoreSolve(solve: Solve): Promise<boolean> {
  const saved = await keepSolve(solve);
  revision.value++;
  return saved;
}

/** Oldest first. */
export async function listSummaries(discipline: string): Promise<Summary[]> {
  const stored = (await attempt(database.readSummaries(discipline)))?.value ?? [];
  const held = [...unsaved.values()].filter((solve) => keyOf(solve) === discipline).map(summaryOf);
  return [...stored.filter(({ id }) => !unsaved.has(id)), ...held].sort(oldestFirst);
}

export async function findSolve(id: string): Promise<Solve | undefined> {
  return unsaved.get(id) ?? (await attempt(database.readSolve(id)))?.value;
}

/** A line for every solve of every discipline, oldest first. `whole` is false if the database could not be read. */
export async function writeLines(lineOf: (solve: Solve) => string): Promise<{ lines: string[]; whole: boolean }> {
  const rows = new Map<string, { id: string; at: number; line: string }>();
  const add = (solve: Solve): unknown => rows.set(solve.id, { id: solve.id, at: solve.at, line: lineOf(solve) });
  unsaved.forEach(add);
  const whole = Boolean(await attempt(database.visitSolves(add)));
  return { lines: [...rows.values()].sort(oldestFirst).map(({ line }) => line), whole };
}

/** Adds the solves that are not here yet, and returns how many they were. */
export async function addSolves(solves: readonly Solve[], onProgress: (share: number) => void): Promise<number> {
  const byId = new Map(solves.filter(({ id }) => !unsaved.has(id)).map((solve) => [solve.id, solve]));
  const added = await change(database.addSolves([...byId.values()], onProgress));
  if (!added) {
    // A full database can still be read.
    await attempt(database.visitSolves(({ id }) => byId.delete(id)));
    for (const [id, solve] of byId) unsaved.set(id, solve);
  }
  revision.value++;
  return added?.value ?? byId.size;
}

/** The same for any player, from a backup. Resolves to whether the database took them. */
export const addSolvesFor = async (slot: string, solves: readonly Solve[]): Promise<boolean> =>
  solves.length === 0 || Boolean(await change(database.addSolves(solves, () => {}, slot)));

/** Resolves to whether the solve is gone. */
export async function removeSolve(solve: Solve): Promise<boolean> {
  const wasHeld = unsaved.delete(solve.id);
  const deleted = await change(database.deleteSolve(solve));
  revision.value++;
  return wasHeld || Boolean(deleted);
}

export async function removeDiscipline(discipline: string): Promise<void> {
  for (const solve of unsaved.values()) if (keyOf(solve) === discipline) unsaved.delete(solve.id);
  await change(database.deleteDiscipline(discipline));
  revision.value++;
}
