import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { elapsedMs, recordingOf } from '../../../game/index.ts';
import { countsForRecord } from '../../../scoring/index.ts';
import { isRanked, type Session } from '../../current/session.ts';
import { newRecords } from '../../current/store.ts';
import { messages } from '../../i18n/messages/index.ts';
import { RecordingLinks } from '../../playback/recording-links.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';

const text = messages.play;
const RankedOutcome = lazy(() => import('./ranked-outcome.tsx'));

function whyNoRecord({ kind, game }: Session): string | undefined {
  if (kind === 'given') return text.noRecord.given;
  if (game.hinted) return text.noRecord.hinted;
  return countsForRecord(game) ? undefined : text.noRecord.limits;
}

/** The card that follows a win. */
export function Outcome({ won }: { won: Session }): JSX.Element {
  const { game, ticket } = won;
  const card = useRef<HTMLElement>(null);
  const recording = useMemo(() => recordingOf(game), [game]);
  const reason = whyNoRecord(won);
  useEffect(() => card.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <section ref={card} class="card outcome stack">
      <div>
        <h2>{text.solved}</h2>
        <p>{text.summary({ timeMs: elapsedMs(game), moves: game.moves })}</p>
      </div>
      {newRecords.value.length > 0 && (
        <p class="row centre">
          {newRecords.value.map((by) => (
            <span key={by} class="badge gold">
              <Icon icon="star" />
              {text.newRecord[by]}
            </span>
          ))}
        </p>
      )}
      {reason && <p class="muted small">{reason}</p>}
      {!reason && ticket && isRanked(won) && <RankedOutcome ticket={ticket} size={game.start} />}
      <RecordingLinks recording={recording} />
    </section>
  );
}
