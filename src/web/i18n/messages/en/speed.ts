import { parseSize, type Size } from '../../../../puzzle/index.ts';
import type { Discipline } from '../../../../scoring/discipline.ts';
import type { Measure, Result } from '../../../../scoring/index.ts';
import { counted, number, size, spokenTime } from './words.ts';

const MODES = { single: 'Single', marathon: 'Marathon', relay: 'Relay', blindfold: 'Blindfold' };

/** Made when first needed, because it is slow to make and the first view shows no dates. */
let dates: Intl.DateTimeFormat | undefined;

const solves = (count: number): string => counted(count, 'solve');
const average = (length: number): string => (length === 1 ? 'Single' : `Average of ${length}`);

export const speed = {
  scramble: 'Scramble',
  stop: 'Give up',
  escape: 'Esc',
  paste: 'Paste',
  controls: 'Controls',
  mode: 'Mode',
  modes: MODES,
  marathonBoards: 'Boards in a marathon',
  discipline: (chosen: Discipline): string =>
    `${size(parseSize(chosen.size))}${chosen.mode === 'single' ? '' : ` ${MODES[chosen.mode].toLowerCase()}`}${
      chosen.mode === 'marathon' ? ` of ${chosen.boards}` : ''
    }`,
  zoom: 'Size on screen',
  percent: (share: number): string => `${share}%`,
  pace: 'Moves/s',
  board: 'Board',
  none: '–',
  dnf: 'DNF',
  standing: {
    single: 'Space scrambles. A move starts the clock.',
    marathon: 'One board after another, on one clock.',
    relay: 'Every size from this one down to 2×2, on one clock.',
    blindfold: 'Study the board: your first move hides the tiles.',
    practice: 'A chosen board. It stays out of your averages.',
  },
  scrambled: 'Scrambled. Your first move starts the clock.',
  scrambleFirst: 'Press Space to scramble.',
  alreadySolved: 'That board is already solved.',
  boardOf: (index: number, total: number, board: Size): string => `Board ${index} of ${total}, ${size(board)}.`,
  solved: ({ timeMs, moves }: Result): string => `Solved! ${spokenTime(timeMs)}, ${counted(moves, 'move')}.`,
  abandoned: 'That solve counts as a DNF: did not finish.',
  stopped: 'Stopped.',
  lastSolve: 'Last solve',
  lastPractice: 'Last try',
  brief: (moves: number, pace: string): string => `${counted(moves, 'move')} · ${pace}/s`,
  newBest: (length: number, by: Measure): string =>
    `${by === 'time' ? 'Best time' : 'Fewest moves'}${length === 1 ? '' : `, average of ${length}`}`,
  newBestBadge: (length: number, by: Measure): string =>
    `Best ${length === 1 ? '' : `Ao${length} `}${by === 'time' ? 'time' : 'moves'}`,
  tryAgain: 'Try it again',
  split: (index: number, time: string, moves: number): string => `Board ${index}: ${time}, ${counted(moves, 'move')}`,

  averages: 'Averages',
  average,
  shortAverage: (length: number): string => (length === 1 ? 'Single' : `Ao${length}`),
  current: 'Current',
  best: 'Best',

  history: (discipline: string): string => `${discipline} history`,
  count: solves,
  noSolves: 'Your solves will gather here, each with its replay and review.',
  notSaving: 'This browser is not keeping your history. Export it before you close the page.',
  chart: 'Chart of your solves',
  measure: 'Measure',
  span: 'Solves shown',
  spanName: (count: number): string => (Number.isFinite(count) ? `Last ${number(count)}` : 'All'),
  order: 'Order',
  orders: { latest: 'Latest', time: 'Fastest', moves: 'Shortest' },
  solve: 'Solve',
  solveNumber: (index: number): string => `Solve ${number(index)}`,
  date: 'When',
  when: (at: number): string =>
    (dates ??= new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' })).format(at),
  pages: { first: 'First page', back: 'Previous page', next: 'Next page', last: 'Last page' },
  page: (index: number, total: number): string => `Page ${number(index)} of ${number(total)}`,
  missing: 'That solve could not be opened. It may have been deleted in another tab.',
  delete: 'Delete',
  deleted: 'The solve is deleted.',
  notDeleted: 'This browser would not delete it.',
  deleteAll: 'Delete all',
  deleteAllTitle: 'Delete this history?',
  deleteAllWarning: (count: number, discipline: string): string =>
    `This deletes ${solves(count)} of ${discipline} for good. Other sizes and modes stay.`,

  files: 'Keep a copy',
  filesNote: 'Exports hold every size and mode. JSON can be imported again; CSV is for spreadsheets.',
  exportAs: (format: string): string => `Export ${format}`,
  import: 'Import',
  working: 'Working…',
  exported: (count: number, whole: boolean): string =>
    `Exported ${solves(count)}.${whole ? '' : ' The saved history could not be read, so these are from this visit only.'}`,
  imported: (added: number, known: number): string =>
    `Added ${solves(added)}.${known ? ` ${number(known)} ${known === 1 ? 'was' : 'were'} already here.` : ''}`,
  notImported: 'Nothing was imported, and your history is unchanged.',
  problems: {
    tooLarge: (megabytes: number): string => `The file is larger than ${megabytes} MB.`,
    unreadable: 'The file could not be read.',
    empty: 'The file is empty.',
    notJson: 'The file is not JSON. Choose one made by Export JSON.',
    damaged: 'The file is cut short or damaged: it is not valid JSON.',
    foreign: 'The file is JSON, but not a Shuffle history.',
    newer: 'The file was made by a newer release of Shuffle. Reload the page to update.',
    inSolve: (index: number, problem: string): string => `Solve ${number(index)} in the file: ${problem}`,
    field: (name: string): string => `“${name}” is missing or wrong.`,
    mismatch: (name: string): string => `“${name}” does not agree with the recorded moves.`,
  },
};
