import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import app from '../../words/compiled/app.ts';
import { announce } from './announcer.tsx';
import { Button, IconButton } from './button.tsx';

interface ToastAction {
  readonly label: string;
  readonly run: () => void;
}

const current = signal<{ text: string; action?: ToastAction } | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

function dismissToast(): void {
  clearTimeout(timer);
  current.value = undefined;
}

/** Shows and speaks a short message. It lapses, so its action must not be the only way to do that. */
export function toast(text: string, action?: ToastAction): void {
  dismissToast();
  current.value = { text, action };
  announce(text);
  timer = setTimeout(dismissToast, (action ? 10_000 : 3000) + text.length * 60);
}

export function Toast(): JSX.Element | null {
  if (!current.value) return null;
  const { text, action } = current.value;
  return (
    <div class="toast">
      <p>{text}</p>
      {action && (
        <Button
          look="small"
          onClick={() => {
            dismissToast();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon="close" label={app.dismiss} onClick={dismissToast} />
    </div>
  );
}
