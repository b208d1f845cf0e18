import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Size } from '../../../puzzle/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/play.ts';
import { PictureButton } from '../../pictures/picture-button.tsx';
import { settings } from '../../store/kept/settings.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';

const BoardDialog = lazy(() => import('./board-dialog.tsx'));

/** The choices of size and picture, one step away from the board. */
export function Setup({ size }: { size: Size }): JSX.Element {
  const open = useSignal(false);
  return (
    <div class="setup">
      <Button look="small" icon="tiles" opensDialog onClick={() => (open.value = true)}>
        <span class="visually-hidden">{app.boardSize} </span>
        {text.setup({ ...size, mix: settings.value.mix })}
      </Button>
      <PictureButton size={size} />
      {open.value && <BoardDialog onClose={() => (open.value = false)} />}
    </div>
  );
}
