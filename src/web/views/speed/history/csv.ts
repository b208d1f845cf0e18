// The history for spreadsheets. Only a session's name and a note are the player's own words. Every other cell is a whole
// number, a fixed word or the game's notation, so none holds a comma, begins a formula or depends on the decimal mark.
import { asSpreadsheetText } from '../../../../api/csv.ts';
import { metricOf } from '../../../../scoring/discipline.ts';
import type { Solve } from './solve.ts';

/** Excel spills a longer cell over the rows below it. */
const LONGEST_CELL = 32_767;

function joined(parts: readonly string[]): string {
  const cell = parts.join(' | ');
  return cell.length > LONGEST_CELL ? '' : cell;
}

const ownWords = (words: string): string => words && `"${asSpreadsheetText(words).replaceAll('"', '""')}"`;

// A DNF's figures are left empty, so that a spreadsheet's own averages pass over them.
const COLUMNS: Record<string, (solve: Solve, session: string) => string | number> = {
  date_utc: ({ at }) => new Date(at).toISOString().slice(0, 19).replace('T', ' '),
  size: ({ size }) => size,
  mode: ({ mode, phase }) => (phase ? `${mode} ${phase}` : mode),
  boards: ({ boards }) => boards,
  result: ({ dnf }) => (dnf ? 'DNF' : 'solved'),
  time_ms: (solve) => (solve.dnf || metricOf(solve) ? '' : solve.timeMs),
  moves: ({ dnf, moves }) => (dnf ? '' : moves),
  slides: ({ dnf, slides }) => (dnf ? '' : slides),
  scramble: ({ games }) => joined(games.map(({ board }) => board)),
  // To some spreadsheets R2 is a sum of money. No board reads as a figure, so those stay fit to paste back.
  solution: ({ games }) => asSpreadsheetText(joined(games.map(({ moves }) => moves))),
  session: (_, session) => ownWords(session),
  note: ({ note = '' }) => ownWords(note),
};

export const csvLine = (solve: Solve, session: string): string =>
  Object.values(COLUMNS)
    .map((cell) => cell(solve, session))
    .join(',');

/** Without the byte-order mark, Excel garbles all but English. It is left out where it can, for programs that keep it. */
export function csvFile(lines: readonly string[]): string {
  const content = `${[Object.keys(COLUMNS).join(','), ...lines].join('\r\n')}\r\n`;
  return /\P{ASCII}/u.test(content) ? `\ufeff${content}` : content;
}
