import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatSize, MAX_SIDE, MIN_SIDE, type Size, sameSize } from '../../puzzle/index.ts';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/sizes.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/form.tsx';
import './size-picker.css';

const PRESETS: readonly Size[] = [2, 3, 4, 5, 6, 8].map((side) => ({ width: side, height: side }));
const SIDES = Array.from({ length: MAX_SIDE - MIN_SIDE + 1 }, (_, index) => MIN_SIDE + index);

function Miniature({ width, height }: Size): JSX.Element {
  return (
    <span class="miniature" style={`--columns:${width}`}>
      {Array.from({ length: width * height - 1 }, (_, cell) => (
        <i key={cell} />
      ))}
    </span>
  );
}

/** The common squares at one press, and any other size by width and height. */
export function SizePicker({ size, onChoose }: { size: Size; onChoose: (size: Size) => void }): JSX.Element {
  const custom = useSignal<Size>({ width: size.width, height: size.height });
  return (
    <>
      <div class="size-presets">
        {PRESETS.map((preset) => (
          <Button key={formatSize(preset)} aria-pressed={sameSize(preset, size)} onClick={() => onChoose(preset)}>
            <Miniature {...preset} />
            {app.size(preset)}
          </Button>
        ))}
      </div>
      <div class="size-custom">
        {(['width', 'height'] as const).map((side) => (
          <label key={side} class="field">
            <span>{text[side]}</span>
            <Select
              options={SIDES}
              name={String}
              value={custom.value[side]}
              onChange={(length) => (custom.value = { ...custom.value, [side]: length })}
            />
          </label>
        ))}
        <Button onClick={() => onChoose(custom.value)}>{text.use(custom.value)}</Button>
      </div>
    </>
  );
}
