// One solve can be known in several versions: given up, carried on, finished, deleted, brought back. They are in one
// order on every device, so histories agree whatever the order in which they are merged.
import { greater } from '../../../store/merge.ts';
import type { Solve } from './solve.ts';

/** What stays of a deleted solve, so that no backup or other device brings it back. */
export interface Deletion extends Pick<Solve, 'id' | 'at' | 'restored'> {
  readonly deleted: true;
}

export type Version = Solve | Deletion;

/** Chooses what to store, given what is there. To change nothing, it gives that very object. */
export type Choose = (old: Version | undefined, offered: Version) => Version;

export const isSolve = (version: Version | undefined): version is Solve => !!version && !('deleted' in version);

const rankOf = (version: Version): number[] => [
  version.restored ?? 0,
  ...(isSolve(version) ? [version.dnf ? 0 : 1, version.carriedOn ?? 0, version.moves] : [2, 0, 0]),
];

function compare(one: Version, other: Version): number {
  const others = rankOf(other);
  return rankOf(one).reduce((order, rank, index) => order || rank - others[index]!, 0);
}

export const merged: Choose = (old, offered) => {
  if (!old) return offered;
  // Nearly all are the same again, which is quick to see.
  return JSON.stringify(old) === JSON.stringify(offered) ? old : greater(old, offered, compare);
};

/** For what the player does here on purpose: it undoes a deletion, and is not outranked by an earlier undoing. */
export const byPlayer: Choose = (old, offered) => {
  const restored = (old?.restored ?? 0) + Number(old !== undefined && !isSolve(old) && isSolve(offered));
  return merged(old, restored > (offered.restored ?? 0) ? { ...offered, restored } : offered);
};

/** One version for each id. */
export function latestVersions(versions: readonly Version[]): Version[] {
  const byId = new Map<string, Version>();
  for (const version of versions) byId.set(version.id, merged(byId.get(version.id), version));
  return [...byId.values()];
}

/** Its fields are in the order in which they are read back, since equal contents must give equal JSON. */
export const deletionOf = ({ id, at }: Pick<Solve, 'id' | 'at'>): Deletion => ({
  id,
  at,
  restored: undefined,
  deleted: true,
});
