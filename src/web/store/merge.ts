// How two versions of a store become one. Each way is commutative, associative and idempotent, so devices agree
// whatever the order in which they meet.

/** When each entry was last changed, in milliseconds since 1970. A stamp with no entry marks a deletion. */
export type Stamps = Readonly<Record<string, number>>;

export interface Stamped<T> {
  readonly data: T;
  readonly stamps?: Stamps | undefined;
}

export interface Merge<T> {
  /** The stamps after a change on this device. */
  stamp(before: Stamped<T>, data: T, now: number): Stamps | undefined;
  join(one: Stamped<T>, other: Stamped<T>, initial: T): Stamped<T>;
}

type Entries = Readonly<Record<string, unknown>>;
type Combine<T> = (one: T, other: T) => T;

/** A store is rewritten whole at each save, so it forgets its oldest deletions. */
const REMEMBERED_DELETIONS = 500;

const isRecord = (value: unknown): value is Entries =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const keysOf = (...records: (object | undefined)[]): string[] => Object.keys(Object.assign({}, ...records)).sort();

const entryOf = <T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** JSON with its keys in order, so that equal values give equal text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, each) =>
    isRecord(each) ? Object.fromEntries(keysOf(each).map((key) => [key, each[key]])) : each,
  ) ?? '';

/** An order for ties that is the same on every device. The longer value, which holds more, comes later. */
export function compareContent(one: unknown, other: unknown): number {
  const [a, b] = [canonical(one), canonical(other)];
  return a.length - b.length || Number(a > b) - Number(a < b);
}

/** The greater of two values. `compare` need not settle ties. */
export const greater = <T>(one: T, other: T, compare: (a: T, b: T) => number): T =>
  (compare(one, other) || compareContent(one, other)) >= 0 ? one : other;

/** All the items of both, without doubles, in the order of `compare`. */
export function union<T>(one: readonly T[], other: readonly T[], compare = (_a: T, _b: T): number => 0): T[] {
  const items = new Map([...one, ...other].map((item) => [canonical(item), item]));
  return [...items.values()].sort((a, b) => compare(a, b) || compareContent(a, b));
}

/** All the entries of both. Where both have a key, `combine` gives its value. */
export function unionByKey<T>(
  one: Readonly<Record<string, T>>,
  other: Readonly<Record<string, T>>,
  combine: Combine<T>,
): Record<string, T> {
  return Object.fromEntries(
    keysOf(one, other).map((key) => {
      const [a, b] = [entryOf(one, key), entryOf(other, key)];
      return [key, a === undefined || b === undefined ? (a ?? b)! : combine(a, b)];
    }),
  );
}

/** For progress that only grows: the best of both, or all of both. */
export const combined = <T>(combine: Combine<T>): Merge<T> => ({
  stamp: () => undefined,
  join: (one, other) => ({ data: combine(one.data, other.data) }),
});

/** A change outranks what it replaces, even if the system clock was set back meanwhile. */
const stampAfter = (old: number | undefined, now: number): number => Math.max(now, (old ?? 0) + 1);

function stampEntries({ data: old, stamps }: Stamped<Entries>, data: Entries, now: number): Stamps {
  const next = new Map(Object.entries(stamps ?? {}));
  for (const key of keysOf(old, data)) {
    if (entryOf(old, key) !== entryOf(data, key)) next.set(key, stampAfter(next.get(key), now));
  }
  const deleted = [...next].filter(([key]) => entryOf(data, key) === undefined);
  for (const [key] of deleted.sort((a, b) => b[1] - a[1]).slice(REMEMBERED_DELETIONS)) next.delete(key);
  return Object.fromEntries(next);
}

function joinEntries(one: Stamped<Entries>, other: Stamped<Entries>, initial: Entries): Stamped<Entries> {
  const winners = keysOf(one.data, one.stamps, other.data, other.stamps).map((key) => {
    const sideOf = ({ data, stamps }: Stamped<Entries>): { key: string; value: unknown; at: number } => ({
      key,
      value: entryOf(data, key),
      at: entryOf(stamps, key) ?? 0,
    });
    // What a release stored before there were stamps counts as chosen if it is not the default.
    const chosen = (value: unknown): number => Number(canonical(value) !== canonical(entryOf(initial, key)));
    return greater(sideOf(one), sideOf(other), (a, b) => a.at - b.at || chosen(a.value) - chosen(b.value));
  });
  return {
    data: Object.fromEntries(winners.filter(({ value }) => value !== undefined).map(({ key, value }) => [key, value])),
    stamps: Object.fromEntries(winners.filter(({ at }) => at > 0).map(({ key, at }) => [key, at])),
  };
}

/**
 * For a record or an object: of each entry, the latest change or deletion wins. A change must leave the other entries
 * the very same objects.
 */
export const latestOfEach = {
  stamp: <T extends Entries>(before: Stamped<T>, data: T, now: number): Stamps => stampEntries(before, data, now),
  join: <T extends Entries>(one: Stamped<T>, other: Stamped<T>, initial: T): Stamped<T> =>
    joinEntries(one, other, initial) as Stamped<T>,
};

const asOneEntry = ({ data, stamps }: Stamped<unknown>): Stamped<Entries> => ({ data: { all: data }, stamps });

/** For one choice: the latest change wins. */
export const latest = {
  stamp: <T>(before: Stamped<T>, data: T, now: number): Stamps => stampEntries(asOneEntry(before), { all: data }, now),
  join<T>(one: Stamped<T>, other: Stamped<T>, initial: T): Stamped<T> {
    const { data, stamps } = joinEntries(asOneEntry(one), asOneEntry(other), { all: initial });
    return { data: data.all as T, stamps };
  },
};
