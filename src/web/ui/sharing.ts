import app from '../../words/compiled/app.ts';
import { toast } from './toast.tsx';

/** The Clipboard API needs HTTPS, which a server on a home network does not have. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'visually-hidden',
    readOnly: true,
  });
  (focused?.closest('dialog') ?? document.body).append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus();
  return copied;
}

/** Copies text, and tells the player whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = copyBySelection(text);
  }
  toast(copied ? app.copied : app.copyFailed);
  return copied;
}

const FILE_TYPES = { json: 'application/json', csv: 'text/csv', html: 'text/html' };

/** Saves a file that is named for its subject and the day. */
export function downloadFile(subject: string, kind: keyof typeof FILE_TYPES, content: string): void {
  const name = subject.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const download = `shuffle-${name}-${new Date().toISOString().slice(0, 10)}.${kind}`;
  const href = URL.createObjectURL(new Blob([content], { type: FILE_TYPES[kind] }));
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
