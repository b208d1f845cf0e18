import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import text from '../../../words/compiled/photos.ts';
import pictures from '../../../words/compiled/pictures.ts';
import { announce } from '../../ui/announcer.tsx';
import { IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm.tsx';
import { TRASH } from '../../ui/more-icons.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { type ChosenPicture, choice, choose } from '../choice.ts';
import { PictureCard } from '../gallery/picture-card.tsx';
import { shownPicture } from '../shown.ts';
import { deletePhoto, listPhotos, type Photo, pictureOf } from './store.ts';
import { useThumbnail } from './use-thumbnail.ts';

const CROP = { path: 'M7 2v15h15M2 7h15v15' };

interface PhotoShelfProps {
  readonly onPick: (picture: ChosenPicture) => void;
  readonly onCrop: (photo: Photo) => void;
  readonly onProblem: (message: string) => void;
}

interface PhotoCardProps extends Pick<PhotoShelfProps, 'onPick' | 'onCrop'> {
  readonly photo: Photo;
  readonly place: number;
  readonly onDelete: (photo: Photo) => void;
}

function PhotoCard({ photo, place, onPick, onCrop, onDelete }: PhotoCardProps): JSX.Element {
  const url = useThumbnail(photo);
  return (
    <PictureCard
      picture={pictureOf(photo)}
      title={text.numbered({ place })}
      thumbnailUrl={url}
      current={shownPicture().picture?.id === photo.id}
      onPick={onPick}
    >
      <div class="picture-tools">
        <IconButton icon={CROP} label={text.cropAgain({ place })} onClick={() => onCrop(photo)} />
        <IconButton icon={TRASH} label={text.remove({ place })} onClick={() => onDelete(photo)} />
      </div>
    </PictureCard>
  );
}

export function PhotoShelf({ onPick, onCrop, onProblem }: PhotoShelfProps): JSX.Element {
  const shelf = useRef<HTMLElement>(null);
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<Photo>();
  const photos = useLoaded('photos', listPhotos, deletions).data;

  async function remove({ id }: Photo): Promise<void> {
    await deletePhoto(id);
    if (choice.value.picture?.id === id) choose({ picture: undefined });
    setDeletions((count) => count + 1);
    // The button that had the focus is about to go.
    shelf.current?.focus();
    announce(text.removed);
  }

  return (
    <section ref={shelf} class="picture-photos" tabIndex={-1} aria-label={pictures.myPhotos}>
      {photos?.length ? (
        <ul class="picture-grid">
          {photos.map((photo, index) => (
            <PhotoCard
              key={photo.id}
              photo={photo}
              place={index + 1}
              onPick={onPick}
              onCrop={onCrop}
              onDelete={setDoomed}
            />
          ))}
        </ul>
      ) : (
        <p class="picture-none muted" role="status">
          {photos ? pictures.noPhotos : pictures.loading}
        </p>
      )}
      {doomed && (
        <ConfirmDialog
          title={text.removeTitle}
          warning={text.removeNote}
          confirm={text.removeConfirm}
          onConfirm={() => remove(doomed).catch(() => onProblem(text.failed))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
