// What looks after players' data on the server, for as long as the page is open.
import { effect, untracked } from '@preact/signals';
import { connect } from '../net/account.ts';
import { reloadScores, scoresChanged } from '../net/ranking.ts';
import { withdrawPhoto } from '../net/sent-photos.ts';
import { browserStorage } from '../platform/storage.ts';
import { accountIn, inOrderOfUse } from '../profile/account.ts';
import { isPupil } from '../profile/lock.ts';
import { accounts } from '../store/kept/account.ts';
import { deletedPhotos, sentPhotos } from '../store/kept/pictures.ts';
import { slotsIn } from '../store/slots.ts';
import { openStores } from '../store/stores.ts';
import { hasCode } from './copies/player-copy.ts';
import { keepCopies } from './copies/service.ts';

/** A player who made an account on each of two devices gets one, with the results, groups and classes of both. */
async function joinAccounts(): Promise<void> {
  const [kept, other] = inOrderOfUse(accounts.value);
  if (!kept || !other) return;
  const forget = (token: string): boolean => accounts.update(({ [token]: _forgotten, ...rest }) => rest);
  try {
    await connect(kept.token).merge(other.token);
    forget(other.token);
    reloadScores();
  } catch (error) {
    if (hasCode(error, 'unauthorized')) forget(kept.token);
    if (hasCode(error, 'unknown-player')) forget(other.token);
  }
}

/** Photos are the browser's, so one that is deleted may have been sent by any of its players. */
function withdrawDeletedPhotos(): void {
  for (const slot of slotsIn(browserStorage)) {
    const stores = openStores(browserStorage, slot);
    const sent = stores.of(sentPhotos);
    for (const [id, { photo }] of Object.entries(sent.value)) {
      if (!deletedPhotos.value.includes(photo)) continue;
      untracked(() => {
        const token = accountIn(stores.of(accounts)).value?.token;
        void withdrawPhoto(id, token);
        sent.update(({ [id]: _withdrawn, ...rest }) => rest);
      });
    }
  }
}

export function startServices(): void {
  keepCopies();
  // Signing in loads the page afresh, so it is enough to look once.
  if (slotsIn(browserStorage).some((slot) => isPupil(browserStorage, slot)))
    import('./copies/collections.ts').then(({ keepCollections }) => keepCollections(), reportError);
  effect(withdrawDeletedPhotos);
  effect(() => {
    // It rises at every sign of the server, and so tries a failed join again.
    void scoresChanged.value;
    void joinAccounts();
  });
}
