import type { JSX } from 'preact';
import type { Recording } from '../../game/index.ts';
import { type Board, formatBoard, formatMoves } from '../../puzzle/index.ts';
import text from '../../words/compiled/playback.ts';
import { absoluteUrl, navigate } from '../platform/router.ts';
import { Button } from '../ui/button.tsx';
import type { IconSource } from '../ui/icon.tsx';
import { LINK } from '../ui/more-icons.ts';
import { copyText } from '../ui/sharing.ts';
import { practise } from './store.ts';
import './recording-actions.css';

/** Opens a position on the Play view, for practice. */
export function openForPractice(position: Board): void {
  practise(position);
  navigate('play');
}

interface RecordingActionsProps {
  readonly recording: Recording;
  readonly href: string;
  /** False for a board that is meant for another goal than the game's. */
  readonly playable?: boolean;
}

/** Copies a recording's board, its moves, or the link `href` to it, or plays its board. */
export function RecordingActions({ recording, href, playable = true }: RecordingActionsProps): JSX.Element {
  const actions: [IconSource, string, () => unknown][] = [
    [LINK, text.copyLink, () => copyText(absoluteUrl(href))],
    ['tiles', text.tryIt, () => openForPractice(recording.start)],
    ['copy', text.copyBoard, () => copyText(formatBoard(recording.start))],
    ['copy', text.copyMoves, () => copyText(formatMoves(recording.moves))],
  ];
  return (
    <div class="recording-actions">
      {actions
        .filter(([icon]) => playable || icon !== 'tiles')
        .map(([icon, label, run]) => (
          <Button key={label} look="small" icon={icon} onClick={run}>
            {label}
          </Button>
        ))}
    </div>
  );
}
