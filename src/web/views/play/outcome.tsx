import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { elapsedMs, type Game, recordingOf } from '../../../game/index.ts';
import { countsForRecord, formatTime } from '../../../scoring/index.ts';
import text from '../../../words/compiled/outcome.ts';
import play from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import { type Facts, isRanked } from '../../current/facts.ts';
import { resetBoard, starting } from '../../current/store.ts';
import { display } from '../../pictures/choice.ts';
import { ShareButton } from '../../pictures/sending/share-button.tsx';
import { shownPicture } from '../../pictures/shown.ts';
import { RecordingLinks } from '../../playback/recording-links.tsx';
import { WorldBests } from '../../standings/world-bests.tsx';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { start } from './controls.tsx';
import RankedOutcome from './ranked-outcome.tsx';
import './outcome.css';

function whyNoRecord({ kind, whyPractice }: Facts, game: Game): string | undefined {
  if (kind === 'given') return whyPractice === 'mix' ? text.noRecord.mix : text.noRecord.given;
  if (game.hinted) return text.noRecord.hinted;
  return countsForRecord(game) ? undefined : text.noRecord.limits;
}

function reset(): void {
  focusBoard();
  resetBoard();
}

/** What follows a win, in place of the controls: a card with one headline and the next step, and the rest under it. */
export default function Outcome({ facts, game }: { facts: Facts; game: Game }): JSX.Element {
  const { ticket, records = [] } = facts;
  const recording = useMemo(() => recordingOf(game), [game]);
  const reason = whyNoRecord(facts, game);
  return (
    <section class="outcome">
      <h2>{text.solved}</h2>
      {records.length > 0 && (
        <p class="badge gold">
          <Icon icon="star" />
          {records.length > 1 ? text.bothRecords : play.newRecord[records[0]!]}
        </p>
      )}
      <p class="summary">{text.summary({ moves: game.moves, time: formatTime(elapsedMs(game), 2) })}</p>
      <div class="next-steps">
        <Button look="primary start" busy={starting.value} onClick={start}>
          {play.start}
        </Button>
        <ShareButton size={game.start} game={game} {...shownPicture()} />
      </div>
      <WorldBests size={game.start} />
      {reason && <p class="muted small">{reason}</p>}
      {!reason && ticket && isRanked(facts, game) && <RankedOutcome ticket={ticket} size={game.start} />}
      <div class="other-steps">
        <RecordingLinks recording={recording} pictured={display.value !== 'numbers'} />
        <Button look="small" icon="reset" onClick={reset}>
          {play.reset}
        </Button>
      </div>
    </section>
  );
}
