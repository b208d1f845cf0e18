import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, type ButtonProps } from './button.tsx';
import { copyText } from './sharing.ts';

/** In a dialog the usual toast lies under the backdrop, so the button shows a tick while its text is the one copied. */
export function CopyButton({ text, ...button }: ButtonProps & { readonly text: string }): JSX.Element {
  const copied = useSignal<string | undefined>(undefined);
  const copy = async (): Promise<void> => void (copied.value = (await copyText(text)) ? text : undefined);
  return <Button {...button} icon={copied.value === text ? 'check' : 'copy'} onClick={copy} />;
}
