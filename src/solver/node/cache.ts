import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { TableStore } from '../types.ts';

/** More than the largest table file. Anything longer is damaged, and not worth the memory to find that out. */
const MOST_BYTES = 2 ** 30;

export const cacheFolder = (): string => resolve(process.env.SHUFFLE_HOME || envPaths('shuffle', { suffix: '' }).cache);

/** Tables live in shared memory, so that threads use one copy. */
export const allocateShared = (byteLength: number): SharedArrayBuffer => new SharedArrayBuffer(byteLength);

async function readShared(path: string): Promise<Uint8Array | undefined> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    if (size > MOST_BYTES) return undefined;
    const bytes = new Uint8Array(allocateShared(size));
    for (let filled = 0; filled < size; ) {
      const { bytesRead } = await file.read(bytes, filled, size - filled, filled);
      if (bytesRead === 0) return undefined;
      filled += bytesRead;
    }
    return bytes;
  } finally {
    await file.close();
  }
}

/** Node's own recursive `mkdir` never returns on a file system that refuses with ENOENT, as /proc does. */
async function makeFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) await makeFolder(dirname(folder));
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
}

/**
 * Not write-file-atomic: at the user's limit on file size it passes a short write for a whole one, or its exit hook
 * makes SIGXFSZ fatal. The checksum catches a write that a power cut tore, so there is no need to wait for the disk.
 */
async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}-${Math.random().toString(36).slice(2)}`;
  try {
    await writeFile(draft, bytes);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

export function folderStore(folder: string, onSaveError?: (error: Error) => void): TableStore {
  return {
    load: (name) => readShared(join(folder, name)),
    async save(name, bytes) {
      try {
        await makeFolder(folder);
        await replaceFile(join(folder, name), bytes);
      } catch (error) {
        onSaveError?.(error as Error);
      }
    },
  };
}
