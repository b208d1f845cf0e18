// Scores are tallied in bands, each named by its lowest score. The tallies are stored, so a change needs a migration.
import { MAX_MOVES, MAX_TIME_MS, type Measure } from '../../scoring/index.ts';

/** A score is one measure times its weight, plus the other, so lower scores are better and ties are settled. */
export const SCORE_WEIGHT: Readonly<Record<Measure, number>> = { time: MAX_MOVES + 1, moves: MAX_TIME_MS + 1 };

const roundDown = (value: number, bits: number): number =>
  value - (value % 2 ** Math.max(0, value.toString(2).length - bits));

/** Bands are 2 to 3% wide at any scale. */
export const bandOf = (score: number): number => roundDown(score, 6);

/** Every finish is ranked on the plain all-time leaderboards, which are also the longest, so their bands are split. */
const hasFineBands = (leaderboard: string): boolean => leaderboard.startsWith('all/') && leaderboard.endsWith('//');

/** Where a leaderboard's fine bands are tallied. */
export const fineKey = (leaderboard: string): string => `${leaderboard}fine`;

export function fineBandOf(leaderboard: string, score: number): number {
  if (!hasFineBands(leaderboard)) return bandOf(score);
  if (leaderboard.endsWith('/time//')) return roundDown(score, 11);
  // Many players share a number of moves, and only their times part them.
  const time = score % SCORE_WEIGHT.moves;
  return Math.max(bandOf(score), score - time + roundDown(time, 6));
}

type Scored = { readonly leaderboard: string; readonly score: number };
type Tally = { leaderboard: string; band: number; players: number };

/** What the tallies gain when some bests are added and others removed. */
export function tallyChanges(added: readonly Scored[], removed: readonly Scored[]): Tally[] {
  const changes = new Map<string, Tally>();
  function add(leaderboard: string, band: number, players: number): void {
    const key = `${leaderboard} ${band}`;
    changes.set(key, { leaderboard, band, players: players + (changes.get(key)?.players ?? 0) });
  }
  function count({ leaderboard, score }: Scored, players: number): void {
    add(leaderboard, bandOf(score), players);
    if (hasFineBands(leaderboard)) add(fineKey(leaderboard), fineBandOf(leaderboard, score), players);
  }
  for (const best of added) count(best, 1);
  for (const best of removed) count(best, -1);
  return [...changes.values()].filter(({ players }) => players !== 0);
}
