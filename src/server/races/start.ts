import { sql } from 'kysely';
import { COUNTDOWN_MS, KEPT_RACES, type NewRace } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { type Board, formatBoard, type Mix, mixBoard, parseSize } from '../../puzzle/index.ts';
import { drawRankedBoard, isRankedSize } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import type { RaceRow } from '../database/group-rows.ts';
import { type Caller, ROW_BYTES } from '../groups/access.ts';
import { countRace } from '../groups/points.ts';
import { rankFinishes } from '../groups/race-results.ts';
import { type GroupState, loadGroup } from '../groups/state.ts';
import { findPicture, withAddresses } from '../pictures/catalogue.ts';
import { newId, secureRandom } from '../random.ts';

const drawBoard = (size: string, mix: Mix): Board =>
  mix === 'full' && isRankedSize(size)
    ? drawRankedBoard(size, secureRandom)
    : mixBoard(parseSize(size), mix, secureRandom);

async function pictureEntry(database: Database, id: string | null | undefined): Promise<string | null> {
  if (!id) return null;
  const entry = await findPicture(database, 'id', id);
  if (!entry) throw new ApiError('unknown-picture', 'There is no picture with that id. GET /pictures lists them.');
  return JSON.stringify(withAddresses(entry));
}

export async function closeRace({ db }: Database, id: string, now: number): Promise<void> {
  await sql`update races set closed = 1, closed_at = coalesce(closed_at, ${now}) where id = ${id}`.execute(db);
}

/** The members' counts take in a race once it is no longer the latest. */
async function retire(transaction: Database, { finishes }: GroupState, race: RaceRow, now: number): Promise<void> {
  await closeRace(transaction, race.id, now);
  await countRace(transaction, rankFinishes(race.measure, finishes));
  const ofGroup = transaction.db.deleteFrom('races').where('group_id', '=', race.group_id);
  await ofGroup.where('number', '<=', race.number + 1 - KEPT_RACES).execute();
}

/** For a locked group. Of two starts within one countdown, the first makes the race and the second finds it. */
export async function startRace(
  transaction: Database,
  groupId: string,
  { size, mix = 'full', by: measure = 'time', ...request }: NewRace,
  { now, spend }: Pick<Caller, 'now' | 'spend'>,
): Promise<Pick<RaceRow, 'id' | 'starts_at'>> {
  const picture = await pictureEntry(transaction, request.picture);
  const state = await loadGroup(transaction, groupId);
  const last = state.race;
  if (last && !last.closed && now < last.starts_at) return last;
  const board = formatBoard(drawBoard(size, mix));
  await spend(ROW_BYTES + Buffer.byteLength(board + picture));
  if (last) await retire(transaction, state, last, now);
  const race = {
    ...{ size, mix, measure, picture, board },
    id: newId(),
    group_id: groupId,
    number: (last?.number ?? 0) + 1,
    starts_at: now + COUNTDOWN_MS,
  };
  await transaction.db.insertInto('races').values(race).execute();
  return race;
}
