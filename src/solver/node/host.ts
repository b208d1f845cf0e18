import { setImmediate } from 'node:timers/promises';
import type { Host, TableSize } from '../types.ts';
import { allocateShared, cacheFolder, folderStore } from './cache.ts';

export function nodeHost(tables: TableSize, onSaveError?: (error: Error) => void): Host {
  return {
    now: () => performance.now(),
    pause: () => setImmediate(),
    store: folderStore(cacheFolder(), onSaveError),
    allocate: allocateShared,
    tables,
  };
}
