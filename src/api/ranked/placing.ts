// What may truly be said of a ranked result.
import { MEASURES, type Measure } from '../../scoring/index.ts';
import type { Finished, Leaderboard } from '../schemas.ts';

export interface Placing {
  readonly headline: 'topTime' | 'topMoves' | 'placed' | 'held' | 'wouldPlace' | 'listed' | 'unlisted';
  /** The places of the player's bests, which are what the tables show. */
  readonly ranks: Readonly<Record<Measure, number>> | undefined;
}

export interface Evidence {
  readonly attemptId: string;
  readonly answer: Finished;
  readonly named: boolean;
  /** The two tables as they stand now, with the player's own rows, if they could be loaded. */
  readonly tops: Readonly<Record<Measure, Leaderboard>> | undefined;
}

export function placingOf({ attemptId, answer, named, tops }: Evidence): Placing {
  // The tables come first: the answer may be old.
  const [time, moves] = MEASURES.map((by) => {
    const own = tops?.[by].you;
    if (own) return { rank: own.rank, best: own.attemptId === attemptId };
    const then = answer.standing?.[by];
    const leader = tops?.[by].entries[0];
    const beaten = leader && (by === 'time' ? leader.timeMs < answer.timeMs : leader.moves < answer.moves);
    return then?.best && then.rank === 1 && beaten ? undefined : then;
  });
  const ranks = time && moves && { time: time.rank, moves: moves.rank };
  // To be first of one is no news.
  const hasRivals = tops ? tops.time.total > (tops.time.you ? 1 : 0) : Boolean(time && time.rank > 1);
  if (!ranks || !hasRivals) return { ranks, headline: named ? 'listed' : 'unlisted' };
  if (time.best && time.rank === 1) return { ranks, headline: 'topTime' };
  if (moves.best && moves.rank === 1) return { ranks, headline: 'topMoves' };
  return { ranks, headline: named ? (time.best ? 'placed' : 'held') : 'wouldPlace' };
}
