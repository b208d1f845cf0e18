import type { Database } from './database.ts';

/** Part of the fifth migration. */
export async function createCopyTables(_database: Database): Promise<void> {}
