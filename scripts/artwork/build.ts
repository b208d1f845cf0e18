/** Builds the bundled pictures into dist/web/pictures/. Only a scene that has changed is drawn again. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BundledPicture, PICTURE_MANIFEST, type PictureManifest } from '../../src/api/pictures.ts';
import { drawings, render } from './render.ts';

const SOURCE = fileURLToPath(new URL('.', import.meta.url));
const OUTPUT = join(SOURCE, '../../dist/web/pictures');
const NOTICES = ['NOTICE.txt', 'Apache-2.0.txt'];

function builtBefore(): readonly BundledPicture[] {
  try {
    return (JSON.parse(readFileSync(join(OUTPUT, PICTURE_MANIFEST), 'utf8')) as PictureManifest).pictures;
  } catch {
    return [];
  }
}

mkdirSync(OUTPUT, { recursive: true });
const present = readdirSync(OUTPUT);
const before = builtBefore();
const isBuilt = ({ file, thumbnail, fingerprint }: BundledPicture): boolean =>
  present.includes(file) && present.includes(thumbnail) && before.some((old) => old.fingerprint === fingerprint);

const all = drawings();
const changed = all.filter(({ picture }) => !isBuilt(picture));
await Promise.all(changed.map((drawing) => render(drawing, OUTPUT)));

const manifest: PictureManifest = { version: 1, pictures: all.map(({ picture }) => picture) };
const wanted = manifest.pictures.flatMap(({ file, thumbnail }) => [file, thumbnail]);
for (const name of present) if (!wanted.includes(name)) rmSync(join(OUTPUT, name));
for (const notice of NOTICES) copyFileSync(join(SOURCE, notice), join(OUTPUT, notice));
writeFileSync(join(OUTPUT, PICTURE_MANIFEST), JSON.stringify(manifest));
if (changed.length > 0) console.log(`Drew ${changed.length} of ${all.length} pictures.`);
