// The history as backups and copies hold it: an export of Speed, with the deletions beside it.
// A part is one UTC day, or all the sessions.
import * as z from 'zod/mini';
import { nextTask } from '../../../platform/next-task.ts';
import type { Archive } from '../../../store/archive.ts';
import { pageSlot } from '../../../store/define.ts';
import { mergeSessions, mergeVersions, unsavedSolves } from './archive.ts';
import { NAME } from './check.ts';
import { deleteHistory, hasHistory, readDay, readDays, readSessions, SESSIONS_DAY, visitVersions } from './database.ts';
import { checkHistory, type Export, HEAD } from './json.ts';
import { joinSessions } from './sessions.ts';
import { oldestFirst } from './solve.ts';
import { type Deletion, isSolve, latestVersions, type Version } from './versions.ts';

interface History extends Export {
  readonly deleted: readonly Deletion[];
}

const DELETIONS = z.object({ deleted: z._default(z.array(z.extend(NAME, { deleted: z.literal(true) })), []) });

async function readAll(slot: string): Promise<Version[]> {
  const versions: Version[] = slot === pageSlot() ? unsavedSolves() : [];
  if (await hasHistory(slot)) await visitVersions((version) => versions.push(version), slot);
  return latestVersions(versions);
}

export const speedArchive: Archive<History> = {
  key: 'speed',
  async index(slot) {
    const days = (await hasHistory(slot)) ? await readDays(slot) : [];
    return Object.fromEntries(days.map(({ day, mark }) => [day, mark]));
  },
  async read(slot, day) {
    const versions = (await (day === undefined ? readAll(slot) : readDay(slot, Number(day)))).sort(oldestFirst);
    const hasSessions = day === undefined ? await hasHistory(slot) : Number(day) === SESSIONS_DAY;
    return {
      ...HEAD,
      sessions: hasSessions ? joinSessions(await readSessions(slot)) : [],
      solves: versions.filter(isSolve),
      deleted: versions.filter((each): each is Deletion => !isSolve(each)),
    };
  },
  check: async (data) => ({ ...(await checkHistory(data, nextTask)), ...DELETIONS.parse(data) }),
  count: ({ solves }) => solves.length,
  merge: async (slot, { sessions, solves, deleted }) =>
    (await mergeSessions(sessions, slot)) && mergeVersions([...solves, ...deleted], slot),
  erase: deleteHistory,
};
