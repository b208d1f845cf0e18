import type { JSX } from 'preact';
import { type Attempt, positionsSeen, RING_POSITIONS } from '../../../coach/index.ts';
import { messages } from '../../i18n/messages/index.ts';
import { Stat } from '../../ui/stats.tsx';
import { GoalPicture, Sketch } from './lesson-look.tsx';
import './round-status.css';

const text = messages.learn;

/** A slot for each position that sliding can reach, filled as the child finds it. */
function Collection({ attempt }: { attempt: Attempt }): JSX.Element {
  const seen = positionsSeen(attempt);
  return (
    <div class="collection" role="img" aria-label={text.swap.found(seen.length, RING_POSITIONS)}>
      {Array.from({ length: RING_POSITIONS }, (_, slot) =>
        seen[slot] ? <Sketch key={slot} lesson={attempt.lesson} board={seen[slot]} /> : <i key={slot} />,
      )}
    </div>
  );
}

/** The goal in small, and the counts that matter in this kind of round. */
export function RoundStatus({ attempt }: { attempt: Attempt }): JSX.Element {
  const { lesson, round, moves, par } = attempt;
  return (
    <>
      <GoalPicture lesson={lesson} />
      {round.mode === 'swap' ? (
        <Collection attempt={attempt} />
      ) : (
        <dl class="stats">
          <Stat label={text.moves}>{moves.length}</Stat>
          {round.mode === 'exact' && <Stat label={text.movesLeft}>{par! - moves.length}</Stat>}
          {round.mode === 'alone' && <Stat label={text.par}>{par ?? text.parUnknown}</Stat>}
        </dl>
      )}
    </>
  );
}
