import type { ChapterId, Mode } from '../../../../coach/index.ts';
import { lessons } from './lessons.ts';
import { parents } from './parents.ts';
import { counted } from './words.ts';

const and = new Intl.ListFormat('en-GB');
const theTiles = (tiles: readonly number[]): string => and.format(tiles.map((tile) => `the ${tile}`));
const CHEERS = ['Well done!', 'You did it!', 'Lovely!', 'That’s it!', 'Great thinking!'];

export const learn = {
  lessons,
  parents,

  greeting: (name: string, begun: boolean) => (name ? `Hello, ${name}!` : begun ? 'Keep going!' : 'Learn to slide'),
  promise: 'One small step at a time, all the way to the big puzzle.',
  upNext: (title: string) => `Next: ${title}`,
  allDone: 'You finished every level. You can solve any Shuffle puzzle now!',
  playLevel: (level: number) => `Play level ${level}`,
  playForReal: 'Go and play',
  stars: (stars: number) => `${stars} of 3 stars`,
  starTotal: (stars: number, most: number) => `${stars} of ${most} stars`,
  chapters: {
    'first-slides': { title: 'First slides', about: 'Three tiles and a gap' },
    'two-rows': { title: 'Two rows', about: 'Steer a tile, and learn the big trick' },
    'top-row': { title: 'The top row', about: 'The same trick, turned on its side' },
    'whole-3x3': { title: 'Eight tiles', about: 'Put it all together' },
    'big-rows': { title: 'The big board', about: 'One row at a time' },
    'whole-4x4': { title: 'Fifteen tiles', about: 'The real thing, all by yourself' },
  } satisfies Record<ChapterId, object>,

  map: 'Map',
  level: (level: number) => `Level ${level}`,
  boardOf: (board: number, boards: number) => `Board ${board} of ${boards}`,
  modes: {
    watch: 'Watch me',
    guided: 'Follow the arrow',
    prompted: 'You find the way',
    alone: 'On your own',
    exact: 'Think first',
    plan: 'Make a plan',
    swap: 'Explore',
  } satisfies Record<Mode, string>,
  readAloud: 'Read to me',
  begin: 'Let’s go',
  goal: 'Goal',
  homes: (tiles: readonly number[], width: number) =>
    tiles.map((tile) => `${tile} in row ${Math.ceil(tile / width)}, column ${((tile - 1) % width) + 1}.`).join(' '),
  openings: { roll: 'They are lined up.', trick: 'All mixed up.', stuck: 'Wrong way round!' },
  moves: 'Moves',
  movesLeft: 'To go',
  par: 'Par',
  parUnknown: '…',
  undo: 'Undo',
  restart: 'Start again',

  task: (goal: readonly number[] | undefined) => `Bring ${goal ? theTiles(goal) : 'every tile'} home.`,
  findTheWay: 'You choose the moves. Tap More help if you need me.',
  stuck: (tile: number) => `They are the wrong way round! Take the ${tile} far away first. Hint shows you how.`,
  glued: (tile: number) => `The ${tile} is finished, so it stays put. Go around it.`,
  exactly: (moves: number) => [
    `Solve it in exactly ${counted(moves, 'move')}.`,
    'Look first. Which tiles are not home?',
  ],
  outOfMoves: (moves: number) => [
    `That was ${counted(moves, 'move')}. Try another way!`,
    'Tap Undo or Start again. It costs nothing.',
  ],
  offTrack: ['From here it takes too many moves.', 'Tap Undo, then ask me again.'],
  tooFewMoves: 'There are not enough moves left for that.',

  plan: {
    task: (moves: number, goal: readonly number[] | undefined) => [
      `Plan ${counted(moves, 'move')} to bring ${goal ? theTiles(goal) : 'every tile'} home.`,
      moves === 1
        ? 'Tap the tile that should slide. It will wait for Go.'
        : 'Tap the tiles in the order they should slide. They will wait for Go.',
    ],
    listed: (tiles: readonly number[]) =>
      tiles.length > 0 ? `Your plan: ${tiles.join(', then ')}.` : 'Your plan is empty.',
    ready: 'Tap Go to watch it run.',
    full: 'Your plan is full. Go runs it, and Undo changes it.',
    go: 'Go',
    running: 'Here goes your plan…',
    stopped: (tile: number) => [
      `The ${tile} was not next to the gap yet.`,
      'Tap Undo to change your plan, and try again.',
    ],
    unfinished: ['Not home yet.', 'Add more tiles to your plan.'],
    missed: ['That plan went somewhere else.', 'Tap Undo to change it, and try again.'],
    hinted: (tiles: readonly number[]) => `Start like this: ${tiles.join(', then ')}.`,
    carryOn: 'Where will the gap be then? Which tile comes next?',
    arrowKeys: '← ↑ ↓ →',
    addMove: 'Add a move to the plan',
  },

  swap: {
    caption: 'Swapped',
    task: 'Keep going round the same way. Does it ever match the goal?',
    found: (found: number, all: number) => `You have found ${found} of the ${all} ways the tiles can stand.`,
    why: [
      'That is all 12, and not one is solved!',
      'Read round like a clock: it is always 1, 3, 2. Tiles can’t jump past each other, so it never becomes 1, 2, 3.',
    ],
  },

  watched: 'Home!',
  coming: {
    guided: 'Now you try. Tap the tile with the arrow.',
    prompted: 'Next, no arrow. A dashed square shows where the glowing tile goes.',
    alone: 'Next, try one all by yourself. Hint is there if you want it.',
  } as Partial<Record<Mode, string>>,
  cheer: (moves: number) => CHEERS[moves % CHEERS.length]!,
  tally: (moves: number, par: number | undefined) => {
    if (par === undefined) return `You took ${counted(moves, 'move')}.`;
    return moves === par
      ? `${counted(moves, 'move')}: that is par, the shortest way there is!`
      : `You took ${counted(moves, 'move')}. Par, the shortest way, is ${par}.`;
  },
  helpedTip: 'Hints are for learning. Do it without one, and you can win three stars.',
  movesTip: (moves: number, mark: number) => `You took ${counted(moves, 'move')}. Three stars is ${mark} or fewer.`,
  levelDone: (stars: number) => `Level done! You won ${counted(stars, 'star')}.`,
  myTurn: 'My turn',
  nextBoard: 'Next board',
  nextLevel: 'Next level',
  again: 'Again',

  profiles: {
    title: 'Who is playing?',
    unnamed: (position: number) => `Player ${position}`,
    stars: (stars: number) => counted(stars, 'star'),
    add: 'New player',
    name: 'Name',
    colour: 'Colour',
    colours: ['Orange', 'Yellow', 'Green', 'Blue', 'Purple'],
    done: 'Done',
  },
};
