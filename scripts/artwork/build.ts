/** Builds the bundled pictures into dist/web/pictures/, unless they are already there and up to date. */
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PICTURE_MANIFEST, type PictureManifest } from '../../src/api/pictures.ts';

const SOURCE = fileURLToPath(new URL('.', import.meta.url));
const OUTPUT = join(SOURCE, '../../dist/web/pictures');
const MANIFEST = join(OUTPUT, PICTURE_MANIFEST);
const NOTICES = ['NOTICE.txt', 'Apache-2.0.txt'];

function sourceFingerprint(): string {
  const own = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(ts|txt)$/.test(name));
  const noto = createRequire(import.meta.url).resolve('@iconify-json/noto/package.json');
  const hash = createHash('sha256');
  for (const name of [...own.sort(), '../../src/api/pictures.ts']) hash.update(readFileSync(join(SOURCE, name)));
  return hash.update(readFileSync(noto)).digest('hex');
}

function isBuilt(fingerprint: string): boolean {
  try {
    const built = JSON.parse(readFileSync(MANIFEST, 'utf8')) as PictureManifest;
    const files = [...NOTICES, ...built.pictures.flatMap(({ file, thumbnail }) => [file, thumbnail])];
    return built.fingerprint === fingerprint && files.every((file) => existsSync(join(OUTPUT, file)));
  } catch {
    return false;
  }
}

const fingerprint = sourceFingerprint();
if (!isBuilt(fingerprint)) {
  const { renderScenes } = await import('./render.ts');
  rmSync(OUTPUT, { recursive: true, force: true });
  mkdirSync(OUTPUT, { recursive: true });
  for (const notice of NOTICES) copyFileSync(join(SOURCE, notice), join(OUTPUT, notice));
  const manifest: PictureManifest = { version: 1, fingerprint, pictures: await renderScenes(OUTPUT) };
  writeFileSync(MANIFEST, JSON.stringify(manifest));
  console.log(`Drew ${manifest.pictures.length} pictures.`);
}
