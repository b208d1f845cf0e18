import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import * as library from '../../src/index.ts';
import { CLI } from '../support/cli.ts';
import { command } from '../support/command.ts';

describe('shuffle scramble', () => {
  it('prints solvable boards of the size, the same for the same seed', async () => {
    const run = async (seed) => (await command(['scramble', '--size', '4x3', '--count', '5', '--seed', seed])).stdout;
    const boards = (await run('a')).trim().split('\n').map(library.parseBoard);
    expect(boards.map((board) => [board.width, board.height, library.isSolvable(board)])).toEqual(
      new Array(5).fill([4, 3, true]),
    );
    expect(await run('a')).toBe(await run('a'));
    expect(await run('b')).not.toBe(await run('a'));
  });

  it('deals boards at an exact distance from any goal, and takes its size from the goal', async () => {
    const goal = '1 2 3/8 0 4/7 6 5';
    const boards = (await command(['scramble', '--goal', goal, '--distance', '11', '--count', '3'])).stdout
      .trim()
      .split('\n');
    const solutions = await Promise.all(boards.map((board) => library.solve(board, { goal })));
    expect(solutions.map(({ moves }) => moves.length)).toEqual([11, 11, 11]);
  });

  it('ends quietly when its reader leaves', async () => {
    const child = spawn(process.execPath, [CLI, 'scramble', '--count', '100000000']);
    const errors = child.stderr.toArray();
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([(await once(child, 'close'))[0], await errors]).toEqual([0, []]);
  });
});

describe('exit codes and messages', () => {
  it.each([
    [['verify', '1 2 3/4 5 6/0 7 8', 'l l'], 0, 'stdout', 'Solved in 2 moves (1 slide).'],
    [['verify', '1 2 3/4 5 6/0 7 8', 'L'], 1, 'stdout', 'the board is 1 2 3/4 5 6/7 0 8'],
    [['verify', '1 2 3/4 5 6/0 7 8', 'L3'], 1, 'stderr', 'Move 3 (L) is illegal'],
    [['verify', '2 1/3 0', 'R'], 1, 'stderr', 'Swap tiles 1 and 2'],
    [['verify', '1 1/3 0', 'R'], 2, 'stderr', 'tile 1 repeated'],
    [['verify', '1 2/3 0', 'R999999999'], 2, 'stderr', 'impossible count'],
    [['verify', '1 2/3 0'], 2, 'stderr', 'and then the moves'],
    [['scramble', '--size', '1x9'], 2, 'stderr', 'each side must be from 2 to 20'],
    [['scramble', '--count', '\u001b[2J'], 2, 'stderr', 'whole number'],
    [['--help'], 0, 'stdout', 'verify [options] [board] [moves]'],
    [['verify', '4 1 3/7 2 5/x 8 6', '↓2←↑←↑'], 0, 'stdout', 'Solved in 6 moves'],
    [
      ['verify', '413725086', 'uurdrd'],
      1,
      'stderr',
      'solve the board when read as moves of the gap (the tiles then go D2LULU)',
    ],
    [['verify', '413725086', 'uurdrd', '--gap-moves'], 0, 'stdout', 'Solved in 6 moves'],
    [
      ['verify', '1 2/0 3', 'L', '--gap-moves'],
      1,
      'stderr',
      'Move 1 (L) is illegal: the gap is at the left edge. The moves solve',
    ],
    [['verify', '1 2 3/4 5 6/7 0 8', 'R'], 1, 'stdout', 'add --gap-moves'],
    [['verify', '1 2 3/8 4 5/7 6 0', 'DR'], 1, 'stderr', 'snail (1 2 3/8 0 4/7 6 5): ask with --goal snail'],
    [
      ['verify', '1 2 3/8 4 5/7 6 0', 'DR', '--goal', 'snail'],
      0,
      'stdout',
      'Solved in 2 moves (2 slides).\nGoal: snail',
    ],
    [['verify', '1 0 2/3 4 5/6 7 8', 'R'], 1, 'stdout', 'ask with --goal gap-first'],
    [['verify', '1 2/3 0', 'R', '--goal', 'spiral'], 2, 'stderr', 'gap-last, gap-first, snail or a board'],
    [['verify', '1 2/3 0', 'R', '--goal', '123456780'], 2, 'stderr', 'The goal is 3x3, but the board is 2x2'],
    [['scramble', '--size', '2x2', '--distance', '7'], 1, 'stderr', '6'],
  ])('%j exits %i', async (args, status, stream, message) => {
    const result = await command(args);
    expect(result[stream]).toContain(message);
    expect(result.status).toBe(status);
    expect(result.stderr).not.toMatch(/^\s+at /m);
    expect(result.stderr).not.toContain('\u001b');
  });
});
