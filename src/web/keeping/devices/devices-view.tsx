import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_COPY_BYTES } from '../../../api/copies/limits.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/devices.ts';
import players from '../../../words/compiled/players.ts';
import { savingFailed } from '../../platform/persistence.ts';
import type { Params } from '../../platform/router.ts';
import { nameOf } from '../../profile/names.ts';
import type { Profile } from '../../profile/profile.ts';
import { LinkBox } from '../../sharing/link-box.tsx';
import { Waiting } from '../../standings/feedback.tsx';
import { ServerPage } from '../../standings/server-page.tsx';
import { type Copy, copiedArchives, copy } from '../../store/kept/copy.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Toggle } from '../../ui/choice.tsx';
import { hasCode, newCopy, startCopy } from '../copies/player-copy.ts';
import { lastSync, syncNow } from '../copies/service.ts';
import { PlayerCard } from '../player-card.tsx';
import { loadServices } from '../start.ts';
import { AddPlayer } from './add-player.tsx';
import { DeviceList } from './device-list.tsx';
import { makeDeviceLink } from './link.ts';
import './devices.css';

/** On paper this card is the whole page, and serves as the recovery sheet. */
function Invitation({ own, profile }: { own: Copy; profile: Profile }): JSX.Element {
  const url = makeDeviceLink(own);
  return (
    <section class="card stack recovery-sheet">
      <div class="on-paper stack">
        <h2>{text.sheetTitle}</h2>
        <PlayerCard stores={profile.stores} />
        <p>{text.sheetNote}</p>
      </div>
      <p class="on-screen">{text.note}</p>
      <LinkBox url={url} qr="shown" />
      <p class="notice">{text.warning({ name: nameOf(profile.who.value) })}</p>
      <div class="on-screen stack">
        <Button onClick={() => print()}>{text.print}</Button>
      </div>
    </section>
  );
}

function CopyChoices({ error }: { error: unknown }): JSX.Element {
  const isFull = hasCode(error, 'too-large', 'no-copy-space');
  return (
    <section class="card stack">
      {error ? (
        <Alert>{isFull ? text.full({ megabytes: MAX_COPY_BYTES / 1e6 }) : text.waiting}</Alert>
      ) : (
        <p>{text.kept}</p>
      )}
      {(['photos', 'speed'] as const).map((key) => (
        <Toggle
          key={key}
          label={text.also[key]}
          checked={copiedArchives.value[key] ?? false}
          onChange={(wanted) => copiedArchives.update((all) => ({ ...all, [key]: wanted }))}
        />
      ))}
    </section>
  );
}

function OwnDevices({ profile }: { profile: Profile }): JSX.Element {
  const own = copy.value;
  const { index, error } = lastSync.value ?? {};
  useEffect(() => {
    startCopy(profile.stores);
    void loadServices().then(() => syncNow());
  }, [own?.token]);

  function startAgain(): void {
    lastSync.value = undefined;
    copy.update(() => newCopy());
  }

  if (hasCode(error, 'copies-off')) return <p class="card">{text.off}</p>;
  if (own?.ended) {
    return (
      <section class="card stack">
        <p>{text.ended[own.ended]}</p>
        <Button look="primary" onClick={startAgain}>
          {text.again}
        </Button>
      </section>
    );
  }
  if (!own && savingFailed.value) return <Alert>{players.notSaved}</Alert>;
  // Until the server has the copy, its link would open nothing.
  if (!own || !(index || Object.keys(own.agreed).length > 0)) {
    return error ? <CopyChoices error={error} /> : <Waiting loaded={{ data: undefined, error, stale: false }} />;
  }
  return (
    <>
      <Invitation own={own} profile={profile} />
      {index && index.devices.length > 1 && <DeviceList own={own} devices={index.devices} />}
      <CopyChoices error={error} />
    </>
  );
}

export default function DevicesView({ params, profile }: { params: Params; profile?: Profile }): JSX.Element {
  return (
    <ServerPage title={app.views.devices}>
      {params.add ? <AddPlayer add={params.add} profile={profile} /> : profile && <OwnDevices profile={profile} />}
    </ServerPage>
  );
}
