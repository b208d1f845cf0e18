import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Size } from '../../puzzle/index.ts';
import text from '../../words/compiled/pictures.ts';
import { Dialog } from '../ui/dialog.tsx';
import { display } from './choice.ts';
import { cuttingFor } from './chosen-cut.ts';
import type { Cutting } from './cutting/cut.ts';
import { creditLabel, titleLabel, titleOf } from './labels.tsx';
import './finished-picture.css';

interface FinishedPictureProps {
  readonly size: Size;
  /** In place of the player's chosen picture. */
  readonly given?: Cutting;
}

/** The picture that the player is working towards, and how far it has loaded. Pressing it enlarges it. */
export default function FinishedPicture({ size, given }: FinishedPictureProps): JSX.Element {
  const enlarged = useSignal(false);
  const cutting = given ?? cuttingFor(size);
  const [cut, progress] = [cutting.cut.value, cutting.progress.value];
  const shape = `--shape:${size.width / size.height}`;
  const title = cut ? titleOf(cut.picture) : '';
  const credit = cut && creditLabel(cut.picture);
  return (
    <div class="picture-finished" style={shape}>
      {cut && (
        <button type="button" aria-haspopup="dialog" onClick={() => (enlarged.value = true)}>
          <img src={cut.url} alt={text.enlarge({ title })} draggable={false} />
        </button>
      )}
      {progress !== undefined && (
        <div
          class="picture-progress"
          style={`--share:${progress}`}
          role="progressbar"
          aria-label={text.loadingPicture}
          aria-valuenow={progress ? Math.round(progress * 100) : undefined}
        />
      )}
      {cut && enlarged.value && (
        <Dialog title={titleLabel(cut.picture)} onClose={() => (enlarged.value = false)}>
          <img class="picture-enlarged" src={cut.url} alt={text.finished({ title })} draggable={false} />
          {(given || display.value === 'picture') && cut.numbered.size > 0 && <p>{text.lookAlikes}</p>}
          {credit && <p class="picture-credit muted small">{credit}</p>}
        </Dialog>
      )}
    </div>
  );
}
