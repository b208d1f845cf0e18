import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Size } from '../../puzzle/index.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/picture-button.ts';
import { Button } from '../ui/button.tsx';
import { lazy } from '../ui/lazy.tsx';
import { toast } from '../ui/toast.tsx';
import { display } from './choice.ts';

const PictureDialog = lazy(() => import('./gallery/picture-dialog.tsx'));

/** Takes a file that is dropped or pasted anywhere on the page. */
function useFileOffers(take: (file: File) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const offer = (event: Event, data: DataTransfer | null): void => {
      if (!data?.types.includes('Files')) return;
      event.preventDefault();
      if (data.files[0] && event.type !== 'dragover') take(data.files[0]);
    };
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, (event) => offer(event, event.dataTransfer), listening);
    document.addEventListener(
      'paste',
      (event) => {
        // Cells copied from a spreadsheet come as text and as a picture of themselves.
        const forField =
          event.clipboardData?.types.includes('text/plain') && document.activeElement?.matches('textarea, .input');
        if (!forField) offer(event, event.clipboardData);
      },
      listening,
    );
    return () => listening.abort();
  }, []);
}

async function changePicture(): Promise<void> {
  const problem = await import('./gallery/change.ts').then(
    (code) => code.changePicture(),
    () => app.loadFailed,
  );
  if (problem) toast(problem);
}

export function PictureButton({ size }: { size: Size }): JSX.Element {
  const open = useSignal<{ offered?: File } | undefined>(undefined);
  useFileOffers((offered) => (open.value = { offered }));
  return (
    <>
      <Button
        look="small"
        icon="picture"
        opensDialog
        onPointerEnter={PictureDialog.preload}
        onClick={() => (open.value = {})}
      >
        {text.title}
      </Button>
      {display.value !== 'numbers' && (
        <Button look="small" onClick={changePicture}>
          {text.change}
        </Button>
      )}
      {open.value && (
        <PictureDialog size={size} offered={open.value.offered} onClose={() => (open.value = undefined)} />
      )}
    </>
  );
}
