// Builds the puzzle that stands alone, apart from the site: embed.html, and the template of the one HTML file.
import { fileURLToPath } from 'node:url';
import type { Plugin as StylePlugin } from 'postcss';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import { RIDDLES } from '../src/riddles/index.ts';
import { isRightToLeft, LANGUAGES } from '../src/words/languages.ts';
import { isolate } from './words/isolate.ts';
import { packOf } from './words/packs.ts';

const FOLDER = 'embedded';

const sourceOf = (name: string): string => fileURLToPath(new URL(`../src/web/embed/${name}`, import.meta.url));

/** The font alone would double the size. */
const withoutFont: StylePlugin = {
  postcssPlugin: 'without-font',
  Once: (sheet) => void sheet.walkAtRules('font-face', (rule) => void rule.remove()),
};

interface Bundle {
  /** It brings its own styles. */
  readonly script: string;
  /** The parts of the words that it says. */
  readonly parts: string[];
}

async function bundle(entry: string, { build: { target, cssTarget } }: ResolvedConfig): Promise<Bundle> {
  const { output } = (await build({
    configFile: false,
    root: sourceOf('..'),
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: [{ find: /^.*\/ui\/sounds\.ts$/, replacement: sourceOf('silence.ts') }] },
    css: { postcss: { plugins: [withoutFont] } },
    build: {
      target,
      cssTarget,
      write: false,
      rolldownOptions: {
        input: sourceOf(entry),
        output: { format: 'iife' },
        checks: { bundlerTimings: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code, modules }] = output;
  const used = Object.keys(modules).filter((id) => modules[id]!.renderedLength > 0);
  return {
    script: code,
    parts: used.flatMap((id) => /compiled[\\/](.+)\.ts$/.exec(id)?.[1] ?? []),
  };
}

const page = (head: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${head}
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>Shuffle</title>
</head>
<body>
<main><noscript><p>This puzzle needs JavaScript. Open it in a web browser.</p></noscript></main>
${body}
</body>
</html>
`;

/** The browser itself keeps the file off the network. */
const FILE_HEAD = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src blob: data:">
<!-- Made with Shuffle, and with Preact and its signals (© Jason Miller, the Preact team), all under the MIT licence. -->`;

async function embedFiles(config: ResolvedConfig): Promise<Map<string, string>> {
  const data = '<script id="puzzle" type="application/json">PUZZLE</script>';
  const files = new Map([
    ['embed.html', page('<meta name="robots" content="noindex">', `<script src="${FOLDER}/start.js"></script>`)],
    [`${FOLDER}/start.js`, (await bundle('start.ts', config)).script],
    [`${FOLDER}/file.txt`, page(FILE_HEAD, `${data}\n<script>${(await bundle('file.tsx', config)).script}</script>`)],
    [`${FOLDER}/riddles.json`, JSON.stringify(RIDDLES.map(({ id, text }) => [id, text]))],
  ]);
  for (const kind of ['board', 'riddle']) {
    const { script, parts } = await bundle(`${kind}.ts`, config);
    files.set(`${FOLDER}/${kind}.js`, script);
    for (const tag of LANGUAGES.filter((each) => each !== 'en')) {
      const packed = (some: string[]): string =>
        JSON.stringify(packOf(tag, some, isRightToLeft(tag) ? isolate : undefined));
      files.set(`${FOLDER}/${kind}-${tag}.json`, packed(parts.filter((part) => !part.endsWith('faults'))));
      files.set(`${FOLDER}/faults-${tag}.json`, packed(['faults', 'riddle-faults']));
    }
  }
  return files;
}

export const embed: Plugin = {
  name: 'embed',
  async generateBundle(): Promise<void> {
    const files = await embedFiles(this.environment.getTopLevelConfig());
    for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
  },
  configureServer(server): void {
    let files: ReturnType<typeof embedFiles> | undefined;
    server.watcher.on('change', () => (files = undefined));
    server.middlewares.use(async ({ url = '' }, response, next) => {
      const name = url.slice(1).split('?')[0]!;
      if (name !== 'embed.html' && !name.startsWith(`${FOLDER}/`)) return next();
      response.end((await (files ??= embedFiles(server.config))).get(name));
    });
  },
};
