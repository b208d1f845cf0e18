import type { Obstacle } from '../api/ranked/ranked.ts';
import { phrasebook as coach } from '../coach/index.ts';
import { type Direction, formatSize, type Size } from '../puzzle/index.ts';
import { formatTime, RANKED_SIZES, type Result } from '../scoring/index.ts';

/** Counted from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

const WAY = { U: 'up', D: 'down', L: 'left', R: 'right' } as const;
const SIDE = { U: 'above', D: 'below', L: 'to the left of', R: 'to the right of' } as const;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const keystrokes = (count: number): string => counted(count, 'keystroke');
const place = ({ row, column }: Place): string => `row ${row}, column ${column}`;
const tiles = (line: readonly number[]): string => line.map((tile) => tile || 'gap').join(', ');
const time = (ms: number): string => formatTime(ms, 3);
const result = ({ timeMs, moves }: Result): string => `${time(timeMs)} and ${counted(moves, 'move')}`;

// Scripts take any line of nothing but numbers for a row of the board, so every message needs a word in it.
const english = {
  coach,
  title: 'SHUFFLE',

  play: {
    goal: (highest: number) => `Line up 1 to ${highest}, row by row, with the gap (0) last.`,
    help: 'L, R, U, D or the arrows move the 0. H gives a hint, E ends, ? lists all keys.',
    keyBar: [
      ['L R U D ←→↑↓', 'move the 0'],
      ['E', 'end'],
      ['H', 'hint'],
      ['?', 'keys'],
    ],
    keyList: [
      ['L R U D', 'swap the 0 with the number left, right, above or below'],
      ['Arrows', 'do the same'],
      ['E', 'ends the game and checks the numbers'],
      ['H', 'gives a hint: the goal, then the idea, then the move'],
      ['S', 'after the third hint, shows the whole step'],
      ['-', '(minus) reads the gap’s row; again for the next'],
      ['|', '(bar) reads the gap’s column; again for the next'],
      ['=', '(equals) reads the whole board'],
      ['/', '(slash) and a number finds it: /7 asks where 7 is'],
      ['?', 'lists these keys'],
      ['Ctrl-C', 'leaves at once'],
    ],
    count: (count: number) => `Keystrokes: ${count}`,
    atHome: (count: number, all: number) => `${count} of ${all} home`,
    moved: (tile: number, direction: Direction) => `The ${tile} slid ${WAY[direction]}.`,
    blocked: (way: Direction) => `Bump! There is a wall ${SIDE[way]} the 0. Try another way.`,
    inOrder: 'The numbers are in order! Press E to finish.',
    cropped: (first: Place, last: Place) =>
      `Rows ${first.row}–${last.row}, columns ${first.column}–${last.column}. A bigger window shows more.`,
  },

  reading: {
    row: (row: number, line: readonly number[]) => `Row ${row}: ${tiles(line)}.`,
    column: (column: number, line: readonly number[]) => `Column ${column}: ${tiles(line)}.`,
    which: (digits: string) => (digits ? `Where is ${digits}…? Type on, or press Enter.` : 'Where is which number?'),
    absent: (tile: number, highest: number) => `There is no ${tile}: the numbers go up to ${highest}.`,
    where: (tile: number, at: Place, home: Place | undefined) =>
      `The ${tile || 'gap'} is in ${place(at)}. ${home ? `Its home is ${place(home)}.` : 'It is home.'}`,
  },

  hint: {
    press: (way: Direction) => `Press ${way} to move the 0 ${WAY[way]}.`,
    places: (tile: number, at: Place, to: Place) => `The ${tile} is in ${place(at)}, and goes to ${place(to)}.`,
    marks: (tile: string, target: string) => `Follow the marks: ${tile} travels to ${target}`,
    more: ['Press H again for the idea.', 'Press H again for the move.', 'Or press S to watch the whole step.'],
    noRecord: 'A game with hints sets no record.',
    endsRanking: 'A hint turns this ranked game into practice. Press H again to take it.',
    watch: 'Watch! Any key takes over.',
    yourTurn: 'Your turn.',
  },

  ending: {
    inputEnded: 'The input has ended, so the game ends here.',
    solved: (count: number) => `Well done! The numbers are in order, after ${keystrokes(count)}.`,
    unsolved: (count: number) => `The numbers are not in order, after ${keystrokes(count)}. Better luck next time!`,
    again: 'Another game? Y for yes, N for no.',
    yesKeys: 'y',
    noKeys: 'neq',
  },

  record: {
    none: (size: Size) => `There is no record yet on ${formatSize(size)}.`,
    holder: (size: Size, name: string, count: number) => `Record on ${formatSize(size)}: ${name}, ${keystrokes(count)}`,
    unknown: 'The record cannot be read.',
    anonymous: 'Anonymous',
    givenBoard: 'A board of your own is practice, and sets no record.',
    beaten: 'That is a new record for fewest keystrokes!',
    askName: 'What is your name?',
    saved: (name: string, count: number) => `Saved: ${name}, ${keystrokes(count)}.`,
    tied: (name: string) => `You matched ${name}! One keystroke fewer takes the record.`,
    stands: (name: string, count: number) => `The record stays with ${name}: ${keystrokes(count)}.`,
    overtaken: (name: string, count: number) =>
      `Meanwhile ${name} finished in ${keystrokes(count)}, and keeps the record.`,
  },

  ranked: {
    label: 'Ranked',
    practiceLabel: 'Practice',
    connecting: (server: string) => `Asking ${server} for a board…`,
    started: (name: string | null) => `This game is ranked${name ? ` for ${name}` : ''}, and the clock is running.`,
    bestTime: (name: string, best: Result) => `World’s best time: ${name}, ${time(best.timeMs)}`,
    fewestMoves: (name: string, best: Result) => `World’s fewest moves: ${name}, ${best.moves}`,
    practice: (cause: string) => `${cause} This game is practice.`,
    givenBoard: 'A board of your own is never ranked.',
    otherSize: `Only ${RANKED_SIZES.join(', ')} are ranked.`,
    obstacle: (why: Obstacle, server: string) =>
      ({
        unreachable: `No Shuffle server answered at ${server}.`,
        slow: 'The server was too slow to answer.',
        'result-waiting': 'A result from an earlier game has yet to reach the server.',
        'daily-used': 'Your ranked try at today’s board is used.',
        'rate-limited': 'The server asks for a short rest.',
      })[why],
    newPlayer: 'The server no longer knows your player, so you start as a new one.',
    sending: 'Sending your result…',
    accepted: (ranked: Result) => `Ranked result: ${result(ranked)}.`,
    acceptedLate: (ranked: Result) => `Your kept result has now been sent: ${result(ranked)}.`,
    ranks: (byTime: number, byMoves: number) => `Your bests stand at place ${byTime} by time, ${byMoves} by moves.`,
    worldTime: 'A world record for time!',
    worldMoves: 'A world record for fewest moves!',
    delayed: (ownMs: number) => `Your own time was ${time(ownMs)}. The ranked time includes the wait for the server.`,
    kept: 'Your result could not be sent. It is kept, and goes with your next ranked game on this server. The wait counts towards its time.',
    lost: 'Your result could be neither sent nor saved.',
    refused: (cause: string) => `The server did not rank the game. ${cause}`,
    refusedLate: (cause: string) => `The server did not rank the result kept from an earlier game. ${cause}`,
    askName: (server: string, suggestion: string | undefined, generatedOnly: boolean) => {
      const choices = [!generatedOnly && 'your name', suggestion && `+ to be ${suggestion}`, '- to stay unlisted'];
      return `Join the public scores at ${server}? Type ${choices.filter(Boolean).join(', or ')}:`;
    },
    listed: (name: string) => `You are in the scores as ${name}.`,
    unlisted: 'You stay unlisted. Your results will appear once you choose a name.',
    nameKept: 'Your name is kept too, until the server answers.',
    nameRefused: (cause: string) => `The server did not take that name. ${cause}`,
  },

  storage: {
    setAside: (file: string, copy: string) => `The file ${file} is damaged. It has been set aside as ${copy}.`,
    stuck: (file: string, cause: string) => `The file ${file} is damaged, and cannot be set aside: ${cause}.`,
    newer: (file: string) => `${file} is from a newer Shuffle. It is left as it is, and nothing is saved in it.`,
    unreadable: (file: string, cause: string) => `Cannot read ${file}: ${cause}.`,
    unwritable: (file: string, cause: string) =>
      `Cannot save to ${file}: ${cause}. Set SHUFFLE_HOME to a folder that you can write to.`,
    causes: {
      EACCES: 'permission is denied',
      EPERM: 'permission is denied',
      EROFS: 'the disk is read-only',
      ENOSPC: 'the disk is full',
      ENOENT: 'its folder cannot be made',
      ENOTDIR: 'a file stands where its folder should be',
      EISDIR: 'it is a folder',
      ELOCKED: 'another game keeps it locked',
    } as Readonly<Record<string, string>>,
  },
};

/** All that the terminal game says. A translation is another object of this type. */
export type Messages = typeof english;

export const messages: Messages = english;
