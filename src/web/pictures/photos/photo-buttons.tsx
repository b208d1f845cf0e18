import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import text from '../../../words/compiled/photos.ts';
import { Icon } from '../../ui/icon.tsx';

const CAMERA = { path: 'M3 8h4l2-3h6l2 3h4v11H3zM8.5 13a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0' };

interface PhotoButtonsProps {
  readonly onFile: (file: File) => void;
}

function FileButton({ camera, onFile }: PhotoButtonsProps & { camera?: boolean }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={camera ? 'button picture-camera' : 'button'} onClick={() => input.current!.click()}>
        <Icon icon={camera ? CAMERA : 'picture'} />
        {camera ? text.take : text.choose}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        // Windows does not count HEIC as an image.
        accept={camera ? 'image/*' : 'image/*,.heic,.heif,.avif'}
        capture={camera ? 'environment' : undefined}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied, so that choosing the same file again is a change too.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </>
  );
}

export function PhotoButtons({ onFile }: PhotoButtonsProps): JSX.Element {
  return (
    <>
      <FileButton onFile={onFile} />
      <FileButton onFile={onFile} camera />
    </>
  );
}
