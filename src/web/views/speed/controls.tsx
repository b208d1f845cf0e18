import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatSize, parseSize } from '../../../puzzle/index.ts';
import { formatNumber } from '../../../words/catalogue.ts';
import app from '../../../words/compiled/app.ts';
import sizes from '../../../words/compiled/sizes.ts';
import text from '../../../words/compiled/speed.ts';
import { BoardEntry } from '../../board/board-entry.tsx';
import { SizePicker } from '../../board/size-picker.tsx';
import { options, ZOOMS, zoom } from '../../store/kept/speed.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Choice, Toggle } from '../../ui/choice.tsx';
import { closeThen, Dialog } from '../../ui/dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { FLAG } from '../../ui/more-icons.ts';
import { choice } from './choice.ts';
import { goToBoard, scrambleNow } from './keys.ts';
import { abandon, choose, practise, status } from './session.ts';

const SettingsDialog = lazy(() => import('../../settings/settings-dialog.tsx'));

export function Controls(): JSX.Element {
  const open = useSignal<'size' | 'paste' | 'settings' | undefined>(undefined);
  const close = (): void => (open.value = undefined);
  const size = parseSize(choice.value.size);
  const running = status.value === 'running';
  // A dialog gives the focus to its first control, which is Close.
  useLayoutEffect(() => document.querySelector<HTMLElement>('dialog[open] textarea')?.focus(), [open.value]);
  return (
    <div class="speed-controls">
      <Button look={`large start${running ? '' : ' primary'}`} onClick={scrambleNow}>
        {text.scramble}
      </Button>
      <IconButton captioned icon={FLAG} label={text.stop} disabled={!running} onClick={abandon} />
      <IconButton captioned icon="tiles" label={app.size(size)} onClick={() => (open.value = 'size')} />
      <IconButton captioned icon="copy" label={text.paste} onClick={() => (open.value = 'paste')} />
      <IconButton captioned icon="settings" label={text.controls} onClick={() => (open.value = 'settings')} />
      {open.value === 'size' && (
        <Dialog title={app.boardSize} onClose={close}>
          <SizePicker
            size={size}
            onChoose={(chosen) =>
              closeThen(() => {
                goToBoard();
                choose({ size: formatSize(chosen) });
              })
            }
          />
          <Choice
            label={text.zoom}
            options={ZOOMS}
            name={(share) => formatNumber(share / 100, { style: 'percent' })}
            value={zoom.value}
            onChange={(chosen) => zoom.update(() => chosen)}
          />
        </Dialog>
      )}
      {open.value === 'paste' && (
        <Dialog title={sizes.practise} onClose={close}>
          <BoardEntry
            size={size}
            action={sizes.practise}
            onBoard={(board) =>
              closeThen(() => {
                goToBoard();
                practise(board);
              })
            }
          />
        </Dialog>
      )}
      {open.value === 'settings' && <SettingsDialog onClose={close} />}
    </div>
  );
}

export function Options(): JSX.Element {
  const { ghost, trim } = options.value;
  return (
    <details class="more speed-options">
      <summary>{text.options}</summary>
      <div class="stack">
        <Toggle {...text.ghost} checked={ghost} onChange={(on) => options.update((old) => ({ ...old, ghost: on }))} />
        <Toggle
          {...text.trim}
          checked={trim === 'share'}
          onChange={(on) => options.update((old) => ({ ...old, trim: on ? 'share' : 'one' }))}
        />
      </div>
    </details>
  );
}
