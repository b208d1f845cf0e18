// Compiles src/words/LANGUAGE/PART.json into src/words/compiled/, so that no message parser ships.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileMessage, type Rewording } from './message.ts';
import { PSEUDO_LANGUAGE, pseudoWords } from './pseudo.ts';
import { partsOf } from './sources.ts';

export const WORDS = fileURLToPath(new URL('../../src/words', import.meta.url));
const COMPILED = join(WORDS, 'compiled');
const HELPERS = ['catalogue', 'formatNumber', 'plural', 'select'];

type Messages = string | Messages[] | { [key: string]: Messages };

const unchanged: Rewording = (words) => words;

function compileTree(messages: Messages, reword: Rewording, path: string): string {
  if (typeof messages === 'string') {
    try {
      return compileMessage(messages, reword);
    } catch (error) {
      throw new Error(`The message ${path} cannot be compiled: ${(error as Error).message}`);
    }
  }
  const entries = Object.entries(messages).map(([key, each]) => [key, compileTree(each, reword, `${path}.${key}`)]);
  return Array.isArray(messages)
    ? `[${entries.map(([, code]) => code).join(', ')}]`
    : `{\n${entries.map(([key, code]) => `${JSON.stringify(key)}: ${code},\n`).join('')}}`;
}

function compilePart(language: string, part: string, reword: Rewording): string {
  const text = readFileSync(join(WORDS, language, `${part}.json`), 'utf8');
  return compileTree(JSON.parse(text) as Messages, reword, `${language}/${part}`);
}

function moduleOf(code: string, up: string): string {
  const used = HELPERS.filter((helper) => code.includes(`${helper}(`));
  return `${used.length ? `import { ${used.join(', ')} } from '${up}/catalogue.ts';\n` : ''}export default ${code};\n`;
}

const loaders = (names: readonly string[], path: (name: string) => string): string =>
  `export default {\n${names.map((name) => `'${name}': () => import('./${path(name)}'),\n`).join('')}};\n`;

function compiledFiles(): Map<string, string> {
  const files = new Map<string, string>();
  for (const part of partsOf('en')) {
    const code = `/* @__PURE__ */ catalogue('${part}', ${compilePart('en', part, unchanged)})`;
    files.set(`${part}.ts`, moduleOf(code, '..'));
  }
  const languages = [PSEUDO_LANGUAGE];
  for (const language of languages) {
    const [source, reword] = language === PSEUDO_LANGUAGE ? ['en', pseudoWords] : [language, unchanged];
    const parts = partsOf(source);
    for (const part of parts)
      files.set(join(language, `${part}.ts`), moduleOf(compilePart(source, part, reword), '../..'));
    files.set(
      join(language, 'index.ts'),
      loaders(parts, (part) => `${part}.ts`),
    );
  }
  return files.set(
    'languages.ts',
    loaders(languages, (language) => `${language}/index.ts`),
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
