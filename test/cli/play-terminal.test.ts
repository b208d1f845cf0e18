import { describe, expect, test } from 'vitest';
import { boardsIn, hasPseudoTerminal, readRecords, solvingKeys, terminalGame, until } from '../support/play.ts';

const NEARLY = ['--board', '1 2 3/4 5 6/0 7 8'];
const GIVES_BACK = '\x1b[?7h\x1b[?25h\x1b[?1049l';

const boardOn = (screen) =>
  screen
    .split('\n')
    .filter((line) => /\d/.test(line) && !/[a-z]/i.test(line))
    .map((line) => line.match(/\d+/g).join(' '))
    .join('/');

if (!hasPseudoTerminal) console.warn('Skipped the tests in a real terminal: they need python3 on a Unix system.');

describe.skipIf(!hasPseudoTerminal)('in a real terminal', () => {
  test('a win, a name, and another game under the new record', async () => {
    const game = await terminalGame();
    await game.shows('E end');
    const keys = solvingKeys(boardOn(game.screen()));
    game.type(keys);
    await game.shows('in order! Press E');
    game.type('e\r');
    await game.shows('What is your name?');
    game.type('Zoë 李x\x7f\r');
    await game.shows('Another game?');
    game.type('y');
    await game.shows(`Record on 3x3: Zoë 李, ${keys.length} keystrokes`);
    game.type('en');
    expect(await game.ended()).toEqual({ status: 1, restored: true });
    expect(game.output().split(GIVES_BACK)[1]).toContain('not in order');
  });

  test('the review shows each detour on the board, and its command stays behind', async () => {
    const game = await terminalGame(NEARLY);
    game.type('rudre');
    await game.shows('4 moves. It can be done in 2.');
    game.type('v');
    await game.shows('1 move led away');
    game.type(' ');
    await game.shows('Better: slide the 8 left, with the key R.');
    expect(boardOn(game.screen())).toBe('1 2 3/4 5 6/7 0 8');
    game.type('\rn');
    expect(await game.ended()).toEqual({ status: 0, restored: true });
    expect(game.output().split(GIVES_BACK)[1]).toContain('shuffle review "1 2 3/4 5 6/0 7 8" LDUL');
  });

  test('an arrow key that arrives in pieces is one move', async () => {
    const game = await terminalGame(NEARLY);
    game.type('r\x1b[');
    await game.shows('Keystrokes: 1');
    game.type('Cen');
    expect(await game.ended()).toEqual({ status: 0, restored: true });
    expect(game.output()).toContain('after 2 keystrokes');
  });

  test.each([
    [{}, '48;5;209m'],
    [{ COLORTERM: 'truecolor', NO_COLOR: '' }, '48;2;255;141;104m'],
  ])('tiles are coloured under %j', async (env, coral) => {
    const game = await terminalGame(NEARLY, { env });
    expect(game.output()).toContain(coral);
  });

  test('NO_COLOR leaves the grid and its marks, with no colour at all', async () => {
    const game = await terminalGame(NEARLY, { env: { NO_COLOR: '1', FORCE_COLOR: '3' } });
    expect(game.screen()).toMatch(/║ +1✓ ║/);
    game.type('rren');
    await game.ended();
    expect(game.output()).not.toMatch(/\[[\d;]*m/);
  });

  test.each([
    ['Ctrl-C', (game) => game.type('\x03'), 130],
    ['SIGTERM', (game) => game.signal('SIGTERM'), 143],
    ['SIGHUP', (game) => game.signal('SIGHUP'), 129],
    ['Ctrl-D', (game) => game.type('\x04'), 1],
  ])('%s gives the terminal back', async (_, leave, status) => {
    const game = await terminalGame();
    leave(game);
    expect(await game.ended()).toEqual({ status, restored: true });
    expect(game.output()).toContain(GIVES_BACK);
  });

  test.each([
    ['Ctrl-Z', (game) => game.type('\x1a')],
    ['SIGTSTP', (game) => game.signal('SIGTSTP')],
  ])('%s gives the terminal back, and the game carries on afterwards', async (_, suspend) => {
    const game = await terminalGame(NEARLY);
    suspend(game);
    expect(await game.stopped()).toEqual({ restored: true });
    expect(game.output().endsWith(GIVES_BACK)).toBe(true);
    game.signal('SIGCONT');
    await until(() => game.output().split(GIVES_BACK)[1].includes('Keystrokes: 0'));
    game.type('rren');
    expect(await game.ended()).toEqual({ status: 0, restored: true });
  });

  test('a board too large for the window shows whole once the window grows', async () => {
    const game = await terminalGame(['--size', '20x20']);
    await game.shows('A bigger window');
    game.resize(130, 60);
    await until(() => boardOn(game.screen()).split('/').length === 20);
    expect(new Set(boardOn(game.screen()).match(/\d+/g)).size).toBe(400);
  });

  test('S plays the step and hands back control, at no keystrokes', async () => {
    const game = await terminalGame(['--board', '1 2 3/4 5 6/7 0 8']);
    game.type('hhhs');
    await game.shows('in order! Press E');
    expect(game.screen()).toContain('Keystrokes: 0');
  });

  test('--plain takes keys without Enter, answers briefly, and never moves the cursor', async () => {
    const game = await terminalGame(['--plain']);
    const [board] = await until(() => /(\d \d \d\r\n){3}/.test(game.output()) && boardsIn(game.output()));
    const keys = solvingKeys(board);
    game.type(`-${keys}e`);
    await game.shows('What is your name?');
    game.type('1 2 3\r');
    expect(await game.ended()).toEqual({ status: 0, restored: true });
    expect(boardsIn(game.output())).toHaveLength(1 + keys.length);
    expect(game.output()).not.toContain('\x1b');
    expect(readRecords(game.home)['3x3']).toEqual({ name: '1 2 3', keystrokes: keys.length });
  });
});
