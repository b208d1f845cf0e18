import { setImmediate } from 'node:timers/promises';
import type { Host, TableSize } from '../types.ts';
import { allocateShared, cacheFolder, folderStore } from './cache.ts';

export function nodeHost(tables: TableSize, onSaveError?: (error: Error) => void): Host {
  return {
    now: () => performance.now(),
    pause: () => setImmediate(),
    // A pause is cheap here, and other threads may be waiting for their next board.
    sliceMs: 0.25,
    store: folderStore(cacheFolder(), onSaveError),
    allocate: allocateShared,
    tables,
    roomy: true,
  };
}
