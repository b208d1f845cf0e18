import text from '../../../../../words/compiled/transfer.ts';
import { connect, WorkerFailure } from '../../../../platform/worker.ts';
import { HistoryError } from '../check.ts';
import type { Sessions } from '../sessions.ts';
import { groupBy, type Solve } from '../solve.ts';
import type { Reason } from './read.ts';
import type { Batch, SlidysimTasks } from './slidysim.worker.ts';

const SIGNATURE = 'SQLite format 3\0';
/** The whole file is held in memory. This is about 500,000 solves of 4×4. */
const MAX_FILE_MB = 1000;
const MOST_WORKERS = 4;
const PATIENCE_SECONDS = 60;

export const isDatabase = (file: Blob): Promise<boolean> =>
  file
    .slice(0, SIGNATURE.length)
    .text()
    .then(
      (start) => start === SIGNATURE,
      () => false,
    );

/** The sessions that solves from slidysim name. */
export const sessionsOf = (solves: readonly Solve[]): Sessions =>
  [...groupBy(solves, ({ session }) => session ?? '')]
    .filter(([id]) => id.startsWith('slidysim'))
    .map(([id, [first]]) => ({ id, at: first!.at, name: id.replaceAll('-', ' ') }));

/** Each worker holds the whole file, so a large one gets fewer, and a small one is not worth a second. */
function workersFor({ size }: Blob): number {
  const room = Math.floor((MAX_FILE_MB * 1e6) / 2 / size);
  return size < 1e6 ? 1 : Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency, room));
}

/** Reads slidysim's history in workers of its own, or throws a `HistoryError`. */
export async function readDatabase(
  file: Blob,
  onShare: (share: number) => void,
): Promise<{ solves: Solve[]; leftOut: Map<Reason, number> }> {
  if (file.size > MAX_FILE_MB * 1e6) throw new HistoryError(text.problems.tooLarge({ megabytes: MAX_FILE_MB }));
  const spawn = (): Worker => new Worker(new URL('./slidysim.worker.ts', import.meta.url), { type: 'module' });
  const readers = Array.from({ length: workersFor(file) }, () => ({
    ...connect<SlidysimTasks>(spawn, PATIENCE_SECONDS),
    // By their place in the file, because a worker that is replaced sends them all again.
    batches: new Map<number, Batch['solves']>(),
    share: 0,
  }));
  const stop = new AbortController();

  async function readPart(reader: (typeof readers)[number], part: number): Promise<void> {
    const outcome = await reader.run('read', [file, part, readers.length], {
      signal: stop.signal,
      onProgress({ solves, share }) {
        reader.batches.set(share, solves);
        reader.share = share;
        onShare(Math.min(...readers.map((each) => each.share)));
      },
    });
    if (outcome !== 'read') throw new HistoryError(text.problems[outcome]);
  }

  try {
    await Promise.all(readers.map(readPart));
  } catch (error) {
    throw error instanceof WorkerFailure ? new HistoryError(text.problems.noReader) : error;
  } finally {
    stop.abort();
    for (const { close } of readers) close();
  }
  const solves: Solve[] = [];
  const leftOut = new Map<Reason, number>();
  for (const each of readers.flatMap(({ batches }) => [...batches.values()]).flat()) {
    if (typeof each === 'string') leftOut.set(each, (leftOut.get(each) ?? 0) + 1);
    else solves.push(each);
  }
  return { solves, leftOut };
}
