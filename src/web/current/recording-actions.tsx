import type { JSX } from 'preact';
import type { Recording } from '../../game/index.ts';
import { type Board, formatBoard, formatMoves } from '../../puzzle/index.ts';
import text from '../../words/compiled/playback.ts';
import { absoluteUrl, navigate } from '../platform/router.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { copyText } from '../ui/sharing.ts';
import { practise } from './store.ts';
import './recording-actions.css';

/** Opens a position on the Play view, for practice. */
export function openForPractice(position: Board): void {
  practise(position);
  navigate('play');
}

/** Copies a recording's board, its moves, or the link `href` to it, or plays its board. */
export function RecordingActions({ recording, href }: { recording: Recording; href: string }): JSX.Element {
  const actions: [IconName, string, () => unknown][] = [
    ['link', text.copyLink, () => copyText(absoluteUrl(href))],
    ['tiles', text.tryIt, () => openForPractice(recording.start)],
    ['copy', text.copyBoard, () => copyText(formatBoard(recording.start))],
    ['copy', text.copyMoves, () => copyText(formatMoves(recording.moves))],
  ];
  return (
    <div class="recording-actions">
      {actions.map(([icon, label, run]) => (
        <button key={label} type="button" class="button small" onClick={run}>
          <Icon icon={icon} />
          {label}
        </button>
      ))}
    </div>
  );
}
