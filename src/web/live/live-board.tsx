import type { JSX } from 'preact';
import { skinFor } from '../pictures/display.ts';
import { askToKeepStorage } from '../platform/persistence.ts';
import { lazy } from '../ui/lazy.tsx';
import { useWakeLock } from '../ui/wake-lock.ts';
import { SessionBoard, type SessionBoardProps } from './session-board.tsx';

const Zoom = lazy(() => import('./zoom.tsx'));
/** Beyond this many cells a side, a phone's tiles are too small for a finger. */
const LARGE_SIDE = 8;

interface LiveBoardProps extends Omit<SessionBoardProps, 'onWin' | 'beside'> {
  /** Shows the player's picture, if they have chosen one, in place of `skin`. */
  readonly pictured?: boolean;
}

/** A session in one of the site's views, where there are pictures to choose and zooming. One to a view. */
export function LiveBoard({ pictured, ...props }: LiveBoardProps): JSX.Element {
  const { start } = props.session.value.game();
  const { width, height } = start;
  useWakeLock(props.session.value.status.value === 'playing' && !props.resting);
  return (
    <SessionBoard
      {...props}
      skin={pictured ? skinFor(start) : props.skin}
      onWin={askToKeepStorage}
      beside={(board, field) =>
        Math.max(width, height) > LARGE_SIDE && <Zoom key={`${width} ${height}`} board={board} field={field} />
      }
    />
  );
}
