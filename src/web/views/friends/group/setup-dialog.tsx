import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Race } from '../../../../api/friends/index.ts';
import { MIXES, parseSize } from '../../../../puzzle/index.ts';
import { MEASURES } from '../../../../scoring/index.ts';
import app from '../../../../words/compiled/app.ts';
import pictures from '../../../../words/compiled/pictures.ts';
import text from '../../../../words/compiled/race.ts';
import sizes from '../../../../words/compiled/sizes.ts';
import { titleLabel } from '../../../pictures/labels.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/choice.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { lazy } from '../../../ui/lazy.tsx';

const PictureChooser = lazy(() => import('./picture-chooser.tsx'));

const SIZES = ['3x2', '3x3', '4x3', '4x4', '5x5', '6x6'];

/** What the host chooses. The picture's thumbnail is relative to the page. */
export type Terms = Pick<Race, 'size' | 'mix' | 'by' | 'picture'>;

interface SetupDialogProps {
  readonly terms: Terms;
  readonly onChange: (change: Partial<Terms>) => void;
  readonly onClose: () => void;
}

export function SetupDialog({ terms, onChange, onClose }: SetupDialogProps): JSX.Element {
  const { picture } = terms;
  const choosing = useSignal(false);
  return (
    <>
      <Dialog title={text.next} onClose={onClose}>
        <div class="race-sizes">
          <Choice
            label={app.boardSize}
            options={SIZES}
            name={(size) => app.size(parseSize(size))}
            value={terms.size}
            onChange={(size) => onChange({ size })}
          />
        </div>
        <Choice
          label={sizes.mix}
          options={MIXES}
          name={(mix) => sizes.mixes[mix]}
          value={terms.mix}
          onChange={(mix) => onChange({ mix })}
        />
        <Choice
          label={text.winner}
          options={MEASURES}
          name={(by) => text.measures[by]}
          value={terms.by}
          onChange={(by) => onChange({ by })}
        />
        {terms.by === 'moves' && <p class="muted small">{text.movesNote}</p>}
        <Button look="terms-button" opensDialog onClick={() => (choosing.value = true)}>
          {picture ? <img src={picture.thumbnailUrl} alt="" /> : <Icon icon="picture" />}
          <span>
            <small>{pictures.display}</small>{' '}
            <b>{picture ? titleLabel({ ...picture, kind: 'catalogue' }) : pictures.displays.numbers}</b>
          </span>
          <Icon icon="next" />
        </Button>
        <Button look="primary" onClick={onClose}>
          {text.done}
        </Button>
      </Dialog>
      {choosing.value && (
        <PictureChooser
          current={picture?.id}
          onPick={(picked) => onChange({ picture: picked })}
          onClose={() => (choosing.value = false)}
        />
      )}
    </>
  );
}
