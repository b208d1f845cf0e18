import type { Size } from '../../../../puzzle/index.ts';
import { formatTime, type Result } from '../../../../scoring/index.ts';
import { counted, number, size, spokenTime } from './words.ts';

export const play = {
  start: 'Start',
  reset: 'Reset',
  undo: 'Undo',
  pause: 'Pause',
  resume: 'Resume',
  hint: 'Hint',
  paused: 'Paused',
  carryOn: 'Carry on',
  resumed: 'Playing again.',
  nothingToUndo: 'Nothing to undo.',
  started: (ranked: boolean): string =>
    ranked ? 'Ranked game started. A pause or a hint makes it practice.' : 'Game started.',
  wasReset: 'The board is back in order.',
  progress: ({ timeMs, moves }: Result): string =>
    `${counted(moves, 'move')}, ${spokenTime(timeMs - (timeMs % 1000))}.`,
  standing: {
    free: 'Start mixes the tiles. Slide them back into order.',
    ranked: 'Ranked game. A pause or a hint makes it practice.',
    daily: 'Today’s daily board. A pause or a hint makes it practice.',
    practice: 'Practice game. It counts for your own bests.',
    noRecord: 'Practice game. It sets no record, so take your time.',
  },
  practiceTitle: 'Switch to practice?',
  practiceWarning: 'With a pause or a hint, this game will not go on the world scores.',
  practiceWarningDaily:
    'With a pause or a hint, this game will not rank, and only your first try at the daily board can.',
  practiceConfirm: 'Yes, practise',
  practiceCancel: 'Stay ranked',
  leftGame: 'You left a game unfinished.',
  goBack: 'Go back to it',
  badLink: 'The board in this link cannot be played.',
  solved: 'Solved!',
  won: ({ timeMs, moves }: Result): string => `Solved! ${counted(moves, 'move')} in ${spokenTime(timeMs)}.`,
  summary: ({ timeMs, moves }: Result): string => `${counted(moves, 'move')} in ${formatTime(timeMs, 2)}`,
  newRecord: { time: 'Your best time!', moves: 'Your fewest moves!' },
  noRecord: {
    given: 'A chosen board is practice, so it sets no record.',
    hinted: 'Well learned! Try the next one without hints to set a record.',
    limits: 'A record needs a time above zero and within 99:59, and at most 9,999 moves.',
  },
  yourBest: (board: Size): string => `Your best on ${size(board)}`,
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  noBest: 'Finish a game to set it.',
};

export const replay = {
  summary: (board: Size, moves: number, slides: number): string =>
    `${size(board)} · ${counted(moves, 'move')} · ${counted(slides, 'slide')}`,
  move: 'Move',
  moveOf: (index: number, total: number): string => `${number(index)} / ${number(total)}`,
  position: 'Position in the game',
  first: 'To the beginning',
  previous: 'One move back',
  play: 'Play the moves',
  pause: 'Pause',
  playOrPause: 'Play or pause',
  next: 'One move on',
  last: 'To the end',
  speed: 'Speed',
  speedName: (speed: number): string => `${{ 0.25: '¼', 0.5: '½' }[speed] ?? speed}×`,
  copyLink: 'Copy link',
  copyBoard: 'Copy board',
  copyMoves: 'Copy moves',
  tryIt: 'Try this board',
  cannotOpen: 'This link cannot be opened',
};
