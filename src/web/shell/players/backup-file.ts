// A player as one file. Their keys go in as they are stored, each with its own version, so a new feature is carried too.
import * as z from 'zod/mini';
import text from '../../../words/compiled/players.ts';
import { listPhotos, type Photo, readPhoto } from '../../pictures/photos/store.ts';
import { openSlot, readText } from '../../platform/local.ts';
import { nextTask } from '../../platform/next-task.ts';
import { CHILDREN, type Child, whoOf } from '../../profile/learn-family.ts';
import { cleanName } from '../../profile/names.ts';
import { changeWho, ownKeys } from '../../profile/roster.ts';
import { FACES, type Who, who } from '../../profile/who.ts';
import { writeLines } from '../../views/speed/history/archive.ts';
import { HistoryError } from '../../views/speed/history/check.ts';
import { jsonFile, jsonLine, readSolves } from '../../views/speed/history/json.ts';
import type { Solve } from '../../views/speed/history/solve.ts';
import { MERGED } from './merges.ts';

const FORMAT = 'shuffle-backup';
const VERSION = 1;
/** Browsers cannot hold much more than this in one string. */
const MAX_FILE_MB = 500;
const BASE64_CHUNK = 0x6000;

/** Its message is for the player. */
export class BackupError extends Error {}

export interface Backup {
  /** A Speed history does not say whose it is. */
  readonly who?: Who;
  /** What is stored under each key, parsed. */
  readonly saved: Readonly<Record<string, unknown>>;
  readonly solves: readonly Solve[];
  readonly photos: readonly (Photo & { readonly image: ArrayBuffer })[];
}

function toBase64(buffer: ArrayBuffer): string {
  const bytes = new Uint8Array(buffer);
  let written = '';
  for (let from = 0; from < bytes.length; from += BASE64_CHUNK) {
    written += btoa(String.fromCharCode(...bytes.subarray(from, from + BASE64_CHUNK)));
  }
  return written;
}

function fromBase64(written: string): ArrayBuffer {
  const binary = atob(written);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index)).buffer;
}

/** Every JPEG begins with the same three bytes. */
const JPEG = z.pipe(
  z.string().check(
    z.regex(/^\/9j\/[A-Za-z0-9+/]*={0,2}$/),
    z.refine(({ length }) => length % 4 === 0),
  ),
  z.transform(fromBase64),
);

const BACKUP = z.object({
  who: z.object({
    ids: z.array(z.string()).check(z.minLength(1)),
    name: z.pipe(z.string(), z.transform(cleanName)),
    face: z.enum(FACES),
  }),
  saved: z.record(z.string().check(z.regex(/^[\w.-]+$/)), z.unknown()),
  speed: z.looseObject({}),
  photos: z.array(
    z.object({
      id: z.string(),
      addedAt: z.number(),
      croppedAt: z.number(),
      crop: z.object({
        x: z.number(),
        y: z.number(),
        zoom: z.number().check(z.gte(1)),
        turns: z.int(),
        tilt: z.number(),
      }),
      thumbnail: JPEG,
      image: JPEG,
    }),
  ),
});

function parsedKey(key: string): [string, unknown][] {
  try {
    return [[key, JSON.parse(readText(key)!)]];
  } catch {
    return [];
  }
}

/** The open player's backup. `whole` is false if their Speed history could not be read. */
export async function writeBackup(): Promise<{ content: string; whole: boolean }> {
  changeWho();
  const keys = ownKeys(openSlot).filter((key) => key !== 'who' && !key.endsWith('.damaged'));
  const saved = Object.fromEntries(keys.flatMap(parsedKey));
  // These are as the page holds them, which is sound even where storage is damaged or full.
  for (const { store } of MERGED) saved[store.key] = { version: store.format.version, data: store.value };
  const photos = [];
  for (const photo of await listPhotos()) {
    const image = await (await readPhoto(photo.id))?.source.arrayBuffer();
    if (image) photos.push({ ...photo, thumbnail: toBase64(photo.thumbnail), image: toBase64(image) });
  }
  const { lines, whole } = await writeLines(jsonLine);
  const head = JSON.stringify({ format: FORMAT, version: VERSION, who: who.value, saved, photos });
  return { content: `${head.slice(0, -1)},"speed":${jsonFile(lines)}}\n`, whole };
}

const damaged = (part: unknown): BackupError => new BackupError(text.problems.damaged({ part: String(part) }));

function checked<T>(schema: z.ZodMiniType<T>, data: unknown): T {
  const parsed = schema.safeParse(data);
  if (!parsed.success) throw damaged(parsed.error.issues[0]!.path[0]);
  return parsed.data;
}

function checkVersion(data: unknown, latest: number, part: string): void {
  const version = z.object({ version: z.int().check(z.gte(1)) }).safeParse(data).data?.version;
  if (!version) throw damaged(part);
  if (version > latest) throw new BackupError(text.problems.newer);
}

const solvesIn = (file: Blob): Promise<Solve[]> =>
  readSolves(file, nextTask).catch((error) => {
    throw error instanceof HistoryError ? new BackupError(error.message) : error;
  });

async function backupOf(data: unknown): Promise<Backup> {
  const { speed, ...backup } = checked(BACKUP, data);
  for (const { store, read } of MERGED.filter(({ store }) => store.key in backup.saved)) {
    checkVersion(backup.saved[store.key], store.format.version, store.key);
    try {
      read(backup.saved);
    } catch {
      throw damaged(store.key);
    }
  }
  return { ...backup, solves: await solvesIn(new Blob([JSON.stringify(speed)])) };
}

function childBackup(child: Child): Backup {
  const settings = child.readAloud && { settings: { version: 1, data: { readAloud: true } } };
  return { who: whoOf(child), saved: { lessons: { version: 1, data: child }, ...settings }, solves: [], photos: [] };
}

async function readJson(file: Blob): Promise<unknown> {
  if (file.size > MAX_FILE_MB * 1e6) throw new BackupError(text.problems.tooLarge({ megabytes: MAX_FILE_MB }));
  const content = await file.text().catch(() => {
    throw new BackupError(text.problems.unreadable);
  });
  try {
    return JSON.parse(content);
  } catch {
    throw new BackupError(content.startsWith('{"format":"shuffle-') ? text.problems.cutShort : text.problems.foreign);
  }
}

/** Reads a backup, or an export of Learn or Speed, and checks all of it. Throws a `BackupError`. */
export async function readBackups(file: Blob): Promise<Backup[]> {
  const data = await readJson(file);
  const format = z.object({ format: z.string() }).safeParse(data).data?.format;
  if (format === 'shuffle-speed-history') return [{ saved: {}, solves: await solvesIn(file), photos: [] }];
  if (format !== FORMAT && format !== 'shuffle-learn') throw new BackupError(text.problems.foreign);
  checkVersion(data, format === FORMAT ? VERSION : 1, 'version');
  if (format === FORMAT) return [await backupOf(data)];
  return checked(z.object({ profiles: CHILDREN }), data).profiles.map(childBackup);
}
