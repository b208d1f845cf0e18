import { createHash } from 'node:crypto';
import { join } from 'node:path';
import sharp from 'sharp';
import { type BundledPicture, OWN_CREDIT, PICTURE_SIDE, THUMBNAIL_SIDE } from '../../src/api/pictures.ts';
import words from '../../src/words/compiled/artwork.ts';
import type { Scene } from './scene.ts';
import { animals } from './scenes/animals.ts';
import { landscapes } from './scenes/landscapes.ts';
import { makeBelieve } from './scenes/make-believe.ts';
import { maps } from './scenes/maps.ts';
import { patterns } from './scenes/patterns.ts';
import { places } from './scenes/places.ts';
import { playtime } from './scenes/playtime.ts';
import { space } from './scenes/space.ts';
import { thingsThatGo } from './scenes/things-that-go.ts';
import { STAGE } from './shapes.ts';

const CATEGORIES: Record<keyof typeof words.categories, readonly Scene[]> = {
  Animals: animals,
  'Make-believe': makeBelieve,
  Places: places,
  Playtime: playtime,
  Prints: [...landscapes, ...patterns, ...maps],
  Space: space,
  'Things that go': thingsThatGo,
};

const ENCODING = { picture: { quality: 60, effort: 2 }, thumbnail: { quality: 62, effort: 2 } };

interface Drawing {
  readonly picture: BundledPicture;
  readonly svg: string;
}

function drawingOf({ id, figure: [x, y, radius], layers }: Scene, category: string): Drawing {
  const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
  const svg = `<svg ${namespaces} width="${PICTURE_SIDE}" height="${PICTURE_SIDE}" viewBox="0 0 ${STAGE} ${STAGE}">${layers().join('')}</svg>`;
  const hash = createHash('sha256').update(JSON.stringify([id, ENCODING, THUMBNAIL_SIDE, svg]));
  const picture = {
    id,
    title: words.titles[id],
    category,
    credit: category === 'Prints' ? OWN_CREDIT : words.credit,
    file: `${id}.webp`,
    thumbnail: `${id}.small.webp`,
    figure: { x: x / STAGE, y: y / STAGE, radius: radius / STAGE },
    fingerprint: hash.digest('hex').slice(0, 12),
  };
  return { picture, svg };
}

export const drawings = (): Drawing[] =>
  Object.entries(CATEGORIES).flatMap(([category, scenes]) => scenes.map((scene) => drawingOf(scene, category)));

/** Writes a picture and its thumbnail into a folder. */
export async function render({ picture, svg }: Drawing, folder: string): Promise<void> {
  const { data, info } = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixels = sharp(data, { raw: info });
  await pixels.clone().webp(ENCODING.picture).toFile(join(folder, picture.file));
  await pixels.resize(THUMBNAIL_SIDE).webp(ENCODING.thumbnail).toFile(join(folder, picture.thumbnail));
}
