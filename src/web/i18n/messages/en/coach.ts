// Not through the coach's index, which would bring its logic into the first download.
import { phrasebook as english } from '../../../../coach/phrasebook.ts';

export { learn } from './learn.ts';

export const hints = {
  coach: english,
  hint: 'Hint',
  more: 'More help',
  how: 'How?',
  whichMove: 'Which move?',
  showMe: 'Show me',
  stop: 'Stop',
  yourTurn: 'Your turn.',
  close: 'Close the hint',
  escapeKey: 'Esc',
  shortest: 'Shortest way',
  searching: 'Looking for the shortest way. Meanwhile:',
  searchFailed: 'The shortest way could not be worked out. Instead:',
};
