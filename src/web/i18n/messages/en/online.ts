import { type FailureCode, MAX_NAME_LENGTH } from '../../../../api/index.ts';
import type { Size } from '../../../../puzzle/index.ts';
import { formatTime, type Result } from '../../../../scoring/index.ts';
import { counted, number, size, spokenTime } from './words.ts';

/** Keeps a right-to-left name from reordering the sentence around it. */
const named = (name: string): string => `\u2068${name}\u2069`;
const date = (moment: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(moment).toLocaleDateString('en-GB', options);

const FAILURES: Partial<Record<FailureCode, string>> = {
  'rate-limited': 'The server asks for a short rest. Try again in a minute.',
  'name-empty': 'Type a name first.',
  'name-too-long': `A name can have up to ${MAX_NAME_LENGTH} characters.`,
  'name-unprintable': 'That name has characters that cannot be shown.',
  'name-offensive': 'That name might upset someone. Please choose another.',
  'name-not-generated': 'Here you can only choose a suggested name.',
  'unknown-code': 'That code is mistyped, used, or more than ten minutes old.',
  'unknown-attempt': 'This result was removed, or is not public.',
  'replay-hidden': 'Replays of the daily board open when its day ends.',
  'bad-request': 'The server did not understand that.',
  unauthorized: 'The server no longer knows this player.',
};

const REFUSALS: Partial<Record<FailureCode, string>> = {
  'too-slow': 'It reached the server too long after the start to rank.',
  'too-fast': 'It was quicker than the 100 moves a second that can rank.',
  'unknown-attempt': 'A newer game took its place on the server, so it cannot rank.',
};

export const online = {
  failure: (code: FailureCode): string =>
    FAILURES[code] ?? 'The score server is not answering. You can still play for your own bests.',
  retry: 'Try again',
  loading: 'Loading…',
  worldBest: (board: Size): string => `World best on ${size(board)}`,
  noWorldBest: 'Nobody yet. It could be you!',

  outcome: {
    sending: 'Sending your result…',
    kept: 'The server did not answer. Your result is kept on this device and will be sent again. It already counts for your own bests.',
    refused: (code: FailureCode): string =>
      `${REFUSALS[code] ?? 'The server could not rank this game.'} It still counts for your own bests.`,
    late: (timeMs: number): string =>
      `It was slow to reach the server, so it ranks as ${formatTime(timeMs, 2)}. Your own bests keep your real time.`,
    delivered: 'Your earlier result has reached the server.',
    notDelivered: 'About your earlier result:',
    rankLabel: { time: 'Rank by time', moves: 'Rank by moves' },
    rank: (rank: number): string => `#${number(rank)}`,
    record: { time: 'World’s best time!', moves: 'World’s fewest moves!' },
    unlisted: 'Nobody sees it until you take a name.',
    seeScores: 'See the scores',
    seeDaily: 'See today’s table',
  },

  scores: {
    size: 'Size',
    by: 'Rank by',
    measures: { time: 'Fastest', moves: 'Fewest moves' },
    period: 'When',
    periods: { today: 'Today', week: 'This week', all: 'All time' },
    filters: 'Tiles and controls',
    any: 'Any',
    display: 'Tiles',
    displays: { numbers: 'Numbers', picture: 'Picture', both: 'Both' },
    input: 'Controls',
    inputs: { keyboard: 'Keys', pointer: 'Click or tap', hover: 'Hover', terminal: 'Terminal' },
    leaders: 'Best players',
    players: (count: number): string => counted(count, 'player'),
    rank: 'Rank',
    player: 'Player',
    you: 'You',
    watch: (name: string, { timeMs, moves }: Result): string =>
      `Watch ${name}: ${counted(moves, 'move')} in ${spokenTime(timeMs)}`,
    empty: 'No scores here yet. Be the first!',
    previous: 'Previous',
    next: 'Next',
    records: 'Record log',
    standing: 'Still stands',
    allRecords: 'Show every record',
    fewerRecords: 'Show the latest only',
    noRecords: 'The first finished game sets the first record.',
    record: (by: 'time' | 'moves', { timeMs, moves }: Result): string =>
      by === 'time' ? formatTime(timeMs, 3) : counted(moves, 'move'),
    date: (moment: string): string => date(moment, { dateStyle: 'medium' }),
    checked: 'Every result is replay checked. Days and weeks follow UTC.',
    takeName: 'Take a name',
    unlisted: 'Your results stay hidden until you take a name.',
  },

  attempt: {
    unnamed: 'Your game',
    detail: (timeMs: number, day: string): string => `Ranked ${formatTime(timeMs, 3)} on ${day} · replay checked`,
  },

  daily: {
    title: 'Daily board',
    day: (day: string): string => date(day, { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' }),
    rules: 'One board, the same for everyone. Only your first try ranks.',
    used: 'Your ranked try is used. There is a new one tomorrow.',
    play: 'Play today’s board',
    carryOn: 'Carry on with it',
    again: 'Play it again for practice',
    streak: 'Streak',
    days: (count: number): string => counted(count, 'day'),
    next: (ms: number): string => `A new board in ${Math.floor(ms / 3_600_000)} h ${Math.floor(ms / 60_000) % 60} min`,
    share: 'Copy my result',
    shareText: (day: string, { timeMs, moves }: Result, streak: number, link: string): string =>
      `Shuffle daily ${day}\n🧩 ${counted(moves, 'move')} in ${formatTime(timeMs, 2)}\n🔥 ${number(streak)}-day streak\n${link}`,
    which: 'Day',
    tables: { today: 'Today', yesterday: 'Yesterday' },
    hidden: 'Replays open when the day ends.',
  },

  profile: {
    name: 'Your name',
    another: 'Suggest another name',
    accept: 'Use this name',
    saved: (name: string): string => `You are on the scores as ${named(name)}.`,
    privacy: 'Everyone can see this name. A made-up one is safest.',
    devices: 'Play on another device',
    devicesNote: 'Get a code here, then type it on this page of the other device.',
    getCode: 'Get a code',
    codeNote: 'It works once, for ten minutes.',
    code: 'Code from your other device',
    useCode: 'Use the code',
    switchTitle: 'Switch player?',
    switchConfirm: 'Yes, switch',
    switchWarning:
      'This device has its own player. You cannot get back to its results unless another device has it too.',
    switched: 'This device now plays as you.',
    erase: 'Erase everything',
    eraseNote: 'Removes your name, results and replays from the server for good. This device keeps its own bests.',
    eraseTitle: 'Erase everything?',
    eraseConfirm: 'Yes, erase',
    erased: 'Your name and results are erased.',
  },
};
