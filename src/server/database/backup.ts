import { once } from 'node:events';
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';

const WORKER = new URL('../../../dist/server/database/backup-worker.js', import.meta.url);
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** With a process's id, it names the folder in which that process makes its copy. */
const WORKSHOP = '.shuffle-backup-';

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

function flush(path: string, mode: string): void {
  const handle = openSync(path, mode);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

function hasEnded(pid: number): boolean {
  try {
    // In a container, each run may get the same id.
    return pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A backup that was killed outright, or lost its power, could not tidy up. */
function removeLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    if (name.startsWith(WORKSHOP) && hasEnded(Number(name.slice(WORKSHOP.length)))) remove(join(folder, name));
  }
}

/** Copies a SQLite database of any version as it is at one moment. `target` appears only once it is whole. */
export async function backUp(source: string, target: string): Promise<{ results: number; bytes: number }> {
  if (existsSync(target)) throw new Error('that file exists already');
  const folder = dirname(resolve(target));
  const workshop = join(folder, WORKSHOP + process.pid);
  const copy = join(workshop, 'partial');
  function giveUp(signal: NodeJS.Signals): void {
    remove(workshop);
    process.kill(process.pid, signal);
  }

  removeLeftovers(folder);
  for (const signal of SIGNALS) process.once(signal, giveUp);
  try {
    mkdirSync(workshop);
    closeSync(openSync(copy, 'wx', statSync(source).mode | 0o600));
    const [results] = await once(new Worker(WORKER, { workerData: { source, copy } }), 'message');
    flush(copy, 'r+');
    renameSync(copy, target);
    if (process.platform !== 'win32') flush(folder, 'r');
    return { results, bytes: statSync(target).size };
  } finally {
    remove(workshop);
    for (const signal of SIGNALS) process.off(signal, giveUp);
  }
}
