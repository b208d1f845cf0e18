import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Size } from '../../puzzle/index.ts';
import { messages } from '../i18n/messages/index.ts';
import { Dialog } from '../ui/dialog.tsx';
import { cutFor, display } from './display.ts';
import { titleOf } from './title.ts';
import './finished-picture.css';

const text = messages.pictures;

/** The picture that the player is working towards. Pressing it enlarges it. */
export default function FinishedPicture({ size }: { size: Size }): JSX.Element {
  const enlarged = useSignal(false);
  const cut = cutFor(size);
  const shape = `--shape:${size.width / size.height}`;
  if (!cut) return <div class="picture-finished" style={shape} />;
  const title = titleOf(cut.picture);
  return (
    <>
      <button
        type="button"
        class="picture-finished"
        style={shape}
        aria-haspopup="dialog"
        onClick={() => (enlarged.value = true)}
      >
        <img src={cut.url} alt={text.enlarge(title)} draggable={false} />
      </button>
      {enlarged.value && (
        <Dialog title={title} onClose={() => (enlarged.value = false)}>
          <img class="picture-enlarged" style={shape} src={cut.url} alt={text.finished(title)} draggable={false} />
          {display.value === 'picture' && cut.lookAlikes.size > 0 && <p>{text.lookAlikes}</p>}
          {cut.picture.kind === 'catalogue' && cut.picture.credit && (
            <p class="picture-credit muted small">{cut.picture.credit}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
