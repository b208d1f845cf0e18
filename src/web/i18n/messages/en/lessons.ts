import type { LessonId } from '../../../../coach/index.ts';

interface LessonText {
  readonly title: string;
  /** Short sentences that a seven-year-old can read. The first is the headline. */
  readonly intro: readonly string[];
  /** Stays in view while the child plays alone, where the intro's last line will not do. */
  readonly reminder?: string;
  /** Said when the level is done. */
  readonly outro?: string;
}

const level = (title: string, ...intro: string[]): LessonText => ({ title, intro });

export const lessons: Record<LessonId, LessonText> = {
  'one-slide': level(
    'One slide',
    'Every tile has a home, like in this picture.',
    'The empty space is the gap. Tap a tile next to the gap, and it slides in.',
  ),
  'go-round': level(
    'Round and round',
    'Three tiles go round like a merry-go-round.',
    'Keep turning them the same way, and they all come home.',
  ),
  'go-round-alone': level(
    'Your own turn',
    'Now turn them by yourself.',
    'Both ways round get home, but one way is shorter.',
  ),
  'exactly-four': level(
    'Exactly four',
    'You get just 4 moves.',
    'Only one way round is short enough. Think before you tap!',
  ),
  'first-plan': level(
    'Make a plan',
    'Can you slide tiles in your head?',
    'This time, tiles wait when you tap them. Then you tap Go, and your plan runs.',
  ),
  steer: level(
    'Steer a tile',
    'Only the 1 matters now. The dark tiles can go anywhere.',
    'A tile can only slide into the gap. So move the gap in front of the 1, on its way home.',
  ),
  'steer-alone': level(
    'You steer',
    'Bring the 1 home by yourself.',
    'Gap in front, then slide. Gap around, then slide again.',
  ),
  roll: level(
    'Roll them in',
    'The 1 and the 4 are partners. They go home together.',
    'When they are lined up, bring the gap to the 1’s home. Slide the 1, then the 4.',
  ),
  column: level(
    'Park, follow, roll',
    'Here is the big trick!',
    'Park the 1 in its partner’s home. Let the 4 follow it. Then roll them both in.',
  ),
  'column-alone': level(
    'Your trick',
    'Do the trick by yourself.',
    'Park the 1 in the 4’s home. Bring the 4 to its right. Roll them in.',
  ),
  stuck: level(
    'Stuck!',
    'Sometimes the partners are the wrong way round.',
    'Take the 4 far away first. Then park, follow and roll, just as before.',
  ),
  'stuck-alone': level(
    'Get unstuck',
    'Can you free them by yourself?',
    'Take the 4 to the far side. Leave it there while you park the 1.',
  ),
  'whole-3x2': level(
    'Five tiles',
    'You know enough to solve it all!',
    'Do the trick with the 1 and the 4. Then turn the last three.',
  ),
  'plan-3x2': level(
    'A longer plan',
    'Plan it all before anything moves.',
    'When a tile slides, the gap ends up where that tile was.',
  ),
  corner: level('Into the corner', 'A bigger board! We always start with the 1.', 'Steer it home, just as before.'),
  'row-end': level(
    'The end of a row',
    'The last two tiles of a row are partners too.',
    'It is the same trick: park, follow, roll. The 1 is finished, so it stays put.',
  ),
  'row-end-alone': level(
    'You end the row',
    'Finish the row by yourself.',
    'Park the 2 in the 3’s home. Bring the 3 under it. Roll them in.',
  ),
  'row-stuck': level(
    'Stuck again!',
    'Partners in a row can get stuck too.',
    'Take the 3 far away, to the bottom. Then park, follow and roll.',
  ),
  'top-row': level(
    'The whole row',
    'Make the whole top row.',
    'First the 1. Then do the trick with the 2 and the 3, and leave the 1 alone.',
  ),
  'exactly-five': level(
    'Exactly five',
    'Solve it in exactly 5 moves.',
    'No trick needed. Look for a tile that can slide nearer to its home.',
  ),
  'bottom-rows': level(
    'The last two rows',
    'The top row is done. What is left is a puzzle you know!',
    'Don’t go along the row. Do the trick with the 4 and the 7, then turn the last three.',
  ),
  'whole-3x3': level(
    'All together',
    'Let’s solve all eight tiles.',
    'First the 1. Then the 2 and the 3. Then the 4 and the 7. Then turn the last three.',
  ),
  'whole-3x3-alone': level(
    'All by yourself',
    'Your first whole puzzle, on your own!',
    'Top row. Then the 4 and the 7. Then turn the last three.',
  ),
  swapped: {
    ...level(
      'The impossible one',
      'Someone lifted out the 1 and the 2, and swapped them!',
      'Can sliding put that right? Let’s try every way. Then I will swap them back for you.',
    ),
    reminder: 'I lifted the 1 and the 2, and swapped them back. Now it works!',
    outro:
      'Big boards are the same. Each slide swaps the gap with a tile. Getting the gap back takes an even number of slides, so one swap is always left over.',
  },
  'plan-3x3': level(
    'Think ahead',
    'Plan your way home.',
    'Follow the gap with your finger. Which tile slides into it next?',
  ),
  'mixed-3x3': level(
    'All mixed up',
    'These ones are really mixed up.',
    'The same steps work every time. Take them one by one.',
  ),
  'exactly-seven': level(
    'Exactly seven',
    'Solve it in exactly 7 moves.',
    'Try it in your head first. Undo is always free.',
  ),
  neighbour: level(
    'Next door',
    'The big board! Its rows have four tiles.',
    'After the 1, steer the 2 straight home. Go around the 1, so it stays put.',
  ),
  'big-row-end': level(
    'Big row, same trick',
    'Here the last two are the 3 and the 4.',
    'Park the 3 in the 4’s home. Bring the 4 under it. Roll them in.',
  ),
  'big-top-row': level(
    'A row of four',
    'Make the whole top row.',
    'Steer the 1. Steer the 2. Then do the trick with the 3 and the 4.',
  ),
  'second-row': level(
    'The second row',
    'The second row is just like the first.',
    'Steer the 5. Steer the 6. Then do the trick with the 7 and the 8.',
  ),
  'plan-steering': level(
    'Plan the steering',
    'Plan how to bring the 1 home.',
    'Dark tiles go in your plan too. They move the gap in front of the 1.',
  ),
  'two-columns': level(
    'Two columns',
    'In the last two rows, we go column by column.',
    'Do the trick with the 9 and the 13. Then do it again with the 10 and the 14.',
  ),
  'last-rows': level(
    'The big finish',
    'Finish the puzzle.',
    'The 9 and the 13. Then the 10 and the 14. Then turn the last three.',
  ),
  'exactly-eight': level(
    'Exactly eight',
    'Solve it in exactly 8 moves.',
    'Which tiles are not home? Which way does each one need to go?',
  ),
  'whole-4x4': level(
    'All fifteen',
    'You know every step. Let’s do the whole puzzle!',
    'I will tell you each goal, and you find the way.',
  ),
  'whole-4x4-alone': level(
    'Fifteen, alone',
    'Now all by yourself.',
    'Top row. Second row. Two columns. Then turn the last three.',
  ),
  champion: {
    ...level(
      'Champion',
      'The last level is mixed up as well as can be.',
      'Top row. Second row. Two columns. Last three. You can do it!',
    ),
    reminder: 'Take all the time you like.',
    outro: 'You solved the whole big puzzle! The same steps solve any size there is.',
  },
};
