// A pupil's stars and collection follow them between a class's devices, encrypted with the class's key.
// This is kept apart from the player's own copy, which holds their account: three pictures must not open that, and a
// device that a reset has signed out must not be signed in again by it.
import { effect } from '@preact/signals';
import { classesOn } from '../../../api/friends/index.ts';
import { ranked } from '../../net/ranking.ts';
import { whenStill } from '../../platform/drawing.ts';
import { browserStorage } from '../../platform/storage.ts';
import { type LocalPupil, pupilsIn } from '../../profile/pupils.ts';
import type { Declaration } from '../../store/declaration.ts';
import { pageSlot } from '../../store/define.ts';
import { album } from '../../store/kept/album.ts';
import { heardKeys, sentCollections } from '../../store/kept/class-keys.ts';
import { journey } from '../../store/kept/journey.ts';
import { lessons } from '../../store/kept/lessons.ts';
import { canonical } from '../../store/merge.ts';
import { openStores, type Stores } from '../../store/stores.ts';
import { checkStores, mergeInto } from '../incoming.ts';
import { digest, sealJson, unsealJson } from './sealed.ts';

const COLLECTED = [album, journey, lessons] as readonly Declaration<unknown>[];
const RETRY_MS = 60_000;

interface Collection {
  /** So that the server cannot give one child's to another. */
  readonly member: string;
  readonly stores: Readonly<Record<string, unknown>>;
}

const collectionIn = (stores: Stores, member: string): Collection => ({
  member,
  stores: Object.fromEntries(COLLECTED.map((store) => [store.key, stores.of(store).saved()])),
});

/** Of two devices that write at once one loses, and writes again the next time that the pupil is on it. */
async function syncCollection({ slot, classId, member, token, signedOut }: LocalPupil): Promise<void> {
  const [made, key] = heardKeys.value[classId]?.split('.') ?? [];
  if (!made || !key || signedOut) return;
  const stores = openStores(browserStorage, slot);
  const sent = stores.of(sentCollections);
  const fingerprint = (): string => digest(key, canonical(collectionIn(stores, member)));
  if (slot !== pageSlot() && sent.fresh()[member] === fingerprint()) return;

  const classes = classesOn(ranked.line(token));
  const [theirsMade = '', data = ''] = (await classes.collection(classId)).sealed.split('.');
  const theirs = unsealJson(key, data) as Collection | undefined;
  if (!theirs && theirsMade > made) return;
  if (theirs?.member === member) {
    const incoming = checkStores(theirs.stores).filter(([store]) => COLLECTED.includes(store));
    if (!(await mergeInto(stores, { stores: incoming, archives: [] }))) return;
  }
  const [own, print] = [collectionIn(stores, member), fingerprint()];
  if (canonical(own) !== canonical(theirs)) await classes.saveCollection(classId, `${made}.${sealJson(key, own)}`);
  sent.update((all) => ({ ...all, [member]: print }));
}

let running = Promise.resolve();

/** The page's pupil comes first. What fails is still unsent, and so goes in a later round. */
function syncAll(): void {
  running = running.then(async () => {
    const pupils = pupilsIn(browserStorage).sort(
      (a, b) => Number(b.slot === pageSlot()) - Number(a.slot === pageSlot()),
    );
    for (const pupil of pupils) await syncCollection(pupil).catch(() => {});
  });
}

export function keepCollections(): void {
  effect(() => {
    void [album.value, journey.value, lessons.value, heardKeys.value];
    whenStill(syncAll);
  });
  addEventListener('online', syncAll);
  setInterval(syncAll, RETRY_MS);
}
