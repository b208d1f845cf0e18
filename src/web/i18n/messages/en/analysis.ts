// Not through the coach's index, which would bring its logic into the first download.
import { splitName } from '../../../../coach/review/words.ts';
import type { Direction, Size } from '../../../../puzzle/index.ts';
import { counted, DIRECTION, number, size } from './words.ts';

const moves = (count: number): string => counted(count, 'move');
const slide = (tile: number, direction: Direction): string => `the ${tile} ${DIRECTION[direction]}`;
const place = (row: number, column: number): string => `Row ${row}, column ${column}`;
const tileName = (tile: number): string => (tile === 0 ? 'the gap' : `the ${tile}`);

const work = {
  progress: 'Progress',
  tables: 'Getting the solver ready. Only the first time takes this long.',
  failed: 'The solver could not run. Check the connection, or close some other tabs.',
  retry: 'Try again',
  stop: 'Stop',
  longer: 'Search longer',
};

const review = {
  played: 'Played',
  fewest: 'Fewest',
  bestFound: 'Best found',
  ledAway: 'Led away',
  unknown: '?',
  orMore: (count: number): string => `${number(count)}+`,
  verdict: (played: number, fewest: number): string =>
    played === fewest
      ? 'A perfect game: there is no shorter way.'
      : `${moves(played)}, where ${number(fewest)} would do.`,
  comparison: (played: number, best: number, atLeast: number): string =>
    `${moves(played)}. The best way found takes ${number(best)}, and none can take under ${number(atLeast)}.`,
  unfinished: 'This game stops before the board is solved.',
  judging: (done: number, total: number): string => `Checked ${number(done)} of ${moves(total)}.`,
  searching: 'Looking for a shorter way.',
  unproven: (count: number): string =>
    `${moves(count)} could not be proven good or bad in the time, and the chart leaves a gap there.`,
  tooLarge: 'On a board this large, single moves cannot be proven good or bad.',
  chart: 'Distance to the goal',
  chartOfLarge: 'How far the tiles are from home',
  distance: 'Moves to go',
  tileSteps: 'Steps, all tiles together',
  perfect: 'Perfect play',
  place: (index: number): string => (index === 0 ? 'At the start' : `After move ${number(index)}`),
  moveMade: (position: number, tile: number, direction: Direction): string =>
    `Move ${number(position)}: ${slide(tile, direction)}`,
  nearer: (toGo: number): string => `Good: it led nearer, with ${number(toGo)} to go.`,
  away: (tile: number, direction: Direction): string => `Led away. Better: ${slide(tile, direction)}.`,
  offSolved: 'Led away: the board was already solved.',
  checking: 'Still checking.',
  notProven: 'Not proven good or bad.',
  solved: 'Solved!',
  lastPosition: 'The last position',
  tryAgain: 'Try again from here',
  previousMistake: 'Previous move that led away',
  nextMistake: 'Next move that led away',
  mistakes: 'Moves that led away',
  mistakesNote:
    'Each costs two moves: itself, and one to come back. The taught method makes many, to keep things simple.',
  better: (tile: number, direction: Direction): string => `Better: ${slide(tile, direction)}`,
  showFewer: 'Show fewer',
  showAll: (count: number): string => `Show all ${number(count)}`,
  pauses: 'Longest pauses',
  before: (position: number): string => `Before move ${number(position)}`,
  seconds: (ms: number): string => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`,
  splits: 'Step by step',
  moves,
  split: splitName,
  watch: (proven: boolean): string => (proven ? 'Watch the shortest way' : 'Watch the best way found'),
};

const editor = {
  title: 'Solve any board',
  how: 'Tap or type your tiles, row by row.',
  howLarge: 'Type your tiles row by row, with a space after each and 0 for the gap.',
  keys: 'Type each number, with 0 for the gap. Space goes on to the next place, and arrow keys move about.',
  board: 'Your board',
  changeSize: (board: Size): string => `Size: ${size(board)}`,
  place,
  keypad: 'Tiles to place',
  gap: 'Gap',
  key: (tile: number, used: boolean): string => `${tile || 'Gap'}${used ? ', placed' : ''}`,
  placed: (tile: number, row: number, column: number): string => `${place(row, column)}: ${tileName(tile)}.`,
  complete: (last: number | undefined): string =>
    `${last === undefined ? '' : `That leaves ${tileName(last)}. `}The board is ready to solve.`,
  erase: 'Erase',
  clear: 'Clear',
  replaced: 'The board is replaced.',
  undo: 'Undo',
  example: 'Example',
  solve: 'Solve it',
  paste: 'Paste a board instead',
  solvePasted: 'Solve the pasted board',
  empty: (count: number): string => `${counted(count, 'place')} still to fill.`,
  repeated: (tile: number): string => `The board has ${tileName(tile)} more than once.`,
  tooHigh: (tile: number, highest: number): string => `There is no ${tile} on this size: the highest is ${highest}.`,
};

const solve = {
  title: 'The answer',
  change: 'Edit board',
  next: 'Next',
  checkCopy: 'Check my copy',
  position: 'Position in the answer',
  way: 'Kind of answer',
  ways: { shortest: 'Shortest way', steps: 'With explanations' },
  searching: 'Looking for the shortest way.',
  bestSoFar: (best: number, atLeast: number): string =>
    `The best so far takes ${moves(best)}. None can take under ${number(atLeast)}.`,
  useBest: 'Use the best so far',
  explaining: 'Working out the steps.',
  shortest: (count: number): string => `${moves(count)}. There is no shorter way.`,
  short: (count: number): string => `${moves(count)}. There may be a shorter way.`,
  explained: (count: number, steps: number): string => `${moves(count)} in ${counted(steps, 'step')}.`,
  moveOf: (position: number, total: number): string => `Move ${number(position)} of ${number(total)}`,
  slide: (tile: number, direction: Direction): string => `Slide ${slide(tile, direction)}`,
  solved: 'Solved!',
  alreadySolved: 'This board is already solved.',
  steps: 'The steps',
  moves,
  notation: 'The moves as letters',
  notationNote: 'Each letter says where a tile goes: up, down, left or right. R2 is two tiles to the right.',
  unsolvable: 'This board cannot be solved',
  why: 'Sliding reaches only half of all the ways to arrange the tiles, and this one is in the other half.',
  mend: (a: number, b: number): string =>
    `First check your copy. If it is right, the puzzle was put together wrongly: lift out the ${a} and the ${b}, and swap them.`,
  swap: (a: number, b: number): string => `Swap ${a} and ${b}, and solve`,
};

export const analysis = { work, review, editor, solve };
