import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../test/support/cli.ts';
import { card, colourError, goodFiles, nosySvg, pngClaiming } from '../../../test/support/picture-files.ts';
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

test('a picture with too long a side is refused from its header', async () => {
  await expect(convert(await pngClaiming(3_700_000, 32))).rejects.toThrow(/3700000x32.*limit is 32768/);
  const tiff = await sharp({ create: { width: 32, height: 32_769, channels: 3, background: 'red' } })
    .tiff()
    .toBuffer();
  await expect(convert(tiff)).rejects.toThrow(/32x32769.*limit is 32768/);
});

test('a small drawing that would take gigabytes or minutes is stopped, and its limit is named', async () => {
  const black = sharp({ create: { width: 12_000, height: 12_000, channels: 3, background: 'black' } });
  const huge = await black.toColourspace('b-w').png({ compressionLevel: 1 }).toBuffer();
  await expect(convert(nosySvg(`data:image/png;base64,${huge.toString('base64')}`))).rejects.toThrow('350 MB');
  const slow = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">
    <filter id="f">${'<feMorphology radius="200"/>'.repeat(3)}</filter><rect width="400" height="400" filter="url(#f)"/>
  </svg>`;
  await expect(convert(Buffer.from(slow))).rejects.toThrow('20 seconds');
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
