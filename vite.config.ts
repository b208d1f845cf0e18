import { defineConfig } from 'vite';
import { precompress } from './scripts/precompress.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built site live under any sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    // The bundled pictures are built into the same folder.
    emptyOutDir: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
  },
  worker: { format: 'es' },
  server: { proxy: { '/api': 'http://127.0.0.1:8015' } },
  plugins: [precompress('dist/web')],
});
