import type { Skill } from '../../../coach/index.ts';
import { counted } from './words.ts';

export const parents = {
  link: 'Parents',
  title: 'For parents',
  summary: (done: number, levels: number, stars: number) => `${done} of ${levels} levels · ${counted(stars, 'star')}`,
  skillsTitle: 'Skills',
  skills: {
    turn: 'Turning three tiles',
    steer: 'Steering a tile with the gap',
    column: 'Two tiles of a column',
    unstick: 'Freeing a stuck pair',
    'row-end': 'Finishing a row',
    'look-ahead': 'Looking ahead',
    parity: 'Why a swap is unsolvable',
    '3x3': 'A whole 3×3',
    '4x4': 'A whole 4×4',
  } satisfies Record<Skill, string>,
  mastery: { new: 'Not yet', learning: 'Learning', mastered: 'Mastered' },
  chartTitle: 'Moves compared with par',
  eachBoard: 'Board',
  trend: 'Last five',
  withHint: 'With a hint',
  noResults: 'This fills in as boards are played without guidance.',
  columns: ['Day', 'Boards', 'Moves', 'Par', 'Ratio'],
  day: (at: number) => new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' }),
  ratio: (ratio: number) => `${ratio.toFixed(1)}×`,
  aboutTitle: 'How to read this',
  about: [
    'A skill is mastered once each of its levels has been finished without a hint. Moves that are undone do not count, and nothing is timed.',
    'Par is the fewest moves possible, found by search. Nobody is expected to match it on a big board: the method taught here takes about twice par on a 4×4 even when played perfectly, so the line may rise as the boards grow.',
  ],
  transferTitle: 'Keep or move progress',
  privacy:
    'Names and progress stay in this browser, and are never sent anywhere. Export them to keep a copy or to move to another device. Importing adds to what is here.',
  export: 'Export',
  import: 'Import',
  imported: (players: number) => `Imported the progress of ${counted(players, 'player')}.`,
  refused: {
    'not-progress': 'That file is not an export from this page. Nothing was changed.',
    newer: 'That file comes from a newer version of Shuffle. Update the game, then import it again.',
    damaged: 'That export is damaged, so it cannot be read. Nothing was changed.',
  },
  remove: (name: string) => `Remove ${name}`,
  removeConfirm: 'Remove',
  removeWarning: 'Their stars and history are erased from this device. Export first if you want a copy.',
};
