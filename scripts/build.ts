// Builds dist/, unless it was built from exactly these sources: `npm ci` builds, and `npm test` need not do it again.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileWords } from './words/compile.ts';

/** Any other build of the site empties this folder, and so takes the stamp with it. */
const STAMP = 'dist/web/assets/.sources';

function fingerprint(): string {
  const inFolder = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
  const settings = readdirSync('.').filter((name) => /^(package|tsconfig|vite\.)/.test(name));
  const files = [...settings, ...inFolder('src'), ...inFolder('scripts')].filter((path) => !path.endsWith('.test.ts'));
  const hash = createHash('sha256');
  for (const path of files.sort()) if (statSync(path).isFile()) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

async function run(command: string): Promise<void> {
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'close');
  if (status !== 0) process.exit(1);
}

compileWords();
const sources = fingerprint();
if (!existsSync(STAMP) || !existsSync('dist/cli/main.js') || readFileSync(STAMP, 'utf8') !== sources) {
  await Promise.all([run('tsc -p tsconfig.build.json'), run('tsx scripts/artwork/build.ts')]);
  await run('vite build');
  writeFileSync(STAMP, sources);
  console.log('Built the command and the site in dist/.');
}
