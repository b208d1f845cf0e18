import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { bareCode, formatCode } from '../../api/codes.ts';
import { ApiError, type Credentials, type DeviceCode, type Player } from '../../api/index.ts';
import { type Database, inTransaction } from '../database/database.ts';
import { listOf } from '../database/rows.ts';
import { hashSecret, newCode, newId } from '../random.ts';
import { changePlayer, lockPlayers, unknownPlayer } from './locks.ts';

const CODE_LIFE_MINUTES = 10;
const CODE_LIFE_MS = CODE_LIFE_MINUTES * 60_000;

async function issueToken({ db }: Database, player: Player): Promise<Credentials> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('tokens')
    .values({ hash: hashSecret(token), player_id: player.id })
    .execute();
  return { ...player, token };
}

export function createPlayer(database: Database, name: string | null, now: number): Promise<Credentials> {
  return inTransaction(database, async (transaction) => {
    const player = { id: newId(), name };
    await transaction.db
      .insertInto('players')
      .values({ ...player, created_at: now })
      .execute();
    return issueToken(transaction, player);
  });
}

export async function playersOfTokens(database: Database, tokens: string[]): Promise<(Player | undefined)[]> {
  const hashes = tokens.map(hashSecret);
  const { rows } = await sql<Player & { hash: string }>`
    select hash, id, name from tokens join players on id = player_id where hash in ${listOf(database, hashes)}
  `.execute(database.db);
  const players = new Map(rows.map(({ hash, id, name }) => [hash, { id, name }]));
  return hashes.map((hash) => players.get(hash));
}

export function dropOtherTokens(database: Database, playerId: string, token: string): Promise<void> {
  return changePlayer(database, playerId, async (transaction) => {
    const { db } = transaction;
    // Of two devices that drop each other at once, one must stay.
    if (!(await playersOfTokens(transaction, [token]))[0]) throw unknownPlayer();
    await db.deleteFrom('tokens').where('player_id', '=', playerId).where('hash', '<>', hashSecret(token)).execute();
    await db.deleteFrom('device_codes').where('player_id', '=', playerId).execute();
  });
}

/** A short code that signs one more device in, once. It replaces the player's last code. */
export function createDeviceCode(database: Database, playerId: string, now: number): Promise<DeviceCode> {
  const code = newCode();
  return changePlayer(database, playerId, async (transaction) => {
    const secret = { hash: hashSecret(code), expires_at: now + CODE_LIFE_MS };
    await transaction.db
      .insertInto('device_codes')
      .values({ ...secret, player_id: playerId })
      .onConflict((conflict) => conflict.column('player_id').doUpdateSet(secret))
      .execute();
    return { code: formatCode(code), expiresInMs: CODE_LIFE_MS };
  });
}

export function redeemDeviceCode(database: Database, typed: string, now: number): Promise<Credentials> {
  const hash = hashSecret(bareCode(typed));
  return inTransaction(database, async (transaction) => {
    const { db } = transaction;
    const found = await db.selectFrom('device_codes').selectAll().where('hash', '=', hash).executeTakeFirst();
    const [player] =
      found && found.expires_at > now ? (await lockPlayers(transaction, [found.player_id])).values() : [];
    const used = player && (await db.deleteFrom('device_codes').where('hash', '=', hash).executeTakeFirst());
    if (player && used?.numDeletedRows) return issueToken(transaction, player);
    const values = { minutes: CODE_LIFE_MINUTES };
    throw new ApiError('unknown-code', 'That code is mistyped, used or more than ten minutes old.', values);
  });
}
