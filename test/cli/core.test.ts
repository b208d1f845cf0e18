import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import * as library from '../../dist/index.js';
import { CLI, shuffle } from '../support/cli.ts';

describe('shuffle scramble', () => {
  it('prints solvable boards of the size, the same for the same seed', () => {
    const run = (seed) => shuffle(['scramble', '--size', '4x3', '--count', '5', '--seed', seed]).stdout;
    const boards = run('a').trim().split('\n').map(library.parseBoard);
    expect(boards.map((board) => [board.width, board.height, library.isSolvable(board)])).toEqual(
      new Array(5).fill([4, 3, true]),
    );
    expect(run('a')).toBe(run('a'));
    expect(run('b')).not.toBe(run('a'));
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
    [['verify', '1 2/3 0'], 2, 'stderr', "missing required argument 'moves'"],
    [['scramble', '--size', '1x9'], 2, 'stderr', 'each side must be from 2 to 20'],
    [['scramble', '--count', '\u001b[2J'], 2, 'stderr', 'whole number'],
    [['--help'], 0, 'stdout', 'verify <board> <moves>'],
  ])('%j exits %i', (args, status, stream, message) => {
    const result = shuffle(args);
    expect(result[stream]).toContain(message);
    expect(result.status).toBe(status);
    expect(result.stderr).not.toMatch(/^\s+at /m);
    expect(result.stderr).not.toContain('\u001b');
  });
});

it('exports exactly the promised library', () => {
  expect(Object.keys(library).sort()).toEqual([
    'PuzzleError',
    'applyMoves',
    'formatBoard',
    'formatMoves',
    'isSolvable',
    'isSolved',
    'parseBoard',
    'parseMoves',
    'scramble',
    'solve',
  ]);
});
