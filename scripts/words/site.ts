// The site's translations: two files for each language, outside the bundle.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { normalizePath, type Plugin } from 'vite';
import { isRightToLeft, LANGUAGES, PSEUDO_LANGUAGE } from '../../src/words/languages.ts';
import { isolate } from './isolate.ts';
import { packOf } from './packs.ts';
import { partsOf } from './sources.ts';

/** The parts that the first view says. Any other that it held would make it fetch the rest too. */
const FIRST_VIEW = ['app', 'board', 'picture-button', 'play', 'ranked', 'storage'];
const TAGS = [...LANGUAGES.filter((tag) => tag !== 'en'), PSEUDO_LANGUAGE];

/** The page runs this as soon as it comes, ahead of the main script. */
const EARLY = normalizePath(fileURLToPath(new URL('../../src/web/profile/first-words.ts', import.meta.url)));

function packFile(name: string): string {
  const [tag = '', file] = name.split('.');
  const rest = partsOf('en').filter((part) => !FIRST_VIEW.includes(part) && !part.startsWith('terminal'));
  const pack = packOf(tag, file === 'first' ? FIRST_VIEW : rest, isRightToLeft(tag) ? isolate : undefined);
  // The main script holds the rules' faults, but says them only of a board in the address, and then it waits for the rest.
  return JSON.stringify({ faults: {}, ...pack });
}

interface SiteWords {
  /** One hash names the folder, so that the first view need not list the files. */
  readonly folder: string;
  /** The service worker's part. */
  readonly keeper: string;
  readonly plugin: Plugin;
}

export function siteWords(): SiteWords {
  const names = TAGS.flatMap((tag) => [`${tag}.first.json`, `${tag}.rest.json`]);
  const files = new Map(names.map((name) => [name, packFile(name)]));
  const keeper = readFileSync(new URL('keep-words.js', import.meta.url), 'utf8');
  const hash = createHash('sha256').update(keeper + [...files].join());
  const folder = `assets/words-${hash.digest('hex').slice(0, 8)}`;
  files.set('keep.js', `{\nconst FOLDER = '${folder}';\nconst TAGS = ${JSON.stringify(TAGS)};\n${keeper}}\n`);

  const plugin: Plugin = {
    name: 'site-words',
    config: () => ({ define: { 'import.meta.env.WORDS': JSON.stringify(folder) } }),
    configureServer(server): void {
      server.middlewares.use(`/${folder}/`, ({ url = '' }, response, next) =>
        names.includes(url.slice(1)) ? response.end(packFile(url.slice(1))) : next(),
      );
    },
    buildStart(): void {
      if (this.environment.mode === 'build') this.emitFile({ type: 'chunk', id: EARLY });
    },
    generateBundle(_, bundle): void {
      // The early code lands in a chunk shared with the main script, and its own entry would only lead there.
      for (const [name, file] of Object.entries(bundle)) {
        if (file.type === 'chunk' && file.facadeModuleId === EARLY && !file.moduleIds.includes(EARLY))
          delete bundle[name];
      }
      const main = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' && file.name === 'index' ? file.moduleIds : [],
      );
      const stray = partsOf('en').filter(
        (part) => ![...FIRST_VIEW, 'faults'].includes(part) && main.some((id) => id.endsWith(`/compiled/${part}.ts`)),
      );
      if (stray.length > 0) this.error(`The first view holds words that FIRST_VIEW does not list: ${stray.join(', ')}`);
      for (const [name, source] of files) {
        this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
        // Brotli would take seconds for so many files.
        if (names.includes(name))
          this.emitFile({ type: 'asset', fileName: `${folder}/${name}.gz`, source: gzipSync(source, { level: 9 }) });
      }
    },
    transformIndexHtml(_, { bundle = {} }) {
      const early = Object.values(bundle).filter((file) => file.type === 'chunk' && file.moduleIds.includes(EARLY));
      return early.map(({ fileName }) => ({
        tag: 'script',
        attrs: { type: 'module', async: true, crossorigin: true, src: `./${fileName}` },
        injectTo: 'head',
      }));
    },
  };
  return { folder, keeper: `${folder}/keep.js`, plugin };
}
