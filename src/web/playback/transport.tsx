import type { JSX } from 'preact';
import app from '../../words/compiled/app.ts';
import text from '../../words/compiled/playback.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Select } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { Playback } from './playback.ts';
import './transport.css';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

interface TransportProps {
  readonly playback: Playback;
  /** Makes stepping on the main button, for somebody who copies the moves one by one. */
  readonly stepwise?: boolean;
}

/** The buttons, keys and slider that step through a recording, or run it. Like a chart, it never mirrors. */
export function Transport({ playback, stepwise }: TransportProps): JSX.Element {
  const { step, seek, speed } = playback;
  const [index, total] = [playback.index.value, playback.recording.moves.length];
  const playing = playback.playing.value;
  const toggle = (): void => (playback.playing.peek() ? playback.pause() : playback.play());

  useShortcuts([
    { key: ' ', shown: app.space, label: text.playOrPause, run: toggle },
    { key: 'arrowleft', shown: '←', label: text.previous, repeats: true, run: () => step(-1) },
    { key: 'arrowright', shown: '→', label: text.next, repeats: true, run: () => step(1) },
  ]);

  return (
    <>
      <div class="transport-buttons" dir="ltr">
        <IconButton icon="first" label={text.first} disabled={index === 0} onClick={() => seek(0)} />
        <IconButton icon="back" label={text.previous} disabled={index === 0} onClick={() => step(-1)} />
        <button
          type="button"
          class={stepwise ? 'icon-button' : 'button primary'}
          aria-label={playing ? text.pause : text.play}
          onClick={toggle}
        >
          <Icon icon={playing ? 'pause' : 'play'} />
        </button>
        {stepwise ? (
          <Button look="primary" disabled={index === total} onClick={() => step(1)}>
            {text.stepOn}
          </Button>
        ) : (
          <IconButton icon="next" label={text.next} disabled={index === total} onClick={() => step(1)} />
        )}
        <IconButton icon="last" label={text.last} disabled={index === total} onClick={() => seek(total)} />
      </div>
      <div class="transport-track" dir="ltr">
        <input
          type="range"
          aria-label={text.position}
          aria-valuetext={text.made({ index, total })}
          min={0}
          max={total}
          value={index}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <Select
          class={undefined}
          aria-label={text.speed}
          title={text.speed}
          options={SPEEDS}
          name={(factor) => text.times({ factor })}
          value={speed.value}
          onChange={(factor) => (speed.value = factor)}
        />
      </div>
    </>
  );
}
