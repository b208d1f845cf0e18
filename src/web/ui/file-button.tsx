import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from './button.tsx';

interface FileButtonProps extends ButtonProps {
  /** The kinds of file offered. */
  readonly accept: string;
  readonly camera?: boolean;
  readonly onFile: (file: File) => void;
}

/** Lets the player choose a file. */
export function FileButton({ accept, camera, onFile, ...button }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function onPicked(): void {
    const file = picker.current!.files?.[0];
    // Emptied, so that choosing the same file again is also a change.
    picker.current!.value = '';
    if (file) onFile(file);
  }

  return (
    <>
      <Button {...button} onClick={() => picker.current!.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        capture={camera ? 'environment' : undefined}
        onChange={onPicked}
      />
    </>
  );
}
