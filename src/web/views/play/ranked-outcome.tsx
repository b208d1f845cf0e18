import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Finished } from '../../../api/index.ts';
import { formatSize, type Size } from '../../../puzzle/index.ts';
import { MEASURES } from '../../../scoring/index.ts';
import { focusBoard } from '../../board/focus.ts';
import { messages } from '../../i18n/messages/index.ts';
import { type Delivery, delivery, watched } from '../../net/outbox.ts';
import { useOwnName } from '../../net/own-name.ts';
import type { Ticket } from '../../net/ranking.ts';
import { hrefOf } from '../../platform/router.ts';
import { prefersStillness } from '../../profile/appearance.ts';
import { NameForm } from '../../standings/name-form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stat } from '../../ui/stats.tsx';
import '../../standings/online.css';

const text = messages.online.outcome;

function Placing({ answer: { ranks, records } }: { answer: Finished }): JSX.Element {
  const broken = MEASURES.filter((by) => records[by]);
  return (
    <>
      {broken.length > 0 && (
        <p class="row centre">
          {broken.map((by) => (
            <span key={by} class="badge gold">
              <Icon icon="trophy" />
              {text.record[by]}
            </span>
          ))}
        </p>
      )}
      {ranks && (
        <dl class="stats">
          {MEASURES.map((by) => (
            <Stat key={by} label={text.rankLabel[by]}>
              {text.rank(ranks[by])}
            </Stat>
          ))}
        </dl>
      )}
    </>
  );
}

let invited = false;

/** On a phone it starts out below the fold. It asks for attention once, and then leaves the page where it is. */
function Invitation(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!invited)
      element.current?.scrollIntoView({ block: 'nearest', behavior: prefersStillness() ? 'auto' : 'smooth' });
    invited = true;
  }, []);
  return (
    <div ref={element}>
      <p class="small">{text.unlisted}</p>
      <NameForm onSaved={focusBoard} />
    </div>
  );
}

function noteOn(outcome: Delivery): string | undefined {
  if (outcome.state === 'refused') return text.refused(outcome.code);
  if (outcome.state === 'ranked') return outcome.late ? text.late(outcome.answer.timeMs) : undefined;
  return text[outcome.state];
}

export default function RankedOutcome({
  ticket: { attemptId, daily },
  size,
}: {
  ticket: Ticket;
  size: Size;
}): JSX.Element | null {
  useEffect(() => {
    watched.value = attemptId;
    return () => {
      watched.value = undefined;
    };
  }, [attemptId]);

  const name = useOwnName();
  const outcome = delivery.value;
  if (outcome?.attemptId !== attemptId) return null;
  const note = noteOn(outcome);
  const ranked = outcome.state === 'ranked';
  return (
    <div class="ranked-outcome">
      {/* A region of its own, so that it is spoken after the win and not in place of it. */}
      <div role="status">
        {ranked && <Placing answer={outcome.answer} />}
        {note && <p class="muted small">{note}</p>}
      </div>
      {ranked && !name && <Invitation />}
      {ranked && (
        <a href={daily ? hrefOf('daily') : hrefOf('scores', { size: formatSize(size) })}>
          {daily ? text.seeDaily : text.seeScores}
        </a>
      )}
    </div>
  );
}
