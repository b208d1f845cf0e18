import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import { type ChosenPicture, choice, display } from '../choice.ts';

interface PictureCardProps {
  readonly picture: ChosenPicture;
  readonly title: ComponentChildren;
  readonly thumbnailUrl: string;
  /** Ticks it if it is the picture on Play. */
  readonly marked?: boolean | undefined;
  readonly onPick: (picture: ChosenPicture) => void;
  readonly children?: ComponentChildren;
}

export function PictureCard({ picture, title, thumbnailUrl, marked, onPick, children }: PictureCardProps): JSX.Element {
  const current = marked && display.value !== 'numbers' && choice.value.picture?.id === picture.id;
  return (
    <li>
      <button type="button" class="picture-card" aria-current={current} onClick={() => onPick(picture)}>
        <img src={thumbnailUrl} alt="" loading="lazy" draggable={false} />
        {current && <Icon icon="check" />}
        <span>{title}</span>
      </button>
      {children}
    </li>
  );
}
