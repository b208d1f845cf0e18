import { expect, it } from 'vitest';
import { shuffle } from '../support/cli.ts';
import { command } from '../support/command.ts';

const RAILS = '- . ./- A ./. 0 | > . . ./. . A/. . .';

it('lists riddles that solve in their fewest moves and verify', async () => {
  const listed = shuffle(['riddles', '--json']).stdout.trim().split('\n').map(JSON.parse);
  expect(listed.length).toBeGreaterThanOrEqual(150);
  expect(Object.keys(listed[0])).toEqual(['id', 'world', 'riddle', 'fewest']);
  const { riddle, fewest } = listed.at(-1);
  const answer = JSON.parse((await command(['solve', '--riddle', riddle, '--json'])).stdout);
  expect(answer).toMatchObject({ moves: fewest, optimal: true });
  expect(await command(['verify', '--riddle', riddle, answer.solution])).toMatchObject({ status: 0 });
});

it.each([
  [['verify', '--riddle', RAILS, 'D'], 1, 'Not solved: after 1 move (1 slide) it is - . ./- 0 ./. A | >'],
  [['verify', '--riddle', RAILS, 'DRD'], 1, 'Move 3 (D) is illegal: the tile in row 1, column 1 slides only across.'],
  [['verify', '--riddle', RAILS, 'U'], 1, 'Move 1 (U) is illegal: the gap is at the edge.'],
  [['solve', '--riddle', 'A # ./0 # . > . . A/. . .'], 1, 'There is no way'],
  [['solve', '--riddle', 'A x/0 . > . A/. .'], 2, 'START, row 1, column 2: "x" is not a tile'],
  [
    ['solve', '--time-limit', '1', '--riddle', 'A B C D/E F G H/I J K L/M O N 0 > A B C D/E F G H/I J K L/M N O .'],
    3,
    'stopped at its time limit of 1 ms',
  ],
])('answers %j with exit code %i', async (words, status, message) => {
  const result = await command(words);
  expect([result.status, result.stdout + result.stderr]).toEqual([status, expect.stringContaining(message)]);
});
