import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { SentPuzzle } from '../../../game/sent/puzzle.ts';
import { solvedBoard } from '../../../puzzle/index.ts';
import { formatTime } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import pictures from '../../../words/compiled/pictures.ts';
import play from '../../../words/compiled/play.ts';
import text from '../../../words/compiled/send-view.ts';
import { BoardView } from '../../board/board-view.tsx';
import { MainButton } from '../../ui/main-button.tsx';
import { PictureNotice, titleOf } from './parts.tsx';
import type { ReceivedPicture } from './sent-picture.ts';

function Wrapping({ label }: { label: string }): JSX.Element {
  return (
    <div class="wrapping">
      <svg viewBox="0 0 120 90" aria-hidden="true">
        <path class="tails" d="M56 45 34 84l13-3 6 9 9-40zM64 45l22 39-13-3-6 9-9-40z" />
        <path d="M60 45C44 8 6 8 6 38s34 22 54 7zM60 45c16-37 54-37 54-7s-34 22-54 7z" />
        <path class="tails" d="M58 45C46 30 26 26 26 38s20 10 32 7zM62 45c12-15 32-19 32-7s-20 10-32 7z" />
        <rect x="49" y="33" width="22" height="23" rx="8" />
      </svg>
      <span>{label}</span>
    </div>
  );
}

interface InvitationProps {
  readonly puzzle: SentPuzzle;
  readonly picture: ReceivedPicture;
  readonly onStart: () => void;
}

/** Who sent it, and a wrapped board. Nothing of the position or the picture is in the page yet. */
export function Invitation({ puzzle, picture, onStart }: InvitationProps): JSX.Element {
  const { start, from, greeting, to } = puzzle;
  const loading = Boolean(picture.skin) && !picture.cut.value;
  const { result } = from;
  const headingId = useId();
  return (
    // Named, so that a screen reader says who sent it as Start takes the focus.
    <section class="stage invitation" aria-labelledby={headingId}>
      <header id={headingId}>
        <h1>{titleOf(puzzle)}</h1>
        <p>{result ? text.toBeat({ moves: result.moves, time: formatTime(result.timeMs, 2) }) : text.task}</p>
        {greeting && !to && <p class="muted">{text.hasGreeting}</p>}
        <PictureNotice picture={picture} />
      </header>
      <div class="stage-board">
        <BoardView board={solvedBoard(start)} cover={<Wrapping label={app.size(start)} />} decorative />
      </div>
      <div class="sent-side">
        <MainButton
          icon="play"
          label={picture.problem ? text.picture.numbers : play.start}
          disabled={loading}
          onClick={onStart}
        />
        <p class="muted small" role="status">
          {loading && pictures.loadingPicture}
        </p>
      </div>
    </section>
  );
}
