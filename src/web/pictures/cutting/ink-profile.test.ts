import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { inkProfile } from '../../../api/picture-files/index.ts';
import { inkConverter } from './ink-profile.ts';

const printed = (background) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .withIccProfile('cmyk')
    .toColourspace('cmyk')
    .jpeg({ quality: 100 })
    .toBuffer();
const profile = inkProfile(await printed('white'));

test('inks get the colours that Little CMS gives them', { tags: 'slow' }, async () => {
  const convert = inkConverter(profile);
  await fc.assert(
    fc.asyncProperty(fc.record({ r: fc.nat(255), g: fc.nat(255), b: fc.nat(255) }), async (colour) => {
      const jpeg = await printed(colour);
      const inks = await sharp(jpeg, { ignoreIcc: true })
        .pipelineColourspace('cmyk')
        .toColourspace('cmyk')
        .raw()
        .toBuffer();
      const expected = await sharp(jpeg).raw().toBuffer();
      const rgba = new Uint8ClampedArray(4);
      convert(
        Float32Array.from(inks.subarray(0, 4), (ink) => ink / 255),
        rgba,
        0,
      );
      // The two interpolate differently, which shows most where a channel is nearly dark.
      for (const channel of [0, 1, 2]) expect(Math.abs(rgba[channel] - expected[channel])).toBeLessThan(12);
    }),
    { numRuns: 20 },
  );
});

test('a profile that is cut short is passed over', () => {
  for (const length of [0, 100, 200, 5000]) expect(inkConverter(profile.subarray(0, length))).toBeUndefined();
});
