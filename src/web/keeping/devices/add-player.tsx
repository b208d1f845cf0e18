import type { JSX } from 'preact';
import { ApiError } from '../../../api/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/devices.ts';
import players from '../../../words/compiled/players.ts';
import { scoresChanged } from '../../net/ranking.ts';
import { hrefOf } from '../../platform/router.ts';
import { browserStorage } from '../../platform/storage.ts';
import { nameOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import { playAs } from '../../profile/switch.ts';
import { failureText, Waiting } from '../../standings/feedback.tsx';
import { who } from '../../store/kept/who.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useAction } from '../../ui/use-action.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { takeUpCopy } from '../copies/arrive.ts';
import { copyHost } from '../copies/host.ts';
import { fetchCopy, hasCode, newCopy, register } from '../copies/player-copy.ts';
import type { Incoming } from '../incoming.ts';
import { ownerOf, previewOf, storesFor } from '../owner.ts';
import { PlayerCard } from '../player-card.tsx';
import { parseDeviceLink } from './link.ts';

interface Offer {
  readonly incoming: Incoming;
  readonly key: string;
  readonly salt: string;
  /** The slot that it goes into with no question. */
  readonly owner: string | undefined;
}

/** Resolves to null for a link that opens nobody. */
async function openLink(add: string): Promise<Offer | null> {
  const link = parseDeviceLink(add);
  if (!link) return null;
  try {
    const { incoming, salt } = await fetchCopy(copyHost, link.invite, link.key);
    // With a mistyped key, no part can be read.
    if (incoming.stores.length === 0) return null;
    return { incoming, salt, key: link.key, owner: await ownerOf(browserStorage, incoming) };
  } catch (error) {
    if (error instanceof ApiError && !hasCode(error, 'unknown-copy', 'copy-erased', 'copies-off')) throw error;
    return null;
  }
}

async function accept({ incoming, key, salt }: Offer, slot: string | undefined): Promise<void> {
  const own = newCopy({ key, salt });
  await register(copyHost, own);
  const stores = storesFor(browserStorage, slot);
  if (!(await takeUpCopy(stores, incoming, own))) throw new Error('Storage refused the player.');
  await playAs(stores.slot, hrefOf('play'));
}

const describe = (error: unknown): string => (error instanceof ApiError ? failureText(error) : players.notSaved);

/** Where a link from another device leads. `profile` is this page's player, unless they are locked. */
export function AddPlayer({ add, profile }: { add: string; profile: Profile | undefined }): JSX.Element {
  const loaded = useLoaded(add, () => openLink(add), scoresChanged.value);
  const { run, busy, problem } = useAction(describe);
  const offer = loaded.data;
  if (offer === undefined) return <Waiting loaded={loaded} />;
  if (offer === null) {
    return (
      <section class="card stack">
        <Alert>{text.deadLink}</Alert>
        <Button href={hrefOf('play')}>{app.backToGame}</Button>
      </section>
    );
  }
  const preview = previewOf(offer.incoming);
  return (
    <section class="card stack">
      <PlayerCard stores={preview} />
      <Button look="primary large" busy={busy} onClick={() => run(() => accept(offer, offer.owner))}>
        {text.add({ name: nameOf(preview.of(who).value) })}
      </Button>
      {profile && offer.owner === undefined && (
        <details class="stack">
          <summary>{text.alreadyHere}</summary>
          <div class="stack">
            <PlayerCard stores={profile.stores} where={players.backup.here} />
            <p class="muted small">{text.joinNote}</p>
            <Button busy={busy} onClick={() => run(() => accept(offer, profile.stores.slot))}>
              {players.backup.join}
            </Button>
          </div>
        </details>
      )}
      {problem}
    </section>
  );
}
