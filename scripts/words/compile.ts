// Compiles src/words/TAG/PART.json into src/words/compiled/, so that no message parser ships.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { baseOf, LANGUAGES } from '../../src/words/languages.ts';
import { englishModule } from './english.ts';
import { packOf } from './packs.ts';
import { NAMES, partsOf, readPart, WORDS } from './sources.ts';

const COMPILED = join(WORDS, 'compiled');
/** The parts that the command can say. The site's translations are made by site.ts. */
const TERMINAL_PART = /^(terminal.*|coach|faults|links|reading|splits|turned)$/;

/** As one string, data costs the type checker nothing. */
const dataModule = (data: unknown): string => `export default JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`;

function compiledFiles(): Map<string, string> {
  const parts = partsOf('en');
  const files = new Map(parts.map((part) => [`${part}.ts`, englishModule(part)]));
  const translated = LANGUAGES.filter((tag) => tag !== 'en');
  const terminalParts = parts.filter((part) => TERMINAL_PART.test(part));
  for (const tag of translated) files.set(join('packs', `${tag}.ts`), dataModule(packOf(tag, terminalParts)));
  const loaders = translated.map((tag) => `'${tag}': () => import('./${tag}.ts'),\n`);
  // tsc leaves ".ts" in an import that stands inside `export default`.
  files.set(join('packs', 'index.ts'), `const packs = {\n${loaders.join('')}};\nexport default packs;\n`);
  const named = LANGUAGES.filter((tag) => existsSync(join(WORDS, baseOf(tag), `${NAMES}.json`)));
  return files.set(
    `${NAMES}.ts`,
    dataModule(Object.fromEntries(named.map((tag) => [tag, readPart(baseOf(tag), NAMES)]))),
  );
}

/** Touches only the files that changed, so that a running watcher or test is not disturbed. */
export function compileWords(): void {
  const files = compiledFiles();
  mkdirSync(COMPILED, { recursive: true });
  for (const name of readdirSync(COMPILED, { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.ts') && !files.has(name)) rmSync(join(COMPILED, name));
  }
  for (const [name, code] of files) {
    const path = join(COMPILED, name);
    if (existsSync(path) && readFileSync(path, 'utf8') === code) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
}

/** Keeps the compiled messages in step with their sources, for Vite and Vitest. */
export const words: Plugin = {
  name: 'words',
  config: compileWords,
  watchChange(file): void {
    if (file.startsWith(WORDS) && file.endsWith('.json')) compileWords();
  },
};
