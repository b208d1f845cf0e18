import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Game, recordingOf } from '../../../game/index.ts';
import { countsForRecord } from '../../../scoring/index.ts';
import app from '../../../words/compiled/app.ts';
import text from '../../../words/compiled/outcome.ts';
import play from '../../../words/compiled/play.ts';
import { focusBoard } from '../../board/focus.ts';
import { dateOf, type Facts, isRanked } from '../../current/facts.ts';
import { resetBoard, starting } from '../../current/store.ts';
import { display } from '../../pictures/choice.ts';
import { ShareButton } from '../../pictures/sending/share-button.tsx';
import { shownPicture } from '../../pictures/shown.ts';
import { hrefOf } from '../../platform/router.ts';
import { recordingHref } from '../../playback/recording-links.tsx';
import { Verdict } from '../../playback/verdict.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { start } from './controls.tsx';
import RankedOutcome from './ranked-outcome.tsx';
import './outcome.css';

function whyNoRecord({ kind, whyPractice, day }: Facts, game: Game): string | undefined {
  if (kind === 'given' && day) return play.standing[whyPractice ?? 'day'];
  if (kind === 'given') return whyPractice === 'mix' ? text.noRecord.mix : text.noRecord.given;
  if (game.hinted) return text.noRecord.hinted;
  return countsForRecord(game) ? undefined : text.noRecord.limits;
}

function reset(): void {
  focusBoard();
  resetBoard();
}

/** What follows a win, in place of the controls. Every row has its room from the start, so nothing jumps. */
export default function Outcome({ facts, game }: { facts: Facts; game: Game }): JSX.Element {
  const { ticket, records = [] } = facts;
  const recording = useMemo(() => recordingOf(game), [game]);
  const reason = whyNoRecord(facts, game);
  const day = dateOf(facts);
  const pictured = display.value !== 'numbers';
  return (
    <section class="outcome">
      <h2>{text.solved}</h2>
      {records.length > 0 && (
        <p class="badge gold">
          <Icon icon="star" />
          {records.length > 1 ? text.bothRecords : play.newRecord[records[0]!]}
        </p>
      )}
      <Verdict recording={recording} pictured={pictured} />
      <div class="next-steps">
        {day ? (
          <Button look="primary" href={hrefOf('daily', { day })}>
            {app.views.daily}
          </Button>
        ) : (
          <Button look="primary large" busy={starting.value} onClick={start}>
            {play.start}
          </Button>
        )}
        <ShareButton captioned size={game.start} game={game} {...shownPicture()} />
        <IconButton
          captioned
          icon="play"
          label={app.views.replay}
          href={recordingHref('replay', recording, pictured)}
        />
        <IconButton captioned icon="reset" label={play.reset} onClick={reset} />
      </div>
      {reason && <p class="muted small">{reason}</p>}
      {!reason && ticket && isRanked(facts, game) && <RankedOutcome ticket={ticket} size={game.start} />}
    </section>
  );
}
