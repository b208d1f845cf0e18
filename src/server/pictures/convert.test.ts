import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.ts';
import { card, colourError, goodFiles, nosySvg } from '../../../test/support/picture-files.ts';
import { identifyPicture } from '../../api/picture-files/index.ts';
import { convertPicture } from './convert.ts';

const convert = (bytes) => convertPicture(bytes, identifyPicture(bytes, bytes.length));

test.each(await goodFiles())('%s comes out upright, in its shape and colours', async (_, bytes, quarters) => {
  const { image, width, height } = await convert(bytes);
  expect(width / height).toBeCloseTo(1.5, 2);
  // Ignoring a Display P3 or CMYK profile is off by over 15.
  expect(await colourError(image, quarters)).toBeLessThan(8);
});

test('a panorama keeps its shape, a small photo is not enlarged, and a drawing is', async () => {
  expect(await convert(await card(10_000, 1000).jpeg().toBuffer())).toMatchObject({ width: 8192, height: 819 });
  expect(await convert(await card(3000, 2000).jpeg().toBuffer())).toMatchObject({ width: 2304, height: 1536 });
  expect(await convert(await card(60, 40).jpeg().toBuffer())).toMatchObject({ width: 60, height: 40 });
  expect(await convert(nosySvg('#none'))).toMatchObject({ width: 2304, height: 1536 });
});

test('metadata is stripped', async () => {
  const photo = await card()
    .withExif({ IFD0: { Artist: 'A Secret' } })
    .jpeg()
    .toBuffer();
  expect(photo.includes('A Secret')).toBe(true);
  const { image, thumbnail } = await convert(photo);
  for (const output of [image, thumbnail]) expect((await sharp(output).metadata()).exif).toBeUndefined();
});

test('an SVG loads neither a file nor an address', async () => {
  const black = await card().linear(0, 0).png().toBuffer();
  const file = join(scratchFolder(), 'black.png');
  writeFileSync(file, black);
  const requests = [];
  const server = createServer((request, response) => response.end(requests.push(request.url) && black));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  for (const address of [file, pathToFileURL(file), `http://127.0.0.1:${server.address().port}/black.png`]) {
    expect(await colourError((await convert(nosySvg(address))).image)).toBeLessThan(8);
  }
  expect(requests).toEqual([]);
  // The same picture inside the file is drawn, so the check above can fail.
  const embedded = await convert(nosySvg(`data:image/png;base64,${black.toString('base64')}`));
  expect(await colourError(embedded.image)).toBeGreaterThan(200);
});
