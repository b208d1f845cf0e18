// Whatever changes a player's rows first locks that player, and nobody else.
import { sql } from 'kysely';
import { ApiError, type Player } from '../../api/index.ts';
import { batched } from '../database/batched.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { type IfLocked, lockedInOrder } from '../database/locks.ts';
import { listOf } from '../database/rows.ts';

/** Far below what a player notices, and far above the gap between requests on a busy server. */
const GATHER_MS = 2;

export const unknownPlayer = (): ApiError =>
  new ApiError('unauthorized', 'This needs a known player\'s token, sent as "Authorization: Bearer TOKEN".');

/** Gives those of the players who exist. Taking them in order rules out a deadlock. */
export async function lockPlayers(
  transaction: Database,
  ids: readonly string[],
  ifLocked: IfLocked = 'wait',
): Promise<Map<string, Player>> {
  const { rows } = await sql<Player>`
    select id, name from players where id in ${listOf(transaction, ids)} ${lockedInOrder(transaction, ifLocked)}
  `.execute(transaction.db);
  return new Map(rows.map((player) => [player.id, player]));
}

/** Runs a change to one player's rows, who may have been erased meanwhile. */
export function changePlayer<T>(
  database: Database,
  id: string,
  work: (transaction: Database, player: Player) => Promise<T>,
): Promise<T> {
  return inTransaction(database, async (transaction) => {
    const player = (await lockPlayers(transaction, [id])).get(id);
    if (!player) throw unknownPlayer();
    return work(transaction, player);
  });
}

export interface Change<In> {
  readonly player: Player;
  readonly input: In;
}

/**
 * Lets changes to different players share a commit. `work` gives an output for each change, in order.
 * A change whose player is busy waits in a transaction of its own, so that it holds up nobody else.
 */
export function batchedChanges<In, Out>(
  database: Database,
  work: (transaction: Database, changes: Change<In>[]) => Promise<Out[]>,
): (playerId: string, input: In) => Promise<Out> {
  type Call = { playerId: string; input: In };

  async function runFree(transaction: Database, calls: Call[]): Promise<({ output: Out } | undefined)[]> {
    const ids = calls.map(({ playerId }) => playerId);
    const free = await lockPlayers(transaction, ids, 'skip');
    const changes = new Map<Call, Change<In>>();
    for (const call of calls) {
      const player = free.get(call.playerId);
      if (player) changes.set(call, { player, input: call.input });
      free.delete(call.playerId);
    }
    const outputs = changes.size > 0 ? await work(transaction, [...changes.values()]) : [];
    let done = 0;
    return calls.map((call) => (changes.has(call) ? { output: outputs[done++]! } : undefined));
  }

  const together = batched((calls: Call[]) => inTransaction(database, (inside) => runFree(inside, calls)), GATHER_MS);
  return async (playerId, input) => {
    const shared = await together({ playerId, input });
    if (shared) return shared.output;
    return (await changePlayer(database, playerId, (inside, player) => work(inside, [{ player, input }])))[0]!;
  };
}
