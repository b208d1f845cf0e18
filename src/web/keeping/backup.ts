// A player as one file: every store that travels, as it is saved, and every archive.

import * as z from 'zod/mini';
import text from '../../words/compiled/players.ts';
import { storeLatestMoves } from '../live/kept-games.ts';
import { readJson } from '../platform/json-file.ts';
import type { Profile } from '../profile/profile.ts';
import { withId } from '../profile/roster.ts';
import { NewerFormat, versioned } from '../store/declaration.ts';
import { TRAVELLING } from '../store/registry.ts';
import { HistoryError } from '../views/speed/history/check.ts';
import { ARCHIVES } from './archives.ts';
import { checkStores, DamagedPart, type Incoming } from './incoming.ts';
import { backupSchema, upgradeBackup } from './migrations/backup-version-1.ts';
import { CHILDREN, savedOfChild } from './migrations/learn-family.ts';

const FORMAT = 'shuffle-backup';
const VERSION = 2;

/** Its message is for the player. */
export class BackupError extends Error {}

/** `whole` is false if an archive could not be read. */
export async function writeBackup({ who, stores }: Profile): Promise<{ content: string; whole: boolean }> {
  who.update(withId());
  storeLatestMoves(TRAVELLING);
  const saved = Object.fromEntries(TRAVELLING.map((store) => [store.key, stores.of(store).saved()]));
  const archives = await Promise.all(
    ARCHIVES.map(async ({ key, read }) => [key, await read(stores.slot).catch(() => undefined)]),
  );
  const file = { format: FORMAT, version: VERSION, who: who.value, saved, ...Object.fromEntries(archives) };
  return { content: `${JSON.stringify(file)}\n`, whole: archives.every(([, data]) => data) };
}

function checked<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw new DamagedPart(String(parsed.error.issues[0]!.path[0]));
  return parsed.data;
}

const checkArchives = (file: Readonly<Record<string, unknown>>): Promise<Incoming['archives']> =>
  Promise.all(
    ARCHIVES.filter(({ key }) => key in file).map(async (archive) => {
      const data = await archive.check(file[archive.key]).catch((error) => {
        throw error instanceof HistoryError ? error : new DamagedPart(archive.key);
      });
      return [archive, data] as const;
    }),
  );

async function playersIn(data: unknown): Promise<Incoming[]> {
  const format = z.object({ format: z.string() }).safeParse(data).data?.format;
  if (format === 'shuffle-speed-history') return [{ stores: [], archives: await checkArchives({ speed: data }) }];
  if (format !== FORMAT && format !== 'shuffle-learn') throw new BackupError(text.problems.foreign);
  const { version } = checked(versioned, data);
  if (version > (format === FORMAT ? VERSION : 1)) throw new NewerFormat();
  if (format === 'shuffle-learn') {
    const { profiles } = checked(z.object({ profiles: CHILDREN }), data);
    return profiles.map((child) => ({ stores: checkStores(savedOfChild(child)), archives: [] }));
  }
  const read = checked(backupSchema, data);
  const file = version === 1 ? upgradeBackup(read) : read;
  return [{ stores: checkStores(file.saved), archives: await checkArchives(file) }];
}

const notJson = (content: string): string =>
  content.startsWith('{"format":"shuffle-') ? text.problems.cutShort : text.problems.foreign;

/** Reads a backup, or an export of Learn or Speed, and checks all of it. Throws a `BackupError`. */
export async function readBackup(file: Blob): Promise<Incoming[]> {
  try {
    return await playersIn(await readJson(file, { ...text.problems, notJson }, BackupError));
  } catch (error) {
    if (error instanceof NewerFormat) throw new BackupError(text.problems.newer);
    if (error instanceof DamagedPart) throw new BackupError(text.problems.damaged({ part: error.message }));
    throw error instanceof HistoryError ? new BackupError(error.message) : error;
  }
}
