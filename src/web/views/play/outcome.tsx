import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { elapsedMs, type Game, recordingOf } from '../../../game/index.ts';
import { countsForRecord, formatTime } from '../../../scoring/index.ts';
import text from '../../../words/compiled/outcome.ts';
import play from '../../../words/compiled/play.ts';
import { type Facts, isRanked } from '../../current/facts.ts';
import { display } from '../../pictures/display.ts';
import { RecordingLinks } from '../../playback/recording-links.tsx';
import { Icon } from '../../ui/icon.tsx';
import { StorageNote } from '../../ui/storage-note.tsx';
import RankedOutcome from './ranked-outcome.tsx';
import './outcome.css';

function whyNoRecord({ kind, whyPractice }: Facts, game: Game): string | undefined {
  if (kind === 'given') return whyPractice === 'mix' ? text.noRecord.mix : text.noRecord.given;
  if (game.hinted) return text.noRecord.hinted;
  return countsForRecord(game) ? undefined : text.noRecord.limits;
}

/** The card that follows a win. */
export default function Outcome({ facts, game }: { facts: Facts; game: Game }): JSX.Element {
  const { ticket, records = [] } = facts;
  const recording = useMemo(() => recordingOf(game), [game]);
  const reason = whyNoRecord(facts, game);
  return (
    <section class="card outcome stack">
      <div>
        <h2>{text.solved}</h2>
        <p>{text.summary({ moves: game.moves, time: formatTime(elapsedMs(game), 2) })}</p>
      </div>
      {records.length > 0 && (
        <p>
          <span class="badge gold">
            <Icon icon="star" />
            {records.length > 1 ? text.bothRecords : play.newRecord[records[0]!]}
          </span>
        </p>
      )}
      {reason && <p class="muted small">{reason}</p>}
      {!reason && ticket && isRanked(facts, game) && <RankedOutcome ticket={ticket} size={game.start} />}
      <RecordingLinks recording={recording} pictured={display.value !== 'numbers'} />
      {records.length === 1 && <StorageNote once />}
    </section>
  );
}
