// Requests that must reach the server. Each is stored until the server has answered it, and so may arrive twice.
import type { ApiError } from './errors.ts';
import { type ClientOptions, openLine } from './line.ts';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** An urgent try that takes longer no longer holds up the next, though its answer is still taken. */
const STALLED_MS = 3000;

/** A stored value. A change is applied to the latest one, since another tab or process may share it. */
export interface Kept<T> {
  readonly value: T;
  update(change: (current: T) => T): unknown;
}

/** Plain JSON. An item replaces an earlier one of the same kind and id. */
export interface OutboxItem {
  readonly kind: string;
  readonly id: string;
  readonly token?: string | undefined;
  readonly request: { readonly method: string; readonly path: string; readonly body?: object | undefined };
  /** A field of the answer, which tells it from that of a hotel's sign-in page. Without one, the answer is a 204. */
  readonly answerField?: string | undefined;
  /** For this long it is tried every second. After that the waits grow, as for any item. */
  readonly urgentForMs?: number | undefined;
}

export type Outcome<Answer = unknown> =
  | { readonly state: 'kept' }
  | { readonly state: 'answered'; readonly answer: Answer }
  | { readonly state: 'refused'; readonly error: ApiError };

export type OutboxListener<Answer = unknown> = (outcome: Outcome<Answer>, item: OutboxItem) => unknown;

export interface OutboxOptions extends Omit<ClientOptions, 'token'> {
  readonly items: Kept<readonly OutboxItem[]>;
  /** A steady clock, in milliseconds. */
  now(): number;
  sleep(ms: number): Promise<unknown>;
  random(): number;
}

export interface Outbox {
  /** Stores an item and sends it at once, or after the one that it replaces. Settles when that try is over. */
  post(item: OutboxItem): Promise<unknown>;
  /** Gives each item a try, unless the server has asked it to wait. Call it at any sign that the server is there. */
  send(): Promise<unknown>;
  /** The items of a kind that still await their answer. */
  waiting(kind: string): OutboxItem[];
  isUrgent(item: OutboxItem): boolean;
  discard(matches: (item: OutboxItem) => boolean): Promise<unknown>;
  /** Hears `kept` after each try that fails, and the last word once. The item stays until the listener has settled. */
  listen<Answer>(kind: string, listener: OutboxListener<Answer>): () => void;
}

/** How the tries for one kind and id have gone since the outbox was opened. */
interface Tries {
  readonly since: number;
  failures: number;
  restUntil: number;
  underWay?: Promise<void> | undefined;
  answered?: OutboxItem;
}

const keyOf = ({ kind, id }: OutboxItem): string => `${kind} ${id}`;
const contentOf = ({ token, request }: OutboxItem): string => JSON.stringify([token, request.path, request.body]);
const isSame = (one: OutboxItem, other: OutboxItem | undefined): boolean =>
  other !== undefined && keyOf(one) === keyOf(other) && contentOf(one) === contentOf(other);

export function openOutbox({ items, now, sleep, random, ...client }: OutboxOptions): Outbox {
  const listeners = new Set<{ kind: string; listener: OutboxListener }>();
  const triesByKey = new Map<string, Tries>();

  function triesOf(item: OutboxItem): Tries {
    const tries = triesByKey.get(keyOf(item)) ?? { since: now(), failures: 0, restUntil: 0 };
    triesByKey.set(keyOf(item), tries);
    return tries;
  }

  const isUrgent = (item: OutboxItem): boolean => now() - triesOf(item).since < (item.urgentForMs ?? 0);
  const unanswered = (): OutboxItem[] => items.value.filter((item) => !isSame(item, triesOf(item).answered));
  const discard: Outbox['discard'] = async (matches) => items.update((all) => all.filter((item) => !matches(item)));

  const tell = (outcome: Outcome, item: OutboxItem): Promise<unknown> =>
    Promise.all([...listeners].map(({ kind, listener }) => kind === item.kind && listener(outcome, item)));

  async function ask({ token, request, answerField }: OutboxItem, tries: Tries): Promise<Outcome> {
    const sensible = (answer: unknown): boolean => (answerField ? answerField in Object(answer) : answer === undefined);
    try {
      const answer = await openLine({ ...client, token })(request.method, request.path, sensible, request.body);
      return { state: 'answered', answer };
    } catch (thrown) {
      const error = thrown as ApiError;
      tries.restUntil = Math.max(tries.restUntil, now() + error.retryAfterMs);
      return error.temporary ? { state: 'kept' } : { state: 'refused', error };
    }
  }

  async function deliver(item: OutboxItem, tries: Tries): Promise<void> {
    const outcome = await ask(item, tries);
    if (outcome.state === 'kept' || isSame(item, tries.answered)) return;
    tries.answered = item;
    try {
      await tell(outcome, item);
    } finally {
      await discard((each) => isSame(item, each));
      triesByKey.delete(keyOf(item));
      void send();
    }
  }

  /** The waits are partly random, so that a room full of devices does not come back all at once. */
  async function retryLater(item: OutboxItem, tries: Tries): Promise<void> {
    const failures = ++tries.failures;
    const longestMs = isUrgent(item) ? FIRST_WAIT_MS : Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
    do await sleep(Math.max(tries.restUntil - now(), 0) + (longestMs * (1 + random())) / 2);
    while (now() < tries.restUntil);
    const latest = unanswered().find((each) => keyOf(each) === keyOf(item));
    // A try that was made meanwhile has begun a wait of its own.
    if (latest && failures === tries.failures) await sendOne(latest);
  }

  async function tryOnce(item: OutboxItem, tries: Tries): Promise<void> {
    await Promise.race([deliver(item, tries), ...(isUrgent(item) ? [sleep(STALLED_MS)] : [])]);
    tries.underWay = undefined;
    if (isSame(item, tries.answered)) return;
    void retryLater(item, tries);
    await tell({ state: 'kept' }, item);
  }

  function sendOne(item: OutboxItem): Promise<void> | undefined {
    const tries = triesOf(item);
    if (now() >= tries.restUntil) tries.underWay ??= tryOnce(item, tries);
    return tries.underWay;
  }

  const send = (): Promise<unknown> => Promise.all(unanswered().map(sendOne));

  return {
    // It leaves before it is written down, because a ranked game's clock runs until its result arrives.
    post: (item) =>
      Promise.all([sendOne(item), items.update((all) => [...all.filter((each) => keyOf(each) !== keyOf(item)), item])]),
    send,
    waiting: (kind) => unanswered().filter((item) => item.kind === kind),
    isUrgent,
    discard,
    listen(kind, listener) {
      const entry = { kind, listener: listener as OutboxListener };
      listeners.add(entry);
      return () => void listeners.delete(entry);
    },
  };
}
