// The stored values that a backup is merged into. Of any other key, the browser keeps its own if it has one.
import { compareResults, type Measure } from '../../../scoring/index.ts';
import { type Best, type BestsBySize, bests } from '../../current/bests.ts';
import { hasServer, player } from '../../net/ranking.ts';
import type { Named } from '../../platform/stored.ts';
import { album, mergeAlbums } from '../../profile/album.ts';
import { lessons, mergeProgress } from '../../profile/lessons.ts';
import { changeIn } from '../../profile/roster.ts';
import { unfinishedPuzzles } from '../../views/album/unfinished.ts';

type Saved = Readonly<Record<string, unknown>>;

/** What a backup holds of one stored value. Throws if that is damaged. */
export function valueIn<T>(saved: Saved, { key, format }: Named<T>): T {
  const entry = saved[key] as { version: number; data: unknown } | undefined;
  return entry ? format.read(entry.data, entry.version) : format.initial;
}

interface Merged {
  readonly store: Pick<Named<unknown>, 'key' | 'format' | 'value'>;
  read(saved: Saved): unknown;
  /** Returns whether storage took the result. */
  mergeInto(slot: string, saved: Saved): boolean;
}

const merged = <T>(store: Named<T>, merge: (here: T, incoming: T) => T): Merged => ({
  store,
  read: (saved) => valueIn(saved, store),
  mergeInto: (slot, saved) =>
    !(store.key in saved) || changeIn(slot, store, (here) => merge(here, valueIn(saved, store))),
});

function mergeBests(here: BestsBySize, incoming: BestsBySize): BestsBySize {
  const pairs = Object.entries(incoming).map(([size, theirs]) => {
    const own = here[size] ?? theirs;
    const better = (by: Measure): Best => (compareResults(by, theirs[by], own[by]) < 0 ? theirs[by] : own[by]);
    return [size, { time: better('time'), moves: better('moves') }];
  });
  return { ...here, ...Object.fromEntries(pairs) };
}

export const MERGED: readonly Merged[] = [
  merged(lessons, mergeProgress),
  merged(album, mergeAlbums),
  merged(unfinishedPuzzles, (here, incoming) => ({ ...incoming, ...here })),
  merged(bests, mergeBests),
  // On a static host, a stored player would pass for a sign of a server.
  merged(player, (here, incoming) => here ?? (hasServer ? incoming : null)),
];
