// Installs the package as a user would: packed from the checkout, and built from its last commit. It needs the npm registry and takes
// minutes, so it is `npm run test:package` and not a part of `npm test`.
import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { expect, it, onTestFinished } from 'vitest';
import { launchOptions } from '../scripts/find-browser.ts';
import { BUNDLERS, RIGHT_RESULTS, RULES_BUDGET, resultsInBrowser, rulesBytes } from './support/bundles.ts';
import { scratchFolder } from './support/cli.ts';

const CHECKOUT = process.cwd();
const GIT_URL = `git+${pathToFileURL(CHECKOUT)}`;

const PROGRAM = `
import { applyMoves, type Board, formatMoves, isSolved, parseBoard, review, solve } from 'shuffle-puzzle';
const board: Board = parseBoard('1 2 3/4 5 6/0 7 8');
const { moves } = await solve(board);
// @ts-expect-error: this fails to compile only if the types are real
const wrong: number = formatMoves(moves);
console.log(wrong, isSolved(applyMoves(board, moves)), (await review(board, moves)).fewest);
`;

it.each(['tarball', 'git URL'])(
  'plays, serves, imports and bundles when installed from a %s',
  { timeout: 900_000 },
  async (source) => {
    const cwd = scratchFolder();
    const env = { ...process.env, SHUFFLE_HOME: join(cwd, 'home'), DATABASE_URL: undefined };
    const run = (command, args, input) =>
      execFileSync(command, args, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
    writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
    const spec =
      source === 'tarball' ? `./${run('npm', ['pack', '--silent', CHECKOUT]).trim().split('\n').at(-1)}` : GIT_URL;
    run('npm', ['install', '--no-audit', spec]);
    const shuffle = join(cwd, 'node_modules/.bin/shuffle');

    expect(run(shuffle, ['--board', '1 2 3/4 5 6/7 0 8'], 'RE')).toMatch(/7 8 0/);

    writeFileSync(join(cwd, 'program.ts'), PROGRAM);
    run(join(CHECKOUT, 'node_modules/.bin/tsc'), [
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'program.ts',
    ]);
    expect(run(process.execPath, ['program.js'])).toBe('L2 true 2\n');

    const browser = await chromium.launch(launchOptions());
    onTestFinished(() => browser.close());
    for (const bundler of Object.keys(BUNDLERS)) {
      expect(await rulesBytes(cwd, bundler)).toBeLessThan(RULES_BUDGET);
      expect(await resultsInBrowser(cwd, bundler, await browser.newPage())).toEqual(RIGHT_RESULTS);
    }

    const server = spawn(shuffle, ['serve', '--port', '0'], { cwd, env });
    onTestFinished(() => server.kill());
    let url = '';
    for await (const line of createInterface(server.stdout)) {
      url = /http:\S+/.exec(line)?.[0];
      if (url) break;
    }
    const script = /src="(.+?\.js)"/.exec(await (await fetch(url)).text())[1];
    expect((await fetch(new URL(script, url))).status).toBe(200);
    const { pictures } = await (await fetch(new URL('api/v1/pictures', url))).json();
    expect(pictures.length).toBeGreaterThanOrEqual(24);
  },
);
