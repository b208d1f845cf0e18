import type { JSX } from 'preact';
import { type Attempt, countedMoves, movesLeft, positionsSeen, RING_POSITIONS } from '../../../../coach/index.ts';
import app from '../../../../words/compiled/app.ts';
import text from '../../../../words/compiled/learn.ts';
import { Stat } from '../../../ui/stats.tsx';
import { GoalPicture, Sketch } from './lesson-look.tsx';
import './round-status.css';

/** A slot for each position that sliding can reach, filled as the child finds it. */
function Collection({ attempt }: { attempt: Attempt }): JSX.Element {
  const seen = positionsSeen(attempt.game);
  return (
    <div class="collection" role="img" aria-label={text.swap.found({ found: seen.length, all: RING_POSITIONS })}>
      {Array.from({ length: RING_POSITIONS }, (_, slot) =>
        seen[slot] ? <Sketch key={slot} lesson={attempt.lesson} board={seen[slot]} /> : <i key={slot} />,
      )}
    </div>
  );
}

/** The goal in small, and the counts that matter in this kind of round. */
export function RoundStatus({ attempt }: { attempt: Attempt }): JSX.Element {
  const { lesson, round, game, par } = attempt;
  return (
    <>
      <GoalPicture lesson={lesson} />
      {round.mode === 'swap' ? (
        <Collection attempt={attempt} />
      ) : (
        <dl class="stats">
          <Stat label={app.moves}>{countedMoves(game).length}</Stat>
          {round.mode === 'exact' && <Stat label={text.movesLeft}>{movesLeft(attempt, game)}</Stat>}
          {round.mode === 'alone' && <Stat label={text.fewest}>{par ?? '…'}</Stat>}
        </dl>
      )}
    </>
  );
}
