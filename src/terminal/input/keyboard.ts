import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Key, KeyDecoder } from './keys.ts';

/** How long the rest of an escape sequence may take over a slow link, before Escape counts as a key of its own. */
const SEQUENCE_WAIT_MS = 500;
/** Work that ends this soon is not stopped by keys that were typed ahead. */
const GRACE_MS = 300;
const CONTROL_D = '\x04';

/** Keys that act the moment they arrive, even while the game waits for something else. */
export type UrgentKeys = ReadonlyMap<Key, () => void>;

/** A queue of keys, so that none is lost when they come faster than the game asks for them. */
export class Keyboard {
  readonly #input: Readable;
  readonly #decoder = new KeyDecoder();
  /** Present when a person is typing, and absent for a pipe. */
  readonly #urgent: UrgentKeys | undefined;
  #queue: Key[] = [];
  #taken = 0;
  #ended = false;
  #wake: (() => void) | undefined;
  #sequenceTimer: NodeJS.Timeout | undefined;

  constructor(input: Readable, urgent?: UrgentKeys) {
    this.#input = input;
    this.#urgent = urgent;
    input.setEncoding('utf8');
    input.on('data', (text: string) => this.#receive(text));
    for (const event of ['end', 'error']) input.on(event, () => this.close());
  }

  /** The next key, or nothing once the input has ended. */
  async next(): Promise<Key | undefined> {
    while (this.#idle) await this.#arrival();
    return this.#taken < this.#queue.length ? this.#queue[this.#taken++] : undefined;
  }

  /** Waits, and says whether the time passed with no key. A key cuts the wait short and stays in the queue. */
  async quietFor(ms: number): Promise<boolean> {
    const timer = setTimeout(() => this.#wake?.(), ms);
    if (this.#idle) await this.#arrival();
    clearTimeout(timer);
    return this.#idle;
  }

  /** Waits for work, unless a key comes first and stops it. The key stays in the queue. */
  async unlessStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    const stop = new AbortController();
    let over = false;
    const working = work(stop.signal).finally(() => (over = true));
    await Promise.race([working, sleep(GRACE_MS)]);
    while (!over && this.#idle) await Promise.race([working, this.#arrival()]);
    if (over) return working;
    stop.abort();
    return undefined;
  }

  close(): void {
    clearTimeout(this.#sequenceTimer);
    this.#enqueue(this.#decoder.flush());
    this.#ended = true;
    this.#input.destroy();
  }

  get #idle(): boolean {
    return this.#taken === this.#queue.length && !this.#ended;
  }

  #arrival(): Promise<void> {
    this.#input.resume();
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  #receive(text: string): void {
    clearTimeout(this.#sequenceTimer);
    this.#enqueue(this.#decoder.decode(text));
    // A pipe may be endless, so it is read no faster than it is played.
    if (!this.#urgent) this.#input.pause();
    else if (this.#decoder.waiting) {
      this.#sequenceTimer = setTimeout(() => this.#enqueue(this.#decoder.flush()), SEQUENCE_WAIT_MS);
    }
  }

  #enqueue(keys: readonly Key[]): void {
    this.#queue = this.#queue.slice(this.#taken);
    this.#taken = 0;
    for (const key of keys) {
      const action = this.#urgent?.get(key);
      if (action) action();
      else if (this.#urgent && key === CONTROL_D) this.#ended = true;
      else if (!this.#ended) this.#queue.push(key);
    }
    this.#wake?.();
  }
}
