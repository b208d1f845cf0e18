// Space is set aside in blocks, so that most writes need not add up what all the copies take.
import { sql } from 'kysely';
import { ApiError } from '../../api/index.ts';
import type { Database } from '../database/database.ts';
import { takeTurn } from '../database/locks.ts';

const BLOCK_BYTES = 16_384;

export const inBlocks = (bytes: number): number => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;

export interface Space {
  /** In bytes, for all copies together. */
  readonly total: number;
  /** Throws if the sender has had their share. */
  readonly takeShare: (bytes: number, free: number) => Promise<void>;
}

/** Throws unless there is room for this much more. The answer holds for the rest of the transaction. */
export async function makeRoom(transaction: Database, bytes: number, { total, takeShare }: Space): Promise<void> {
  if (bytes <= 0) return;
  await takeTurn(transaction, 'copySpace');
  const { rows } = await sql<{ used: number }>`
    select cast(coalesce(sum(bytes), 0) as bigint) as used from copies
  `.execute(transaction.db);
  const free = total - rows[0]!.used;
  if (bytes > free) throw new ApiError('no-copy-space', "The server's space for copies is full.");
  await takeShare(bytes, free);
}
