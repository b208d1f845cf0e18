import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { APP_ICONS, appIcons } from './scripts/app-icons.ts';
import { embed } from './scripts/embed.ts';
import { embeddedLicences } from './scripts/licences/plugin.ts';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.ts';
import { precompress } from './scripts/precompress.ts';
import { sharedChunks } from './scripts/shared-chunks.ts';
import { viewStyles } from './scripts/view-styles.ts';
import { words } from './scripts/words/compile.ts';
import { siteWords } from './scripts/words/site.ts';

const languages = siteWords();

/** The service worker, or a test, knows these by name. */
const NAMED_CHUNK = /^(heic|slidysim|outcome$)/;

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Shuffle',
    short_name: 'Shuffle',
    description: 'The sliding-tile puzzle: numbers or pictures, a coach that teaches, and world high scores.',
    categories: ['games', 'education'],
    display: 'standalone',
    background_color: '#fff6e9',
    theme_color: '#fff6e9',
    icons: APP_ICONS.map(({ src, pixels, purpose }) => ({
      src,
      sizes: `${pixels}x${pixels}`,
      type: 'image/png',
      purpose,
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,webp,json,txt}'],
    // The HEIC decoder is larger than all the rest and few need it, so it is kept after its first use instead.
    // The reader of slidysim's file is needed about once, so it is never kept.
    // Of the languages, only those in use are kept, by a script of their own.
    globIgnores: ['assets/heic-*.js', 'assets/slidysim*', `${languages.folder}/*`],
    importScripts: [languages.keeper],
    runtimeCaching: [
      {
        urlPattern: /\/assets\/heic-[^/]*\.js$/,
        handler: 'CacheFirst',
        options: { cacheName: 'shuffle-heic', expiration: { maxEntries: 2 } },
      },
    ],
    ignoreURLParametersMatching: [/./],
    // Views live in the hash, so there is one page, and other addresses are the server's.
    navigateFallback: null,
    clientsClaim: true,
    // A new release waits until every tab has closed, so that it never interrupts a game.
    skipWaiting: false,
    inlineWorkboxRuntime: true,
  },
});

/** Vite's own list of licences covers scripts only. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle(): void {
    const source = readFileSync(new URL(import.meta.resolve('@fontsource-variable/fredoka/LICENSE')));
    this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source });
  },
};

export default defineConfig(({ command }) => ({
  root: 'src/web',
  // A build lists some 300 files otherwise.
  logLevel: command === 'build' ? 'warn' : 'info',
  // Relative addresses let the built site live under any sub-path.
  base: './',
  build: {
    target: OLDEST_BROWSERS,
    outDir: '../../dist/web',
    // The bundled pictures are built into the same folder.
    emptyOutDir: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 4000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // The first view holds the name of every file that a view needs, so most have no more than a short hash.
      output: {
        codeSplitting: sharedChunks,
        hashCharacters: 'hex',
        chunkFileNames: ({ name }) => (NAMED_CHUNK.test(name) ? 'assets/[name]-[hash:7].js' : 'assets/[hash:7].js'),
        assetFileNames: ({ names }) =>
          names[0]?.endsWith('.css') ? 'assets/[hash:7].css' : 'assets/[name]-[hash][extname]',
      },
    },
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.md' },
  },
  worker: { format: 'es' },
  server: { proxy: { '/api': 'http://127.0.0.1:8015' } },
  css: { postcss: { plugins: [viewStyles] } },
  plugins: [
    words,
    languages.plugin,
    appIcons('src/web/public/icon.svg'),
    fontLicence,
    embeddedLicences,
    embed,
    offline,
    precompress('dist/web'),
  ],
}));
