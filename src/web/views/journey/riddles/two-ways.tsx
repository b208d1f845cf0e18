import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { applyMoves, type Board, type Direction } from '../../../../puzzle/index.ts';
import app from '../../../../words/compiled/app.ts';
import boardText from '../../../../words/compiled/board.ts';
import text from '../../../../words/compiled/riddle.ts';
import { BoardView } from '../../../board/board-view.tsx';
import type { Scene } from '../../../board/scene.ts';
import { prefersStillness } from '../../../platform/preferences.ts';
import { IconButton } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useInterval } from '../../../ui/timers.ts';

const MOVE_MS = 700;

interface TwoWaysProps {
  readonly scene: Scene;
  readonly start: Board;
  readonly own: readonly Direction[];
  readonly shortest: readonly Direction[];
  readonly onClose: () => void;
}

/** The child's way and the shortest, side by side and move for move. */
export function TwoWays({ scene, start, own, shortest, onClose }: TwoWaysProps): JSX.Element {
  const made = useSignal(0);
  const wantsToPlay = useSignal(!prefersStillness());
  const playing = wantsToPlay.value && made.value < own.length;
  useInterval(() => made.value++, playing && MOVE_MS);

  const ways = [
    { title: text.ownWay, moves: own },
    { title: text.shortestWay, moves: shortest },
  ];

  function spoken({ title, moves }: (typeof ways)[number]): string {
    const direction = moves[made.value - 1];
    if (!direction) return '';
    const [before, after] = [made.value - 1, made.value].map((count) => applyMoves(start, moves.slice(0, count)));
    const tiles = scene.name(after!.tiles[before!.gap]!, before!.gap);
    return `${title}: ${boardText.moved({ tiles, direction, home: 'none', arrived: '' })}`;
  }

  function toggle(): void {
    wantsToPlay.value = !playing;
    if (made.value === own.length) made.value = 0;
  }

  return (
    <Dialog wide title={text.shortestWay} onClose={onClose}>
      <div class="two-ways">
        {ways.map(({ title, moves }) => (
          <figure key={title}>
            <BoardView
              decorative
              scene={scene}
              board={applyMoves(start, moves.slice(0, made.value))}
              won={made.value >= moves.length}
            />
            <figcaption>
              {title}
              <b dir="ltr">
                {Math.min(made.value, moves.length)} / {moves.length}
              </b>
            </figcaption>
          </figure>
        ))}
      </div>
      <div class="two-ways-controls">
        <IconButton icon={playing ? 'pause' : 'play'} label={text.watch} aria-pressed={playing} onClick={toggle} />
        <input
          type="range"
          max={own.length}
          value={made.value}
          aria-label={app.moves}
          aria-valuetext={made.value > 0 ? ways.map(spoken).join(' ') : undefined}
          onInput={({ currentTarget }) => {
            wantsToPlay.value = false;
            made.value = currentTarget.valueAsNumber;
          }}
        />
      </div>
    </Dialog>
  );
}
