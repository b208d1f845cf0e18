// A closing page cannot wait for IndexedDB, and a killed one gets no warning. So from its first move until the
// database has it, a solve is noted in localStorage, as a DNF at first. Whoever finds a note left behind files it.
import { effect, untracked } from '@preact/signals';
import { journal as notes } from '../../../store/kept/speed.ts';
import { canonical } from '../../../store/merge.ts';
import { keepSolve, mergeVersions } from './archive.ts';
import { checkSolve } from './check.ts';
import type { Solve } from './solve.ts';

/** The notes that this tab wrote, or has already set out to file. */
const handled = new Set<string>();
const releases = new Map<string, () => void>();

/**
 * A tab holds a solve's lock while playing it. Pages served over plain HTTP have no locks: there a second tab
 * files the DNF early, and the finished solve then replaces it.
 */
async function withLock(id: string, work: () => Promise<void>): Promise<void> {
  try {
    await navigator.locks.request(`shuffle-speed ${id}`, work);
  } catch {
    await work();
  }
}

function note(solve: Solve): void {
  handled.add(solve.id);
  notes.update((all) => [...all.filter(({ id }) => id !== solve.id), solve]);
}

/** A later note of the same solve stays. */
const strikeOut = (filed: { id: string }): unknown =>
  notes.update((all) => all.filter((each) => canonical(each) !== canonical(filed)));

/** Call at the first move, with the solve as it would stand if abandoned there. */
export function openEntry(solve: Solve): void {
  const closed = new Promise<void>((release) => releases.set(solve.id, release));
  void withLock(solve.id, () => closed);
  note(solve);
}

/** Stores a solve that has ended. It is safe to close the page as soon as this has been called. */
export async function closeEntry(solve: Solve): Promise<void> {
  note(solve);
  await keepSolve(solve);
  // Even if the database refused it, or notes would fill the storage that the rest of the game needs.
  strikeOut(solve);
  releases.get(solve.id)?.();
  releases.delete(solve.id);
}

async function fileNote(solveId: string): Promise<void> {
  // The tab that played it may have finished it a moment ago.
  const left = notes.fresh().find(({ id }) => id === solveId);
  try {
    if (left && (await mergeVersions([checkSolve(left)]))) strikeOut(left);
  } catch {
    // A note that does not replay is left as it is.
  }
}

/** Files the notes of pages that have closed, now and until the returned function is called. */
export function watchJournal(): () => void {
  return effect(() => {
    for (const { id } of notes.value) {
      if (handled.has(id)) continue;
      handled.add(id);
      untracked(() => void withLock(id, () => fileNote(id)));
    }
  });
}
