import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { PHOTO_DAYS } from '../../../api/friends/index.ts';
import { ApiError } from '../../../api/index.ts';
import type { Size } from '../../../puzzle/index.ts';
import pictures from '../../../words/compiled/pictures.ts';
import text from '../../../words/compiled/send.ts';
import { hrefOf } from '../../platform/router.ts';
import { closeThen } from '../../ui/dialog.tsx';
import type { OwnPhoto } from '../choice.ts';
import { sendPhoto, type Uploaded, useSentPhotos, whyNotSent } from './sent-photos.ts';

interface PhotoConsentProps {
  readonly photo: OwnPhoto;
  readonly size: Size;
  /** Of just the part that would be sent. */
  readonly previewUrl: string | undefined;
  readonly onSent: (uploaded: Uploaded) => void;
  readonly onNumbers: () => void;
}

/** The question without which no photo leaves the device. */
export function PhotoConsent({ photo, size, previewUrl, onSent, onNumbers }: PhotoConsentProps): JSX.Element {
  const sending = useSignal(false);
  const failure = useSignal<unknown>(undefined);
  const { impossible } = useSentPhotos();
  const problem = impossible || (failure.value !== undefined && whyNotSent(failure.value));
  const atLimit = failure.value instanceof ApiError && failure.value.code === 'too-many-photos';

  async function send(): Promise<void> {
    if (sending.value) return;
    sending.value = true;
    failure.value = undefined;
    await sendPhoto(photo, size).then(onSent, (error) => (failure.value = error));
    sending.value = false;
  }

  return (
    <div class="photo-consent">
      <img src={previewUrl} alt={previewUrl ? pictures.yourPhoto : ''} style={`--shape:${size.width / size.height}`} />
      {problem ? (
        <p class="notice error" role="alert">
          {problem}
        </p>
      ) : (
        <>
          <p>{text.photo.leaves}</p>
          <p class="muted small">{text.photo.lasts({ days: PHOTO_DAYS })}</p>
        </>
      )}
      {atLimit && (
        <a class="button" href={hrefOf('puzzle')} onClick={() => closeThen(() => scrollTo(0, 0))}>
          {text.photo.manage}
        </a>
      )}
      {!impossible && (
        <button type="button" class="button primary" aria-disabled={sending.value} onClick={send}>
          <span aria-live="polite">{sending.value ? text.photo.sending : text.photo.yes}</span>
        </button>
      )}
      {!sending.value && (
        <button type="button" class="button" onClick={onNumbers}>
          {text.photo.numbers}
        </button>
      )}
    </div>
  );
}
