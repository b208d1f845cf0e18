// Bundles the library as its users do: by the package's name, with no set-up, from a folder that has it installed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import * as esbuild from 'esbuild';
import Fastify from 'fastify';
import * as vite from 'vite';

export const RULES_BUDGET = 5000;

const RULES =
  'applyMoves, formatBoard, formatMoves, isSolvable, isSolved, PuzzleError, parseBoard, parseMoves, scramble';

const SOURCES = {
  'rules.js': `import { ${RULES} } from 'shuffle-puzzle'; globalThis.rules = { ${RULES} };`,
  'work.js': `
    import { explain, formatMoves, review, solve } from 'shuffle-puzzle';
    export const work = async () => [
      (await solve('7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12')).moves.length,
      (await solve({ width: 3, height: 3, tiles: [7, 2, 4, 5, 0, 6, 8, 3, 1], gap: 4 }, { goal: 'gap-first' })).atLeast,
      formatMoves((await explain('1 2 3/4 5 6/7 0 8')).moves),
      (await review('1 2 3/4 5 6/0 7 8', 'LDUL')).mistakes.map(({ index }) => index),
    ];`,
  'worker.js': `import { work } from './work.js'; work().then(postMessage, (error) => postMessage(String(error)));`,
  'page.js': `
    import { work } from './work.js';
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    const fromWorker = new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve(message);
    });
    globalThis.results = Promise.all([work(), fromWorker]);`,
  'index.html': '<!doctype html><script type="module" src="./page.js"></script>',
};

const RIGHT = [26, 26, 'L', [1]];
/** What the page and its worker must each find. */
export const RIGHT_RESULTS = [RIGHT, RIGHT];

export const BUNDLERS = {
  async esbuild(root, outdir, entry) {
    const isPage = entry === 'index.html';
    const entryPoints = isPage ? ['page.js', 'worker.js'] : [entry];
    await esbuild.build({ absWorkingDir: root, entryPoints, outdir, bundle: true, minify: true, format: 'esm' });
    if (isPage) writeFileSync(join(outdir, entry), SOURCES[entry]);
  },
  async Vite(root, outDir, entry) {
    const build = { outDir, assetsDir: '', rolldownOptions: { input: join(root, entry) } };
    await vite.build({ root, configFile: false, logLevel: 'warn', build });
  },
};

async function bundle(root, bundler, entry) {
  for (const [name, source] of Object.entries(SOURCES)) writeFileSync(join(root, name), source);
  const folder = join(root, `${bundler}-${entry}-out`);
  await BUNDLERS[bundler](root, folder, entry);
  return folder;
}

/** The gzipped size of every file that a program which uses only the rules is bundled into. */
export async function rulesBytes(root, bundler) {
  const folder = await bundle(root, bundler, 'rules.js');
  return readdirSync(folder).reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
}

export async function resultsInBrowser(root, bundler, page) {
  const host = Fastify({ forceCloseConnections: true });
  await host.register(fastifyStatic, { root: await bundle(root, bundler, 'index.html') });
  try {
    await page.goto(await host.listen({ port: 0, host: '127.0.0.1' }));
    return await page.evaluate(() => globalThis.results);
  } finally {
    await host.close();
  }
}
