import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import text from '../../../words/compiled/album.ts';
import { Cropper } from '../../pictures/photos/cropper.tsx';
import { PhotoButtons } from '../../pictures/photos/photo-buttons.tsx';
import { listPhotos, type Photo, pictureOf } from '../../pictures/photos/store.ts';
import { useDraft } from '../../pictures/photos/use-draft.ts';
import { useThumbnail } from '../../pictures/photos/use-thumbnail.ts';
import { navigate } from '../../platform/router.ts';
import { Alert } from '../../ui/alert.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Sticker } from './sticker.tsx';

const SQUARE = { width: 3, height: 3 };

function PhotoSticker({ photo }: { photo: Photo }): JSX.Element {
  return <Sticker picture={pictureOf(photo)} url={useThumbnail(photo)} />;
}

/** The family's photos, which are played and collected like any other picture. */
export function OwnPhotos(): JSX.Element {
  const { data: photos = [] } = useLoaded('photos', listPhotos);
  const problem = useSignal<string | undefined>(undefined);
  const { draft, openFile, discard } = useDraft(problem);
  return (
    <section class="stack">
      <h2>{text.photos}</h2>
      {photos.length > 0 ? (
        <ul class="stickers">
          {photos.map((photo) => (
            <PhotoSticker key={photo.id} photo={photo} />
          ))}
        </ul>
      ) : (
        <p class="muted">{text.photosNote}</p>
      )}
      <div class="row">
        <PhotoButtons onFile={openFile} />
      </div>
      <Alert>{problem.value}</Alert>
      {draft && (
        <Cropper
          key={draft.bitmap}
          draft={draft}
          size={SQUARE}
          onDone={({ id }) => navigate('album', { picture: id })}
          onCancel={discard}
        />
      )}
    </section>
  );
}
