import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../ui/icon.tsx';
import type { ChosenPicture } from '../choice.ts';

interface PictureCardProps {
  readonly picture: ChosenPicture;
  readonly title: ComponentChildren;
  readonly thumbnailUrl: string;
  readonly current?: boolean;
  readonly onPick: (picture: ChosenPicture) => void;
  readonly children?: ComponentChildren;
}

export function PictureCard({
  picture,
  title,
  thumbnailUrl,
  current,
  onPick,
  children,
}: PictureCardProps): JSX.Element {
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
