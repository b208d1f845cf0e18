import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import text from '../../words/compiled/terminal.ts';
import { note, type Say } from '../note.ts';

/** A lock left by a killed game goes stale, and the wait for one outlasts that. */
const STALE_MS = 5000;
const LOCK_WAIT_MS = 3 * STALE_MS;
const LOCK_RETRY_MS = 25;

export interface Format<T extends { version: number }> {
  /** What a missing file stands for. Its version is the one that this release reads and writes. */
  readonly empty: T;
  isValid(data: Record<string, unknown>): boolean;
  /** Permissions, for a file that holds secrets. */
  readonly mode?: number;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A failure that has been put into words for the player. */
class StorageError extends Error {}

function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return text.storage.why({ code, message });
}

/** Node's own recursive mkdir never returns where a folder exists but takes no new entries, as /proc does. */
async function makeFolder(folder: string): Promise<void> {
  if (!existsSync(dirname(folder)) && dirname(folder) !== folder) await makeFolder(dirname(folder));
  await mkdir(folder).catch((error: unknown) => {
    if (!existsSync(folder)) throw error;
  });
}

/** The library's own retries would also sit out a folder that can never be written. */
async function takeLock(path: string): Promise<() => Promise<void>> {
  const { lock } = await import('proper-lockfile');
  for (let waited = 0; ; waited += LOCK_RETRY_MS) {
    try {
      // A lock is lost only by a game that was suspended while holding it, and the library's default is to crash.
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || waited >= LOCK_WAIT_MS) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/** Replaces a file whole or not at all. write-file-atomic would pass a write cut short by a full disk as whole. */
async function replaceFile(path: string, contents: string, mode: number | undefined): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${randomBytes(4).toString('hex')}`;
  const old = await stat(target).catch(() => undefined);
  try {
    await writeFile(draft, contents, { mode: mode ?? old?.mode, flush: true });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/** A versioned file that several games share. Trouble is told to the player and never stops play. */
export class JsonFile<T extends { version: number }> {
  readonly #path: string;
  readonly #format: Format<T>;
  readonly #say: Say;
  #lastComplaint = '';

  constructor(path: string, format: Format<T>, say: Say) {
    this.#path = path;
    this.#format = format;
    this.#say = say;
  }

  /** The contents, or nothing if they cannot be had. */
  async read(): Promise<T | undefined> {
    try {
      return (await this.#load()) ?? (await this.#locked(() => this.#loadOrSetAside()));
    } catch (error) {
      return this.#complain(error, text.storage.stuck);
    }
  }

  /** Changes the contents under a lock, and gives them as they were before, or nothing on failure. */
  async update(change: (data: T) => T): Promise<T | undefined> {
    try {
      await makeFolder(dirname(this.#path));
      return await this.#locked(async () => {
        const before = await this.#loadOrSetAside();
        const after = change(before);
        const json = `${JSON.stringify(after, undefined, 2)}\n`;
        if (after !== before) await replaceFile(this.#path, json, this.#format.mode);
        return before;
      });
    } catch (error) {
      return this.#complain(error, text.storage.unwritable);
    }
  }

  #complain(error: unknown, wording: typeof text.storage.stuck): undefined {
    const complaint =
      error instanceof StorageError ? error.message : wording({ file: this.#path, why: causeOf(error) });
    if (complaint !== this.#lastComplaint) this.#say(note(complaint, 'error'));
    this.#lastComplaint = complaint;
  }

  async #locked<R>(work: () => Promise<R>): Promise<R> {
    const release = await takeLock(this.#path);
    try {
      return await work();
    } finally {
      await release().catch(() => {});
    }
  }

  /** Nothing means that the file is damaged. */
  async #load(): Promise<T | undefined> {
    const { empty, isValid } = this.#format;
    const bytes = await readFile(this.#path).catch((error: NodeJS.ErrnoException) => {
      if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return undefined;
      throw new StorageError(text.storage.unreadable({ file: this.#path, why: causeOf(error) }));
    });
    if (!bytes) return empty;
    const data = parseJson(bytes);
    if (!isObject(data) || typeof data.version !== 'number') return undefined;
    if (data.version > empty.version) throw new StorageError(text.storage.newer({ file: this.#path }));
    return data.version === empty.version && isValid(data) ? (data as T) : undefined;
  }

  /** Call with the lock held: another game may have replaced the damaged file with a good one. */
  async #loadOrSetAside(): Promise<T> {
    const data = await this.#load();
    if (data) return data;
    const copy = `${this.#path}.damaged-${randomBytes(4).toString('hex')}`;
    await rename(this.#path, copy);
    this.#say(note(text.storage.setAside({ file: this.#path, copy }), 'error'));
    return this.#format.empty;
  }
}
