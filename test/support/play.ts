import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { methodSteps } from '../../src/coach/index.ts';
import { OPPOSITE, parseBoard } from '../../src/puzzle/index.ts';
import { CLI, scratchFolder } from './cli.ts';

const DRIVER = fileURLToPath(new URL('./run-in-terminal.py', import.meta.url));

export const hasPseudoTerminal = spawnSync('python3', ['-c', 'import os, termios; os.openpty()']).status === 0;

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 10 });

/** Every board in plain output, found as a script would find it: lines of nothing but numbers. */
export const boardsIn = (output) =>
  [...output.replaceAll('\r', '').matchAll(/(?:^\d+(?: \d+)*\n)+/gm)].map(([rows]) =>
    rows.trim().replaceAll('\n', '/'),
  );

/** The keys that solve a board. They move the gap, so each is the opposite of the tile's move. */
export const solvingKeys = (board) =>
  methodSteps(parseBoard(board))
    .flatMap((step) => step.moves.map((move) => OPPOSITE[move]))
    .join('');

/** From the solved board, keys that bump the wall until the game has this many keystrokes. */
export const padded = (keys, keystrokes) => keys.padEnd(keystrokes, 'R');

export const readRecords = (home) => JSON.parse(readFileSync(join(home, 'records.json'), 'utf8')).records;

export function homeWithRecords(records) {
  const home = scratchFolder();
  writeFileSync(join(home, 'records.json'), JSON.stringify({ version: 1, records }));
  return home;
}

/** Starts a game on pipes, and resolves once it has shown its board. */
export async function pipedGame(args = [], home = scratchFolder()) {
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, SHUFFLE_HOME: home } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  const closed = once(child, 'close').then(([status]) => ({ status, ...seen }));
  const shows = (text) => until(() => seen.stdout.includes(text));
  const [board] = await until(() => boardsIn(seen.stdout).length > 0 && boardsIn(seen.stdout));
  return {
    home,
    keys: solvingKeys(board),
    shows,
    closed,
    type: (input) => child.stdin.write(input),
    kill: (signal) => child.kill(signal),
    end(input = '') {
      child.stdin.end(input);
      return closed;
    },
  };
}

/** The lines on a screen that is drawn a whole line at a time. */
function screenOf(output) {
  const screen = [];
  const drawing = output.split('\x1b[?1049h').at(-1);
  const pieces = drawing.split('\x1b[2K');
  for (const [index, piece] of pieces.slice(1).entries()) {
    screen[Number(/(\d+);1H$/.exec(pieces[index])[1]) - 1] = stripVTControlCharacters(piece);
  }
  return screen.join('\n');
}

/** Starts a game in a real pseudo-terminal of 80 by 24, and resolves once it has drawn something. */
export async function terminalGame(args = [], { home = scratchFolder(), env = {}, opensWith = 'Line up' } = {}) {
  const driver = spawn('python3', [DRIVER, process.execPath, CLI, ...args], {
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TERM: 'xterm-256color', SHUFFLE_HOME: home, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void driver.stdin.destroy());
  const order = (fields) => driver.stdin.write(`${JSON.stringify(fields)}\n`);
  const seen = { output: '', stopped: undefined, ended: undefined };
  createInterface(driver.stdout).on('line', (line) => {
    const { output = '', ...event } = JSON.parse(line);
    Object.assign(seen, event).output += output;
  });
  const screen = () => (args.includes('--plain') ? seen.output : screenOf(seen.output));
  const shows = (text) => until(() => screen().includes(text));
  await shows(opensWith);
  return {
    home,
    screen,
    shows,
    output: () => seen.output,
    type: (input) => order({ bytes: [...Buffer.from(input)] }),
    resize: (columns, rows) => order({ resize: [columns, rows] }),
    signal: (signal) => order({ signal }),
    stopped: () => until(() => seen.stopped),
    ended: () => until(() => seen.ended),
  };
}
