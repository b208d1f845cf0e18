import type { JSX } from 'preact';
import { PHOTO_DAYS } from '../../../api/friends/index.ts';
import { ApiError } from '../../../api/index.ts';
import type { Size } from '../../../puzzle/index.ts';
import pictures from '../../../words/compiled/pictures.ts';
import text from '../../../words/compiled/send.ts';
import { hrefOf } from '../../platform/router.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { closeThen } from '../../ui/dialog.tsx';
import { useAction } from '../../ui/use-action.tsx';
import type { OwnPhoto } from '../choice.ts';
import { usePicture } from '../use-picture.ts';
import { sendPhoto, type Uploaded, useSentPhotos, whyNotSent } from './sent-photos.ts';

interface PhotoConsentProps {
  readonly photo: OwnPhoto;
  readonly size: Size;
  readonly onSent: (uploaded: Uploaded) => void;
  readonly onNumbers: () => void;
}

/** The question without which no photo leaves the device. */
export function PhotoConsent({ photo, size, onSent, onNumbers }: PhotoConsentProps): JSX.Element {
  const { run, busy, error, failure } = useAction(whyNotSent);
  // Of just the part that would be sent.
  const previewUrl = usePicture(photo, size).cut.value?.url;
  const { impossible } = useSentPhotos();
  const problem = impossible || failure;
  const atLimit = error instanceof ApiError && error.code === 'too-many-photos';

  return (
    <div class="photo-consent">
      <img src={previewUrl} alt={previewUrl ? pictures.yourPhoto : ''} style={`--shape:${size.width / size.height}`} />
      {problem ? (
        <Alert>{problem}</Alert>
      ) : (
        <>
          <p>{text.photo.leaves}</p>
          <p class="muted small">{text.photo.lasts({ days: PHOTO_DAYS })}</p>
        </>
      )}
      {atLimit && (
        <Button href={hrefOf('puzzle')} onClick={() => closeThen(() => scrollTo(0, 0))}>
          {text.photo.manage}
        </Button>
      )}
      {!impossible && (
        <Button look="primary" busy={busy} onClick={() => run(() => sendPhoto(photo, size).then(onSent))}>
          <span aria-live="polite">{busy ? text.photo.sending : text.photo.yes}</span>
        </Button>
      )}
      {!busy && <Button onClick={onNumbers}>{text.photo.numbers}</Button>}
    </div>
  );
}
