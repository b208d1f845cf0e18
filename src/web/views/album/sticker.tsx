import type { JSX } from 'preact';
import text from '../../../words/compiled/album.ts';
import type { ChosenPicture } from '../../pictures/choice.ts';
import { titleOf } from '../../pictures/labels.tsx';
import { hrefOf } from '../../platform/router.ts';
import { album } from '../../store/kept/album.ts';
import { Icon } from '../../ui/icon.tsx';

/** A picture's place in the album, which plays it. */
export function Sticker({ picture, url }: { picture: ChosenPicture; url: string }): JSX.Element {
  const solved = picture.id in album.value.pictures;
  return (
    <li>
      <a class={solved ? 'sticker solved' : 'sticker'} href={hrefOf('album', { picture: picture.id })}>
        <img src={url} alt={text.sticker({ title: titleOf(picture), solved })} loading="lazy" draggable={false} />
        {solved && <Icon icon="star" />}
      </a>
    </li>
  );
}
