import type { JSX } from 'preact';
import { OPPOSITE } from '../../puzzle/index.ts';
import { signalSlide } from '../board/move-feedback.ts';
import { useReadingKeys } from '../board/reading-keys.ts';
import { messages } from '../i18n/messages/index.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { useShortcuts } from '../ui/shortcuts.ts';
import type { Playback } from './playback.ts';
import './replay.css';

const text = messages.replay;

interface TransportButtonsProps {
  readonly playback: Playback;
  readonly speed?: number;
  /** Makes stepping on the main button, with these words, for somebody who copies the moves one by one. */
  readonly nextCaption?: string;
}

/** The buttons and keys that step through a recording, or run it. */
export function TransportButtons({ playback, speed = 1, nextCaption }: TransportButtonsProps): JSX.Element {
  const { moves } = playback.recording;
  const index = playback.index.value;
  const playing = playback.playing.value;

  const toggle = (): void => (playback.playing.peek() ? playback.pause() : playback.play(speed));
  function step(by: 1 | -1): void {
    const at = playback.index.peek();
    const move = moves[by > 0 ? at : at - 1];
    if (move) signalSlide(playback.board.peek(), { direction: by > 0 ? move : OPPOSITE[move], count: 1 });
    playback.seek(at + by);
  }

  useShortcuts([
    { key: ' ', shown: messages.keys.space, label: text.playOrPause, run: toggle },
    { key: 'arrowleft', shown: '←', label: text.previous, repeats: true, run: () => step(-1) },
    { key: 'arrowright', shown: '→', label: text.next, repeats: true, run: () => step(1) },
    ...useReadingKeys(() => playback.board.peek()),
  ]);

  return (
    <div class="transport-buttons">
      <IconButton icon="first" label={text.first} disabled={index === 0} onClick={() => playback.seek(0)} />
      <IconButton icon="back" label={text.previous} disabled={index === 0} onClick={() => step(-1)} />
      <button
        type="button"
        class={nextCaption ? 'icon-button' : 'button primary'}
        aria-label={playing ? text.pause : text.play}
        onClick={toggle}
      >
        <Icon icon={playing ? 'pause' : 'play'} />
      </button>
      {nextCaption ? (
        <button type="button" class="button primary" aria-disabled={index === moves.length} onClick={() => step(1)}>
          {nextCaption}
        </button>
      ) : (
        <IconButton icon="next" label={text.next} disabled={index === moves.length} onClick={() => step(1)} />
      )}
      <IconButton
        icon="last"
        label={text.last}
        disabled={index === moves.length}
        onClick={() => playback.seek(moves.length)}
      />
    </div>
  );
}
