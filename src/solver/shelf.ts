import type { Plan } from './plans.ts';
import { buildFile } from './searches.ts';
import { isIntact, seal } from './table-file.ts';
import type { Host, TaskOptions } from './types.ts';
import { keepGoing, type Work } from './work.ts';

/** Raise it with any change to the layout or meaning of a table file, so that releases never share one. */
const FORMAT_VERSION = 2;
const PROGRESS_STEP = 0.01;

export interface Shelf {
  /** Whether the tables are in memory. */
  has(plan: Plan): boolean;
  take(plan: Plan, options: TaskOptions): Promise<Uint8Array>;
}

const storedName = (plan: Plan): string => `tables-v${FORMAT_VERSION}-${plan.name}.bin`;

/** Getting one plan's tables. Every caller that waits for them drives the work, and one that gives up loses none. */
class Acquisition {
  tables: Uint8Array | undefined;
  /** Undefined unless the tables have to be built. */
  built: number | undefined;
  saved: Promise<void> | undefined;
  private readonly work: Work;

  constructor(host: Host, plan: Plan, stored: Uint8Array | undefined) {
    // Views of 32-bit words need an aligned start.
    this.work = this.acquire(host, plan, stored && stored.byteOffset % 4 !== 0 ? new Uint8Array(stored) : stored);
  }

  advance(): void {
    if (this.work.next().done && !this.tables) throw new Error('The solver could not build its tables.');
  }

  private *acquire(host: Host, plan: Plan, stored: Uint8Array | undefined): Work {
    const label = `${storedName(plan)} ${JSON.stringify(plan)}`;
    if (stored && (yield* isIntact(label, stored))) {
      this.tables = stored;
      return;
    }
    this.built = 0;
    const tables = yield* buildFile(plan, host.allocate ?? ((length) => new ArrayBuffer(length)), (done) => {
      this.built = done;
    });
    yield* seal(label, tables);
    this.built = 1;
    this.tables = tables;
    this.saved = ignoringFailure(() => host.store?.save(storedName(plan), tables));
  }
}

/** The store only saves time, so nothing that goes wrong in it may stop a solve. */
async function ignoringFailure<Result>(task: () => Promise<Result> | undefined): Promise<Result | undefined> {
  try {
    return await task();
  } catch {
    return undefined;
  }
}

/** Gives each plan's tables from memory, or else from the host's store, or else by building and saving them. */
export function createShelf(host: Host): Shelf {
  const ready = new Set<string>();
  const acquisitions = new Map<string, Promise<Acquisition>>();
  const begin = async (plan: Plan): Promise<Acquisition> =>
    new Acquisition(host, plan, await ignoringFailure(() => host.store?.load(storedName(plan))));

  async function take(plan: Plan, { signal, onProgress }: TaskOptions): Promise<Uint8Array> {
    if (!acquisitions.has(plan.name)) acquisitions.set(plan.name, begin(plan));
    const acquisition = await acquisitions.get(plan.name)!;
    let reported = -1;
    await keepGoing(host, signal, () => {
      if (acquisition.tables) return false;
      try {
        acquisition.advance();
      } catch (error) {
        // Most likely memory ran out. The next caller starts afresh.
        acquisitions.delete(plan.name);
        throw error;
      }
      const done = acquisition.built;
      if (done !== undefined && (done === 1 || done >= reported + PROGRESS_STEP)) {
        reported = done;
        onProgress?.({ kind: 'tables', done });
      }
      return true;
    });
    await acquisition.saved;
    ready.add(plan.name);
    return acquisition.tables!;
  }

  return { take, has: ({ name }) => ready.has(name) };
}
