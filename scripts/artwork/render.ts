import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { type BundledPicture, PICTURE_SIDE, THUMBNAIL_SIDE } from '../../src/api/pictures.ts';
import words from '../../src/words/compiled/artwork.ts';
import type { Scene } from './scene.ts';
import { animals } from './scenes/animals.ts';
import { makeBelieve } from './scenes/make-believe.ts';
import { places } from './scenes/places.ts';
import { space } from './scenes/space.ts';
import { thingsThatGo } from './scenes/things-that-go.ts';
import { STAGE } from './shapes.ts';

const CATEGORIES = {
  Animals: animals,
  'Make-believe': makeBelieve,
  Places: places,
  Space: space,
  'Things that go': thingsThatGo,
};

async function renderScene({ id, figure, layers }: Scene, category: string, folder: string): Promise<BundledPicture> {
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  const svg = `<svg ${namespaces} width="${PICTURE_SIDE}" height="${PICTURE_SIDE}" viewBox="0 0 ${STAGE} ${STAGE}">${layers().join('')}</svg>`;
  const { data, info } = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = sharp(data, { raw: info });
  const [file, thumbnail] = [`${id}.webp`, `${id}.small.webp`];
  await writeFile(join(folder, file), await pixels.clone().webp({ quality: 78, effort: 2 }).toBuffer());
  await writeFile(
    join(folder, thumbnail),
    await pixels.resize(THUMBNAIL_SIDE).webp({ quality: 68, effort: 2 }).toBuffer(),
  );
  const [x, y, radius] = figure;
  return {
    id,
    title: words.titles[id],
    category,
    credit: words.credit,
    file,
    thumbnail,
    figure: { x: x / STAGE, y: y / STAGE, radius: radius / STAGE },
  };
}

/** Writes every scene and its thumbnail into a folder. */
export function renderScenes(folder: string): Promise<BundledPicture[]> {
  return Promise.all(
    Object.entries(CATEGORIES).flatMap(([category, scenes]) =>
      scenes.map((scene) => renderScene(scene, category, folder)),
    ),
  );
}
