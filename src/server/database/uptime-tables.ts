import type { Database } from './database.ts';

/** Part of the fifth migration. */
export async function createUptimeTables(_database: Database): Promise<void> {}
