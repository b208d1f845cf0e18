// One solve can be known in several versions: given up, carried on, finished, deleted, brought back. They are in one
// order on every device, so histories agree whatever the order in which they are merged. Its session and its note
// are merged apart from that, each by its latest change.
import { greater } from '../../../store/merge.ts';
import { labelled, type Solve } from './solve.ts';

/** What stays of a deleted solve, so that no backup or other device brings it back. */
export interface Deletion extends Pick<Solve, 'id' | 'at' | 'restored'> {
  readonly deleted: true;
}

export type Version = Solve | Deletion;

/** Chooses what to store, given what is there. */
export type Choose = (old: Version | undefined, offered: Version) => Version;

export const isSolve = (version: Version | undefined): version is Solve => !!version && !('deleted' in version);

/** A change outranks what it replaces, even if the device's clock was set back meanwhile. */
export const stampAfter = (old = 0): number => Math.max(Date.now(), old + 1);

const rankOf = (version: Version): number[] => [
  version.restored ?? 0,
  ...(isSolve(version) ? [version.dnf ? 0 : 1, version.carriedOn ?? 0, version.moves] : [2, 0, 0]),
];

function compare(one: Version, other: Version): number {
  const others = rankOf(other);
  return rankOf(one).reduce((order, rank, index) => order || rank - others[index]!, 0);
}

/** Of two values of a field, the one that was set later. */
export function later<T extends string | undefined>(
  one: readonly [value: T, stamp: number | undefined],
  other: readonly [value: T, stamp: number | undefined],
): readonly [value: T, stamp: number | undefined] {
  const lead = (one[1] ?? 0) - (other[1] ?? 0);
  return lead > 0 || (lead === 0 && (one[0] ?? '') >= (other[0] ?? '')) ? one : other;
}

export const merged: Choose = (old, offered) => {
  if (!old) return offered;
  if (!isSolve(old) || !isSolve(offered) || old.restored !== offered.restored) return greater(old, offered, compare);
  const [one, other] = [labelled(old, {}), labelled(offered, {})];
  // Nearly all are the same again, which is quick to see.
  const ahead = JSON.stringify(one) === JSON.stringify(other) ? one : greater(one, other, compare);
  const [session, moved] = later([old.session, old.moved], [offered.session, offered.moved]);
  const [note, noted] = later([old.note, old.noted], [offered.note, offered.noted]);
  return labelled(ahead, { session, moved, note, noted });
};

/**
 * For what the player does here on purpose: it undoes a deletion, and is not outranked by an earlier undoing.
 * A solve that is carried on, or imported again, stays in its session.
 */
export const byPlayer: Choose = (old, offered) => {
  const restored = (old?.restored ?? 0) + Number(old !== undefined && !isSolve(old) && isSolve(offered));
  const raised = restored > (offered.restored ?? 0) ? { ...offered, restored } : offered;
  if (!isSolve(raised)) return merged(old, raised);
  const session = isSolve(old) && !raised.moved ? old.session : raised.session;
  return merged(old, labelled(raised, { ...raised, session }));
};

/** Puts a version among others by its id, merged with the one that is there. */
export function keepLatest(byId: Map<string, Version>, version: Version): void {
  byId.set(version.id, merged(byId.get(version.id), version));
}

/** One version for each id. */
export function latestVersions(versions: readonly Version[]): Version[] {
  const byId = new Map<string, Version>();
  for (const version of versions) keepLatest(byId, version);
  return [...byId.values()];
}

/** Its fields are in the order in which they are read back, since equal contents must give equal JSON. */
export const deletionOf = ({ id, at }: Pick<Solve, 'id' | 'at'>): Deletion => ({
  id,
  at,
  restored: undefined,
  deleted: true,
});
