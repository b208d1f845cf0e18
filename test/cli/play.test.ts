import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isSolvable, parseBoard } from '../../src/puzzle/index.ts';
import { scratchFolder, shuffle } from '../support/cli.ts';
import { command } from '../support/command.ts';
import { boardsIn, homeWithRecords, padded, pipedGame, readRecords } from '../support/play.ts';

const NEARLY = ['--board', '1 2 3/4 5 6/0 7 8'];

describe('plain play', () => {
  test('with no command it deals a solvable 3x3, under the record', () => {
    const { status, stdout } = shuffle([], { input: 'e' });
    expect(stdout).toMatch(/^There is no record yet/);
    const board = parseBoard(boardsIn(stdout)[0]);
    expect([board.width, board.height, isSolvable(board)]).toEqual([3, 3, true]);
    expect([status, stdout]).toEqual([1, expect.stringContaining('not in order, after 0 keystrokes')]);
  });

  test('prints the board after each key, and nothing else like it', () => {
    const { status, stdout, stderr } = shuffle(NEARLY, { input: '\ufeffl x?-|=/7\r\nr \x1b[CE' });
    expect(boardsIn(stdout)).toEqual([...Array(9).fill(NEARLY[1]), '1 2 3/4 5 6/7 0 8', '1 2 3/4 5 6/7 8 0']);
    expect(stdout).toContain('in order, after 3 keystrokes');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
    expect([status, stderr]).toEqual([0, '']);
  });

  test.each([
    ['RR', 0],
    ['R', 1],
    ['RRLE', 1],
    ['RRELL', 0],
    ['HHHSHHHSE', 0],
  ])('%j ends with exit code %i, and a given board sets no record', (input, code) => {
    const home = scratchFolder();
    expect(shuffle(['play', ...NEARLY], { input, home }).status).toBe(code);
    expect(readdirSync(home)).toEqual([]);
  });

  test('after undo and the shortest-way hint, it prints a command that reviews the game', () => {
    const { status, stdout } = shuffle(NEARLY, { input: 'U<!SE' });
    expect([status, boardsIn(stdout).length]).toEqual([0, 7]);
    expect(stdout).toMatch(/shortest way home takes 2 moves.*in order, after 2 keystrokes/s);
    const [, board, moves] = /shuffle review "(.+)" (\w+)\n$/.exec(stdout);
    expect([board, moves]).toEqual([NEARLY[1], 'DUL2']);
  });

  test('loses none of a long burst', () => {
    const { stdout } = shuffle(NEARLY, { input: `${'UD'.repeat(40_000)}RRE` });
    expect(stdout).toContain('are in order, after 80002 keystrokes');
  });

  test('E ends the game though the pipe stays open', async () => {
    const game = await pipedGame();
    game.type('E');
    expect((await game.closed).status).toBe(1);
  });

  test.each([
    [['slove', '--json'], 2, "unknown command 'slove'"],
    [['--size', '1x9'], 2, 'from 2 to 20'],
    [['--size', '4', ...NEARLY], 2, 'the board is 3x3'],
    [['--server', 'localhost:8015'], 2, 'web address'],
    [['--daily'], 2, 'Name the server'],
    [['--daily', '--size', '3x3'], 2, 'full mix of 4x4'],
    [['--board', '2 1/3 0'], 1, 'unsolvable'],
  ])('%j is no game', async (args, status, cause) => {
    expect(await command(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('records', () => {
  test('the first win is saved, and the next game shows it', async () => {
    const game = await pipedGame([], join(scratchFolder(), 'not', 'yet'));
    const name = Buffer.from('李明 😀');
    game.type(Buffer.concat([Buffer.from(`${game.keys}E\n\n`), name.subarray(0, 4)]));
    await game.shows('What is your name?');
    expect((await game.end(name.subarray(4))).status).toBe(0);
    const next = shuffle([], { home: game.home }).stdout;
    expect(next.split('\n')[0]).toBe(`Record on 3x3: 李明 😀, ${game.keys.length} keystrokes`);
  });

  test.each([
    [199, 'E Bob', { name: 'Bob', keystrokes: 199 }],
    [199, 'E', { name: 'Anonymous', keystrokes: 199 }],
    [200, 'E Bob', { name: 'Ann', keystrokes: 200 }],
    [201, 'E Bob', { name: 'Ann', keystrokes: 200 }],
  ])('%i keystrokes and %j, against 200', async (keystrokes, ending, held) => {
    const other = { name: 'Cy', keystrokes: 5 };
    const home = homeWithRecords({ '2x3': { name: 'Ann', keystrokes: 200 }, '3x2': other });
    const game = await pipedGame(['--size', '2x3'], home);
    const { status, stdout } = await game.end(padded(game.keys, keystrokes) + ending);
    expect([status, stdout.includes('your name')]).toEqual([0, keystrokes < 200]);
    expect(readRecords(home)).toEqual({ '2x3': held, '3x2': other });
  });

  test.each([
    ['a hinted game', [], 'H'],
    ['an easy mix', ['--mix', 'easy'], ''],
  ])('%s sets none', async (_, args, first) => {
    const game = await pipedGame(args);
    expect((await game.end(`${first}${game.keys}E Ann`)).status).toBe(0);
    expect(readdirSync(game.home)).toEqual([]);
  });

  test('games that end at once keep the best of each size', async () => {
    const home = scratchFolder();
    const plans = [
      ['3x3', 303],
      ['3x3', 300],
      ['3x3', 302],
      ['3x3', 301],
      ['2x2', 50],
      ['3x2', 90],
    ];
    const games = await Promise.all(plans.map(([size]) => pipedGame(['--size', size], home)));
    for (const [index, game] of games.entries()) game.type(`${padded(game.keys, plans[index][1])}E`);
    await Promise.all(games.map((game) => game.shows('your name')));
    const ends = await Promise.all(games.map((game, index) => game.end(`Player ${index}\n`)));
    expect(ends.map(({ stderr }) => stderr).join('')).toBe('');
    expect(readRecords(home)).toEqual({
      '3x3': { name: 'Player 1', keystrokes: 300 },
      '2x2': { name: 'Player 4', keystrokes: 50 },
      '3x2': { name: 'Player 5', keystrokes: 90 },
    });
    expect(readdirSync(home)).toEqual(['records.json']);
  });

  test('a lock left by a killed game does not stand in the way', async () => {
    const game = await pipedGame();
    mkdirSync(join(game.home, 'records.json.lock'));
    utimesSync(join(game.home, 'records.json.lock'), 0, 0);
    await game.end(`${game.keys}E Ann`);
    expect(readRecords(game.home)['3x3'].name).toBe('Ann');
  });

  test('a version 1 file opens, and its control characters never reach the screen', () => {
    const home = scratchFolder();
    const sample = '{"version":1,"records":{"3x3":{"name":"Zoë\\u001b[2J\\n1 2 3\\n","keystrokes":22}}}';
    writeFileSync(join(home, 'records.json'), sample);
    expect(shuffle([], { home }).stdout.split('\n')[0]).toBe('Record on 3x3: Zoë�[2J�1 2 3�, 22 keystrokes');
  });

  test.each(['', '{"version":1,"reco', '{"version":1,"records":{"3x3":{"name":"A","keystrokes":-1}}}'])(
    'the damaged file %j is set aside whole',
    async (damaged) => {
      const home = scratchFolder();
      writeFileSync(join(home, 'records.json'), damaged);
      const game = await pipedGame([], home);
      const { stderr } = await game.end(`${game.keys}E Ann`);
      expect(readFileSync(/set aside as (.+)\.\n$/.exec(stderr)[1], 'utf8')).toBe(damaged);
      expect(readRecords(home)['3x3'].name).toBe('Ann');
    },
  );

  test('a file from a newer release is left alone', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'records.json'), '{"version":2}');
    const game = await pipedGame([], home);
    expect(await game.end(`${game.keys}E Ann`)).toMatchObject({ status: 0, stderr: expect.stringContaining('newer') });
    expect(readFileSync(join(home, 'records.json'), 'utf8')).toBe('{"version":2}');
  });

  test.runIf(process.platform === 'linux')('a folder that cannot be made gives a message, not a hang', async () => {
    const game = await pipedGame([], '/proc/no/such/folder');
    expect((await game.end(`${game.keys}E Ann`)).stderr).toContain('Its folder cannot be made');
  });

  test.each(['', 'home'])('a folder that cannot be written gives one clear line (%#)', async (below) => {
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    const game = await pipedGame([], join(file, below));
    const { status, stdout, stderr } = await game.end(`${game.keys}E Ann`);
    expect(stderr).toMatch(/^Cannot save to .*records\.json\. A file stands .*SHUFFLE_HOME.*\n$/);
    expect([status, stdout.includes('Saved'), readFileSync(file, 'utf8')]).toEqual([0, false, '']);
  });
});
