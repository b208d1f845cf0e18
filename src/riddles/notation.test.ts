import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatRiddle, parseRiddle, RiddleError } from './index.ts';

it('writes every kind of cell as it read it, however it was spaced', () => {
  const text = 'A- B| C/. 0 #/- | * > . . ./A B C/. . .';
  expect(formatRiddle(parseRiddle(text))).toBe(text);
  expect(parseRiddle(' A-  B|\tC / . 0 #\r\n- | *\r\n>\r\n. . .\nA B C\n. . .\n')).toEqual(parseRiddle(text));
});

it.each([
  ['A 0/. x > . A/. .', 'START, row 2, column 2: "x" is not a tile'],
  ['A* 0/. . > . A/. .', 'START, row 1, column 1: "A*" is not a tile'],
  ['A 0/.. > . A/. .', 'START, row 2, column 1: ".." is not a tile'],
  ['A 0/. . > . A/# .', 'GOAL, row 2, column 1: "#" is not a home'],
  ['A 0/. > . A/. .', 'START, row 2, column 2: this cell is missing'],
  ['A 0/. . . > . A/. .', 'START, row 2, column 3: this cell is one too many'],
  ['A 0/. . > . A', 'GOAL, row 2, column 1: this cell is missing'],
  ['A 0/. . > . A/. ./. .', 'GOAL, row 3, column 1: this cell is one too many'],
  ['A 0 . . . . . > . A . . . . .', 'START, row 1, column 7: this cell is one too many'],
  ['A/0/./././././. > ./A/./././././.', 'START, row 7, column 1: this cell is one too many'],
  ['A 0/0 . > . A/. .', 'START, row 2, column 1: this is a second gap'],
  ['A ./. . > . A/. .', 'START has no gap'],
  ['A 0/A . > . A/. .', 'START, row 2, column 1: this A has no home'],
  ['A 0/. . > . A/B .', 'GOAL, row 2, column 1: START has no B'],
  ['. 0/. . > . ./. .', 'No tile has a home'],
  ['A 0/. .', 'START > GOAL'],
  [`A 0 > . A${' '.repeat(1e6)}`, 'START > GOAL'],
  ['\u001b[2J 0 > . .', '"\ufffd[2J" is not a tile'],
])('names what is wrong with case %#', (text, message) => expect(() => parseRiddle(text)).toThrow(message));

it('reads any text as a riddle that it can write again, or refuses it in words', () => {
  const grid = fc.array(fc.constantFrom(...'0AA..#*-|//', 'A-', '')).map((words) => words.join(' '));
  fc.assert(
    fc.property(grid, grid, (start, goal) => {
      try {
        const riddle = parseRiddle(`${start} > ${goal}`);
        expect(parseRiddle(formatRiddle(riddle))).toEqual(riddle);
      } catch (error) {
        expect(error).toBeInstanceOf(RiddleError);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
