import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { WORLDS } from '../../../../riddles/index.ts';
import text from '../../../../words/compiled/album.ts';
import scene from '../../../../words/compiled/scene.ts';
import type { ChosenPicture } from '../../../pictures/choice.ts';
import type { Bundled } from '../../../pictures/gallery/bundled.ts';
import { titleOf } from '../../../pictures/labels.tsx';
import { Cropper } from '../../../pictures/photos/cropper.tsx';
import { PhotoButtons } from '../../../pictures/photos/photo-buttons.tsx';
import { listPhotos, type Photo, pictureOf } from '../../../pictures/photos/store.ts';
import { useDraft } from '../../../pictures/photos/use-draft.ts';
import { useThumbnail } from '../../../pictures/photos/use-thumbnail.ts';
import { hrefOf, navigate } from '../../../platform/router.ts';
import { animalColour, animalName, animalUrl } from '../../../riddles/animals.ts';
import { album } from '../../../store/kept/album.ts';
import { journey } from '../../../store/kept/journey.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import './collection.css';

const SQUARE = { width: 3, height: 3 };

const isSolved = ({ id }: { id: string }): boolean => id in album.value.pictures;

function Sticker({ picture, url }: { picture: ChosenPicture; url: string }): JSX.Element {
  const solved = isSolved(picture);
  return (
    <li>
      <a class={solved ? 'sticker solved' : 'sticker'} href={hrefOf('album', { picture: picture.id })}>
        <img src={url} alt={text.sticker({ title: titleOf(picture), solved })} loading="lazy" draggable={false} />
      </a>
    </li>
  );
}

const PhotoSticker = ({ photo }: { photo: Photo }): JSX.Element => (
  <Sticker picture={pictureOf(photo)} url={useThumbnail(photo)} />
);

/** An animal is a shadow until it has been brought home. */
function Animal({ letter }: { letter: string }): JSX.Element {
  const isHome = journey.value.animals.includes(letter);
  return (
    <li class={isHome ? 'met' : undefined} style={`--tile:${animalColour(letter)}`} aria-hidden={!isHome}>
      <img
        src={animalUrl(letter)}
        alt={scene.atHome({ animal: animalName(letter) })}
        loading="lazy"
        draggable={false}
      />
    </li>
  );
}

/** The solved pictures and the animals that are home. The family's photos are played and collected like any picture. */
export function Collection({ pictures }: { pictures: readonly Bundled[] }): JSX.Element {
  const { data: photos = [] } = useLoaded('photos', listPhotos);
  const problem = useSignal<string | undefined>(undefined);
  const { draft, openFile, discard } = useDraft(problem);
  const solved = pictures.filter(isSolved);
  const count = solved.length + photos.filter(isSolved).length;
  return (
    <section class="card stack treasures">
      <div class="row apart">
        <h2>{text.collection}</h2>
        {count > 0 && (
          <span class="badge gold">
            <Icon icon="picture" />
            {text.count({ count })}
          </span>
        )}
      </div>
      {solved.length + photos.length > 0 && (
        <ul class="stickers">
          {solved.map((picture) => (
            <Sticker key={picture.id} picture={picture} url={picture.thumbnailUrl} />
          ))}
          {photos.map((photo) => (
            <PhotoSticker key={photo.id} photo={photo} />
          ))}
        </ul>
      )}
      <ul class="stickers animals">
        {WORLDS.flatMap(({ letters }) => [...letters]).map((letter) => (
          <Animal key={letter} letter={letter} />
        ))}
      </ul>
      <p class="muted">{text.photosNote}</p>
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
