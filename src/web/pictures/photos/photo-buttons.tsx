import type { JSX } from 'preact';
import text from '../../../words/compiled/photos.ts';
import { FileButton } from '../../ui/file-button.tsx';

const CAMERA = { path: 'M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0' };

/** Windows does not count HEIC as an image. */
const PHOTO_FILES = 'image/*,.heic,.heif,.avif';

export function PhotoButtons({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  return (
    <>
      <FileButton icon="picture" accept={PHOTO_FILES} onFile={onFile}>
        {text.choose}
      </FileButton>
      <FileButton camera look="picture-camera" icon={CAMERA} accept="image/*" onFile={onFile}>
        {text.take}
      </FileButton>
    </>
  );
}
