import { sql } from 'kysely';
import { COUNTDOWN_MS, KEPT_RACES, type NewRace } from '../../api/friends/index.ts';
import { ApiError } from '../../api/index.ts';
import { type Board, formatBoard, type Mix, mixBoard, parseSize } from '../../puzzle/index.ts';
import { drawRankedBoard, isRankedSize } from '../../scoring/index.ts';
import type { Database } from '../database/database.ts';
import { rowsOf } from '../database/rows.ts';
import { type GroupState, loadGroup } from '../groups/state.ts';
import type { RaceRow } from '../groups/tables.ts';
import { findPicture, withAddresses } from '../pictures/catalogue.ts';
import { newId, secureRandom } from '../random.ts';
import { rankFinishes } from './results.ts';
import { runningTable } from './table.ts';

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

export async function closeRace({ db }: Database, id: string): Promise<void> {
  await db.updateTable('races').set({ closed: 1 }).where('id', '=', id).execute();
}

/** The members' tallies take in a race once it is no longer the latest. */
async function retire(transaction: Database, { members, finishes }: GroupState, race: RaceRow): Promise<void> {
  const { db } = transaction;
  await closeRace(transaction, race.id);
  const table = rowsOf(
    transaction,
    { member: 'text', points: 'bigint', wins: 'bigint', races: 'bigint' },
    runningTable(members, rankFinishes(race.measure, finishes)),
  );
  await sql`
    update members set points = tally.points, wins = tally.wins, races = tally.races
    from (${table}) tally where id = tally.member
  `.execute(db);
  const ofGroup = db.deleteFrom('races').where('group_id', '=', race.group_id);
  await ofGroup.where('number', '<=', race.number + 1 - KEPT_RACES).execute();
}

/** For a locked group. A second tap during the countdown finds the race that the first one made. */
export async function startRace(
  transaction: Database,
  groupId: string,
  { size, mix = 'full', by: measure = 'time', ...request }: NewRace,
  now: number,
): Promise<Pick<RaceRow, 'id' | 'starts_at'>> {
  const settings = { size, mix, measure, picture: await pictureEntry(transaction, request.picture) };
  const state = await loadGroup(transaction, groupId);
  const last = state.race;
  if (last) {
    const isSame = Object.entries(settings).every(([name, value]) => last[name as keyof RaceRow] === value);
    if (isSame && !last.closed && now < last.starts_at) return last;
    await retire(transaction, state, last);
  }
  const race = {
    ...settings,
    id: newId(),
    group_id: groupId,
    number: (last?.number ?? 0) + 1,
    board: formatBoard(drawBoard(size, mix)),
    starts_at: now + COUNTDOWN_MS,
  };
  await transaction.db.insertInto('races').values(race).execute();
  return race;
}
