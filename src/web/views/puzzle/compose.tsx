import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import photos from '../../../words/compiled/photos.ts';
import pictures from '../../../words/compiled/pictures.ts';
import send from '../../../words/compiled/send.ts';
import text from '../../../words/compiled/send-view.ts';
import type { ChosenPicture } from '../../pictures/choice.ts';
import { CatalogueShelf } from '../../pictures/gallery/catalogue-shelf.tsx';
import { PictureCard } from '../../pictures/gallery/picture-card.tsx';
import { Cropper } from '../../pictures/photos/cropper.tsx';
import { PhotoButtons } from '../../pictures/photos/photo-buttons.tsx';
import { listPhotos, type Photo, pictureOf } from '../../pictures/photos/store.ts';
import { useDraft } from '../../pictures/photos/use-draft.ts';
import { useThumbnail } from '../../pictures/photos/use-thumbnail.ts';
import { useSentPhotos } from '../../pictures/sending/sent-photos.ts';
import ShareDialog from '../../pictures/sending/share-dialog.tsx';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { SentList } from './sent-list.tsx';
import '../../pictures/gallery/gallery.css';
import './compose.css';

/** A present should be finished, so it starts small and gentle. */
const FIRST = { size: { width: 3, height: 3 }, mix: 'medium' } as const;

interface OwnCardProps {
  readonly photo: Photo;
  readonly place: number;
  readonly onPick: (picture: ChosenPicture) => void;
}

function OwnCard({ photo, place, onPick }: OwnCardProps): JSX.Element {
  const url = useThumbnail(photo);
  return (
    <PictureCard picture={pictureOf(photo)} title={photos.numbered({ place })} thumbnailUrl={url} onPick={onPick} />
  );
}

/** One tap on a picture leads to its link. */
export default function Compose(): JSX.Element {
  const picked = useSignal<{ picture?: ChosenPicture } | undefined>(undefined);
  const problem = useSignal<string | undefined>(undefined);
  const { draft, opening, openFile, discard } = useDraft(problem);
  const own = useLoaded('photos', listPhotos, draft).data ?? [];
  const listed = useSentPhotos();
  const pick = (picture?: ChosenPicture): void => void (picked.value = { picture });

  /** The cropper closes first, so that each dialog hands the focus back to where it came from. */
  function pickCropped(photo: ChosenPicture): void {
    discard();
    setTimeout(() => pick(photo));
  }

  return (
    <div class="stack compose">
      <header>
        <h1>{send.title}</h1>
        <p class="muted" role="status">
          {opening ? photos.opening : text.compose.lead}
        </p>
      </header>
      <div class="picture-actions">
        {!listed.impossible && <PhotoButtons onFile={openFile} />}
        <Button icon="tiles" opensDialog onClick={() => pick()}>
          {pictures.displays.numbers}
        </Button>
      </div>
      <Alert>{problem.value}</Alert>
      {listed.impossible && <p class="muted small">{listed.impossible}</p>}
      <SentList own={own} listed={listed} />
      {own.length > 0 && !listed.impossible && (
        <section class="stack">
          <h2>{pictures.myPhotos}</h2>
          <ul class="picture-grid">
            {own.map((photo, index) => (
              <OwnCard key={photo.id} photo={photo} place={index + 1} onPick={pick} />
            ))}
          </ul>
        </section>
      )}
      <section class="stack">
        <h2>{text.compose.pictures}</h2>
        <CatalogueShelf shelf="all" onPick={pick} />
      </section>
      {draft && <Cropper key={draft.bitmap} draft={draft} size={FIRST.size} onDone={pickCropped} onCancel={discard} />}
      {picked.value && <ShareDialog {...FIRST} {...picked.value} onClose={() => (picked.value = undefined)} />}
    </div>
  );
}
