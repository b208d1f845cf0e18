import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT_FILE = /\.(js|css|html|svg|webmanifest)$|^embedded.+\.(json|txt)$/;
// Brotli's best setting takes seconds on the multi-megabyte HEIC decoder.
const BEST_QUALITY_BYTES = 300_000;

/** Writes .br and .gz beside each text file, so that the server never compresses while it serves. */
export function precompress(folder: string): Plugin {
  return {
    name: 'precompress',
    apply: 'build',
    buildStart: () => rmSync(join(folder, 'assets'), { recursive: true, force: true }),
    closeBundle: {
      order: 'post',
      sequential: true,
      handler(): void {
        for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
          if (!TEXT_FILE.test(name)) continue;
          const path = join(folder, name);
          const bytes = readFileSync(path);
          const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > BEST_QUALITY_BYTES ? 5 : 11 };
          writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
          writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
        }
      },
    },
  };
}
