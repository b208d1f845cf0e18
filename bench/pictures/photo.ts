import { randomFillSync } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

/** A JPEG with a camera's amount of detail: a bundled picture under grain, which makes each one different. */
export async function makePhoto(width: number, height: number, orientation = 1): Promise<Buffer> {
  const grain = randomFillSync(Buffer.alloc(width * height)).map((value) => 110 + (value % 36));
  return sharp(fileURLToPath(new URL('../../dist/web/pictures/jungle-tiger.webp', import.meta.url)))
    .resize(width, height)
    .composite([{ input: Buffer.from(grain), raw: { width, height, channels: 1 }, blend: 'overlay' }])
    .withMetadata({ orientation })
    .jpeg({ quality: 92 })
    .toBuffer();
}
