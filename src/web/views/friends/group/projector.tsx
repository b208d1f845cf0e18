import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Group } from '../../../../api/friends/index.ts';
import text from '../../../../words/compiled/friends.ts';
import type { LiveGroup } from '../../../net/live-group.ts';
import { hrefOf } from '../../../platform/router.ts';
import { QrCode } from '../../../sharing/qr-code.tsx';
import { ReachNote, typedAddress } from '../../../sharing/reach.tsx';
import { CodeTiles, inviteUrl } from '../../../standings/invite.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { Name } from '../../../ui/name.tsx';
import { Title } from '../../../ui/title.tsx';
import { useWakeLock } from '../../../ui/wake-lock.ts';
import { ENLARGE } from '../icons.ts';
import { EndButton } from '../race/ending.tsx';
import { Podium } from '../race/podium.tsx';
import { RunningTable } from '../race/running-table.tsx';
import { Track } from '../race/track.tsx';
import { Crowd } from './crowd.tsx';
import { LockedNote } from './invite-card.tsx';
import { Starter } from './starter.tsx';
import './projector.css';

/** More would not be readable across a room, and would show who came last. */
const ROWS_ON_THE_WALL = 6;

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function WayIn({ group }: { group: Group }): JSX.Element {
  if (group.locked) return <LockedNote />;
  return (
    <section class="card way-in">
      <QrCode url={inviteUrl(group)} />
      <CodeTiles code={group.code} />
      <p>{text.joinAt({ address: typedAddress() })}</p>
      <ReachNote />
    </section>
  );
}

/** The group for a whole room to read: the way in, who has come, the race and the podium. */
export function Projector({ live, racing }: { live: LiveGroup; racing: boolean }): JSX.Element {
  const { group } = live.snapshot.value!;
  const { race } = group;
  // Nobody touches this device during a race, and it must not go dark for that.
  useWakeLock();
  useEffect(() => () => void (document.fullscreenElement && toggleFullScreen()), []);
  return (
    <div class={race ? 'projected' : 'projected gathering'}>
      <div class="group-bar">
        <IconButton href={hrefOf('friends', { group: group.id })} icon="back" label={text.backToGroup} />
        <Title>
          <Name of={group} />
        </Title>
        {live.lost.value && <p class="notice">{text.reconnecting}</p>}
        {race && racing ? <EndButton live={live} race={race} /> : <Starter live={live} />}
        {document.fullscreenEnabled && <IconButton icon={ENLARGE} label={text.fullScreen} onClick={toggleFullScreen} />}
      </div>
      <WayIn group={group} />
      <div class="wall">
        {!race && <Crowd live={live} />}
        {race && racing && <Track live={live} race={race} />}
        {race && !racing && (
          <>
            <Podium key={race.id} group={group} race={{ ...race, results: race.results.slice(0, ROWS_ON_THE_WALL) }} />
            {race.number > 1 && group.table.length > 0 ? (
              <RunningTable group={group} most={ROWS_ON_THE_WALL} />
            ) : (
              <Crowd live={live} />
            )}
          </>
        )}
      </div>
    </div>
  );
}
