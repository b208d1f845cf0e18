// Puts a backup into this browser. It only ever adds, so it can be cut short or repeated.
import { savedHeaders } from '../../current/saved-games.ts';
import { player } from '../../net/ranking.ts';
import { listPhotos, savePhoto } from '../../pictures/photos/store.ts';
import { openSlot, readText, SHARED_KEY, writeText } from '../../platform/local.ts';
import { askToKeepStorage } from '../../platform/persistence.ts';
import { sameName } from '../../profile/names.ts';
import { addPlayer, changeIn, freeFaces, players, storeIn } from '../../profile/roster.ts';
import { type Who, who } from '../../profile/who.ts';
import { addSolvesFor, writeLines } from '../../views/speed/history/archive.ts';
import type { Backup } from './backup-file.ts';
import { MERGED, valueIn } from './merges.ts';

export interface Restored {
  /** Of the file's first player. Missing if there was no room for them. */
  readonly slot: string | undefined;
  /** Whether storage took everything. */
  readonly whole: boolean;
  /** The player had another ranked player here than in the file. */
  readonly otherRanked: boolean;
}

/** Whether the open player has neither a name nor anything to lose, so that a backup can take their place. */
async function isUnused(): Promise<boolean> {
  const isBlank = MERGED.every(({ store }) => JSON.stringify(store.value) === JSON.stringify(store.format.initial));
  const isNobody = players().length === 1 && who.value.name === '';
  if (!isBlank || !isNobody || savedHeaders().some(({ moves }) => moves > 0)) return false;
  return (await writeLines(() => '')).lines.length === 0;
}

const sharesId = (one: Who, other: Who | undefined): boolean => one.ids.some((id) => other?.ids.includes(id));

/** Each backup's player here: by id, or else by name. Two children who share a name in one file stay two. */
export async function findOwners(backups: readonly Backup[]): Promise<(string | undefined)[]> {
  const unclaimed = new Set(players().filter((here) => !backups.some((backup) => sharesId(here, backup.who))));
  let spare = (await isUnused()) && unclaimed.size > 0 ? openSlot : undefined;
  return backups.map((backup) => {
    if (!backup.who) return openSlot;
    const known =
      players().find((here) => sharesId(here, backup.who)) ??
      [...unclaimed].find(({ name }) => sameName(name, backup.who!.name));
    if (known) unclaimed.delete(known);
    const slot = known?.slot ?? spare;
    spare = undefined;
    return slot;
  });
}

function join(slot: string, incoming: Who): boolean {
  const free = freeFaces(players().filter((other) => other.slot !== slot));
  return changeIn(slot, who, ({ ids, name, face }) => ({
    ids: [...new Set([...ids, ...incoming.ids])],
    name: name || incoming.name,
    face: ids.length === 0 && free.includes(incoming.face) ? incoming.face : face,
  }));
}

/** Not the log's length, which a pause adds to. */
function movesIn(header: string | undefined): number {
  try {
    return Number(JSON.parse(header!).data.moves);
  } catch {
    return -1;
  }
}

/** A game comes whole, if it is new here or was played further there. Its header goes last, as when it is saved. */
function copyKeys(slot: string, saved: Backup['saved'], unused: boolean): boolean {
  const here = (key: string): string | undefined => (unused ? undefined : readText(key, 'localStorage', slot));
  function isWanted(key: string): boolean {
    if (key === 'who' || SHARED_KEY.test(key) || MERGED.some(({ store }) => store.key === key)) return false;
    const game = /^games\.\w+/.exec(key)?.[0];
    return game ? movesIn(JSON.stringify(saved[game])) > movesIn(here(game)) : here(key) === undefined;
  }
  const wanted = Object.keys(saved).filter(isWanted).sort().reverse();
  return wanted.every((key) => writeText(key, JSON.stringify(saved[key]), 'localStorage', slot));
}

async function addPhotos(photos: Backup['photos']): Promise<boolean> {
  const here = new Map((await listPhotos()).map(({ id, croppedAt }) => [id, croppedAt]));
  let whole = true;
  for (const { image, ...photo } of photos) {
    if (photo.croppedAt > (here.get(photo.id) ?? -1) && !(await savePhoto(photo, image))) whole = false;
  }
  return whole;
}

async function restoreOne(backup: Backup, owner: string | undefined): Promise<Restored> {
  const slot = owner ?? addPlayer(backup.who!);
  if (slot === undefined) return { slot, whole: false, otherRanked: false };
  const unused = slot === openSlot && (await isUnused());
  const [own, theirs] = [storeIn(slot, player).value, valueIn(backup.saved, player)];
  const stored = [
    !backup.who || join(slot, backup.who),
    ...MERGED.map(({ mergeInto }) => mergeInto(slot, backup.saved)),
    copyKeys(slot, backup.saved, unused),
    await addSolvesFor(slot, [...new Map(backup.solves.map((solve) => [solve.id, solve])).values()]),
    await addPhotos(backup.photos),
  ];
  return { slot, whole: stored.every(Boolean), otherRanked: Boolean(own && theirs && own.token !== theirs.token) };
}

/** A backup without an owner becomes a new player. The page must be loaded again afterwards. */
export async function restore(backups: readonly Backup[], owners: readonly (string | undefined)[]): Promise<Restored> {
  const all: Restored[] = [];
  for (const [index, backup] of backups.entries()) all.push(await restoreOne(backup, owners[index]));
  void askToKeepStorage();
  return { ...all[0]!, whole: all.every(({ whole }) => whole) };
}
