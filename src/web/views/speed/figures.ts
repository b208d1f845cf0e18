import type { Phase } from '../../../coach/speed/index.ts';
import { countSlides, parseSize, type Size } from '../../../puzzle/index.ts';
import type { Discipline } from '../../../scoring/discipline.ts';
import { DNF, formatTime, type Result, type Tally } from '../../../scoring/index.ts';
import type { Metric, Solution } from '../../../solver/index.ts';
import { formatDate, formatNumber } from '../../../words/catalogue.ts';
import text from '../../../words/compiled/speed.ts';
import coach from '../../../words/compiled/speed-coach.ts';
import words from '../../../words/compiled/speed-sessions.ts';
import type { SessionIndex } from './history/sessions.ts';
import { phaseOf } from './history/solve.ts';

export const NONE = '–';

/** Writes `4.960`, and minutes only when there are any. */
export const formatSolveTime = (ms: number, decimals: 1 | 2 | 3 = 3): string =>
  formatTime(ms, decimals).replace(/^0:0?/, '');

/** A single score or an average. */
export function formatScore(score: number | undefined, by: Tally): string {
  if (score === undefined) return NONE;
  if (score === DNF) return text.dnf;
  return by === 'time' ? formatSolveTime(score) : formatNumber(score);
}

export const formatWhen = (at: number): string => formatDate(at, { dateStyle: 'medium', timeStyle: 'short' });

/** Moves per second. */
export const formatPace = ({ timeMs, moves }: Result): string =>
  timeMs > 0 ? formatNumber(Math.floor((moves * 100_000) / timeMs) / 100, { minimumFractionDigits: 2 }) : NONE;

export const phaseName = ({ kind, number }: Phase): string =>
  kind === 'row' || kind === 'column' || kind === 'fringe' ? coach.numbered[kind]({ number }) : coach.phases[kind];

/** What a message needs to name a discipline. The keys of a select cannot hold a hyphen. */
export const namingValues = ({ size, mode, boards }: Discipline): Size & { mode: string; boards: number } => ({
  ...parseSize(size),
  mode: mode.replace('-', '_'),
  boards,
});

export function disciplineName(discipline: Discipline, message = text.discipline): string {
  const name = message(namingValues(discipline));
  const phase = phaseOf(discipline);
  return phase ? `${name} · ${phaseName(phase)}` : name;
}

export function sessionName({ open }: SessionIndex, id: string): string {
  const place = open.findIndex((session) => session.id === id);
  return open[place]?.name ?? words.numbered({ index: place + 1 });
}

/** Judges a count against all that the solver could prove. */
export function verdictOf(count: number, metric: Metric, { moves, atLeast }: Solution): string {
  // The player's own solution is a bound too, and may be the one that meets the solver's.
  const atMost = Math.min(count, metric === 'moves' ? moves.length : countSlides(moves));
  if (atLeast < atMost) return coach.verdict.unproven({ atLeast, atMost });
  return count === atMost ? coach.verdict.fewest : coach.verdict.over({ over: count - atMost, fewest: atMost });
}
