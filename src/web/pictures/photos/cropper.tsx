import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../../puzzle/index.ts';
import photos from '../../../words/compiled/photos.ts';
import { announce } from '../../ui/announcer.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { OwnPhoto } from '../choice.ts';
import { type Crop, covering, degreesOf, MAX_TILT, MAX_ZOOM, scaleOf, WHOLE } from '../cutting/crop.ts';
import { paintCrop } from '../cutting/paint.ts';
import { afterKey, followPointers } from './crop-input.ts';
import { type Draft, keepDraft } from './use-draft.ts';
import './cropper.css';

const TURN_LEFT = { path: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13' };
/** The preview's longer side in CSS pixels, at most. */
const PREVIEW_SIDE = 440;
const BLURRED_BELOW = 400;

const percent = (share: number): number => Math.round(share * 100);

interface CropperProps {
  readonly draft: Draft;
  readonly size: Size;
  readonly onDone: (photo: OwnPhoto) => void;
  readonly onCancel: () => void;
}

interface SliderProps {
  readonly label: string;
  readonly range: { readonly min: number; readonly max: number; readonly step: number };
  readonly value: number;
  readonly spoken: string;
  readonly onInput: (value: number) => void;
}

function Slider({ label, range, value, spoken, onInput }: SliderProps): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <input
        type="range"
        {...range}
        value={value}
        aria-valuetext={spoken}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function Cropper({ draft, size, onDone, onCancel }: CropperProps): JSX.Element {
  const text = photos.crop;
  const { bitmap } = draft;
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const helpId = useId();
  const crop = useSignal(covering(draft.kept?.crop ?? WHOLE, bitmap, size));
  const state = useSignal<'cropping' | 'saving' | 'failed'>('cropping');
  const { zoom, turns, tilt } = crop.value;
  const cells = Math.max(size.width, size.height);
  const cell = Math.ceil((PREVIEW_SIDE * Math.max(1.5, devicePixelRatio)) / cells);

  useLayoutEffect(() => followPointers(frame.current!, crop, bitmap), []);
  useLayoutEffect(() => paintCrop(canvas.current!.getContext('2d')!, bitmap, crop.value), [crop.value, cell]);

  const adjust = (change: Partial<Crop>): Crop => (crop.value = covering({ ...crop.value, ...change }, bitmap, size));
  const say = (now: Crop): void =>
    announce(
      text.position({ across: percent(now.x), down: percent(now.y), zoom: percent(now.zoom), angle: degreesOf(now) }),
    );

  async function save(): Promise<void> {
    if (state.value === 'saving') return;
    state.value = 'saving';
    const stillOpen = (): boolean => Boolean(frame.current?.closest('dialog[open]'));
    const photo = await keepDraft(draft, crop.value, stillOpen).catch(() => undefined);
    if (photo) onDone(photo);
    else state.value = 'failed';
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = afterKey(event, crop.value, bitmap, size);
    if (!next && event.key !== 'Enter') return;
    event.preventDefault();
    if (next) say(adjust(next));
    else save();
  }

  return (
    <Dialog title={text.title} onClose={onCancel}>
      <div class="cropper" style={`--columns:${size.width};--rows:${size.height}`}>
        <div
          ref={frame}
          class="cropper-frame"
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the arrow keys
          tabIndex={0}
          autofocus
          aria-label={text.area}
          aria-describedby={helpId}
          onKeyDown={onKeyDown}
        >
          <canvas ref={canvas} width={cell * size.width} height={cell * size.height} />
        </div>
        <div class="cropper-controls">
          <p id={helpId} class="muted small">
            {text.help}
          </p>
          <Slider
            label={text.zoom}
            range={{ min: 1, max: MAX_ZOOM, step: 0.05 }}
            value={zoom}
            spoken={text.percent({ percent: percent(zoom) })}
            onInput={(value) => adjust({ zoom: value })}
          />
          <Slider
            label={text.tilt}
            range={{ min: -MAX_TILT, max: MAX_TILT, step: 1 }}
            value={tilt}
            spoken={text.degrees({ angle: tilt })}
            onInput={(value) => adjust({ tilt: value })}
          />
          <div class="cropper-buttons">
            <IconButton icon={TURN_LEFT} label={text.left} onClick={() => say(adjust({ turns: turns - 1 }))} />
            <IconButton icon="reset" label={text.right} onClick={() => say(adjust({ turns: turns + 1 }))} />
            <Button look="primary" busy={state.value === 'saving'} onClick={save}>
              {text.use}
            </Button>
          </div>
          <p class="cropper-note muted small" role="status">
            {state.value === 'failed'
              ? photos.failed
              : cells / scaleOf(crop.value, bitmap, size) < BLURRED_BELOW && text.blurred}
          </p>
        </div>
      </div>
    </Dialog>
  );
}
