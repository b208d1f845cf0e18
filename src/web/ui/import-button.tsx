import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';

interface ImportButtonProps {
  readonly label: string;
  /** The kinds of file offered. The default is JSON. */
  readonly accept?: string;
  readonly busy?: boolean;
  readonly onFile: (file: File) => void;
}

/** Lets the player choose a file. */
export function ImportButton({
  label,
  accept = '.json,application/json',
  busy,
  onFile,
}: ImportButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function onPicked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Emptied, so that choosing the same file again is also a change.
    input.value = '';
    if (file) onFile(file);
  }

  return (
    <>
      <button type="button" class="button small" aria-disabled={busy} onClick={() => busy || picker.current!.click()}>
        <Icon icon="upload" />
        {label}
      </button>
      <input ref={picker} type="file" accept={accept} hidden onChange={(event) => onPicked(event.currentTarget)} />
    </>
  );
}
