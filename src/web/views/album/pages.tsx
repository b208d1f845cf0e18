import type { ComponentChildren, JSX } from 'preact';
import text from '../../../words/compiled/album.ts';
import app from '../../../words/compiled/app.ts';
import type { Bundled } from '../../pictures/gallery/bundled.ts';
import { titleLabel } from '../../pictures/labels.tsx';
import { hrefOf, type Params } from '../../platform/router.ts';
import { album, pictureCount } from '../../store/kept/album.ts';
import { deletedPhotos } from '../../store/kept/pictures.ts';
import { Icon, type IconSource } from '../../ui/icon.tsx';
import { OwnPhotos } from './own-photos.tsx';
import { nextPicture, pictureOfDay, today } from './shelf.ts';
import { Sticker } from './sticker.tsx';
import './pages.css';

const SUN = {
  path: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5',
};

interface InvitationProps {
  readonly picture: Bundled;
  readonly params: Params;
  readonly icon: IconSource;
  readonly main?: boolean;
  readonly children: ComponentChildren;
}

function Invitation({ picture, params, icon, main, children }: InvitationProps): JSX.Element {
  return (
    <a class={`card invitation${main ? ' main' : ''}`} href={hrefOf('album', params)}>
      <span class="pieces" style={`--picture:url("${new URL(picture.thumbnailUrl, location.href)}")`}>
        <i />
        <i />
        <i />
        <Icon icon={icon} />
      </span>
      <span>
        <b>{children}</b>
        <span class="muted">{titleLabel(picture)}</span>
      </span>
    </a>
  );
}

/** The album: what to play next, and every picture, bright once it has been solved. None is locked. */
export function Pages({ pictures }: { pictures: readonly Bundled[] }): JSX.Element {
  const [next, daily] = [nextPicture(pictures), pictureOfDay(pictures, today())];
  const count = pictureCount(album.value, deletedPhotos.value);
  return (
    <div class="pages stack">
      <div class="row apart">
        <h1>{app.views.album}</h1>
        {count > 0 && (
          <span class="badge gold">
            <Icon icon="picture" />
            {text.count({ count })}
          </span>
        )}
      </div>
      {next && daily && (
        <div class="invitations">
          <Invitation main picture={next} params={{ picture: next.id }} icon="play">
            {count > 0 ? text.next : text.first}
          </Invitation>
          <Invitation picture={daily} params={{ picture: 'today' }} icon={SUN}>
            {text.ofTheDay}
          </Invitation>
        </div>
      )}
      <ul class="stickers">
        {pictures.map((picture) => (
          <Sticker key={picture.id} picture={picture} url={picture.thumbnailUrl} />
        ))}
      </ul>
      <OwnPhotos />
    </div>
  );
}
