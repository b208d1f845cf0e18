import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messages } from '../../i18n/messages/index.ts';
import { announce } from '../../ui/announcer.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { type ChosenPicture, choice, choose } from '../choice.ts';
import { PictureCard } from '../gallery/picture-card.tsx';
import { useLoaded } from '../gallery/use-loaded.ts';
import { deletePhoto, listPhotos, type Photo, pictureOf } from './album.ts';

const text = messages.pictures.photo;
const CROP = { path: 'M7 2v15h15M2 7h15v15' };

interface PhotoShelfProps {
  readonly onPick: (picture: ChosenPicture) => void;
  readonly onCrop: (photo: Photo) => void;
  readonly onProblem: (message: string) => void;
}

interface PhotoCardProps extends Pick<PhotoShelfProps, 'onPick' | 'onCrop'> {
  readonly photo: Photo;
  readonly title: string;
  readonly onDelete: (photo: Photo) => void;
}

function PhotoCard({ photo, title, onPick, onCrop, onDelete }: PhotoCardProps): JSX.Element {
  const url = useMemo(
    () => URL.createObjectURL(new Blob([photo.thumbnail], { type: 'image/jpeg' })),
    [photo.croppedAt],
  );
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <PictureCard picture={pictureOf(photo)} title={title} thumbnailUrl={url} onPick={onPick}>
      <div class="picture-tools">
        <IconButton icon={CROP} label={text.cropAgain(title)} onClick={() => onCrop(photo)} />
        <IconButton icon="trash" label={text.remove(title)} onClick={() => onDelete(photo)} />
      </div>
    </PictureCard>
  );
}

export function PhotoShelf({ onPick, onCrop, onProblem }: PhotoShelfProps): JSX.Element {
  const shelf = useRef<HTMLElement>(null);
  const [deletions, setDeletions] = useState(0);
  const [doomed, setDoomed] = useState<Photo>();
  const photos = useLoaded(listPhotos, [deletions]);

  async function remove({ id }: Photo): Promise<void> {
    await deletePhoto(id);
    if (choice.value.picture?.id === id) choose({ picture: undefined });
    setDeletions((count) => count + 1);
    // The button that had the focus is about to go.
    shelf.current?.focus();
    announce(text.removed);
  }

  return (
    <section ref={shelf} class="picture-photos" tabIndex={-1} aria-label={messages.pictures.myPhotos}>
      {Array.isArray(photos) && photos.length > 0 ? (
        <ul class="picture-grid">
          {photos.map((photo, index) => (
            <PhotoCard
              key={photo.id}
              photo={photo}
              title={text.numbered(index + 1)}
              onPick={onPick}
              onCrop={onCrop}
              onDelete={setDoomed}
            />
          ))}
        </ul>
      ) : (
        <p class="picture-none muted" role="status">
          {photos ? messages.pictures.noPhotos : messages.pictures.loading}
        </p>
      )}
      {doomed && (
        <ConfirmDialog
          title={text.removeTitle}
          confirm={text.removeConfirm}
          danger
          onConfirm={() => remove(doomed).catch(() => onProblem(text.failed))}
          onClose={() => setDoomed(undefined)}
        >
          {text.removeNote}
        </ConfirmDialog>
      )}
    </section>
  );
}
