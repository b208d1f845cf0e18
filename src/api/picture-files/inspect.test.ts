import fc from 'fast-check';
import { expect, test } from 'vitest';
import { card, goodFiles } from '../../../test/support/picture-files.ts';
import { identifyPicture, inspectPicture, MAX_PICTURE_BYTES, PictureError } from './index.ts';

const files = await goodFiles();

function faultOf(bytes, size = bytes.length) {
  try {
    inspectPicture(bytes, identifyPicture(bytes, size));
  } catch (error) {
    if (error instanceof PictureError) return error.fault;
    throw error;
  }
}

test.each(files.filter(([name]) => name !== 'motion-photo.jpg'))(
  '%s is whole, and any part of it is not',
  (_, bytes) => {
    expect(faultOf(bytes)).toBeUndefined();
    fc.assert(
      fc.property(fc.integer({ min: 64, max: bytes.length - 6 }), (length) => {
        expect(faultOf(bytes.subarray(0, length))?.code).toBe('truncated');
      }),
    );
  },
);

test.each([
  ['jpeg', {}],
  ['png', {}],
  ['gif', {}],
  ['webp', {}],
  ['webp', { lossless: true }],
  ['avif', { effort: 0 }],
])('the size of a %s %o is read from its header', async (format, options) => {
  for (const quarters of [3, 4]) {
    const bytes = await card(318, 20, { quarters }).toFormat(format, options).toBuffer();
    expect(faultOf(bytes)).toEqual({ code: 'too-small', width: 318, height: 20 });
  }
});

test('a picture past the byte limit is refused, and a video of that size is just no picture', () => {
  const bytes = MAX_PICTURE_BYTES + 1;
  expect(faultOf(files[0][1], bytes)).toEqual({ code: 'too-many-bytes', bytes });
  expect(faultOf(Buffer.from('\0\0\0\x14ftypqt  '), bytes)).toEqual({ code: 'not-a-picture' });
});

test('a file with bytes changed at random is passed on or refused, and never breaks the check', {
  tags: 'slow',
}, () => {
  const changes = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { maxLength: 12 });
  fc.assert(
    fc.property(fc.constantFrom(...files), changes, ([, original], edits) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of edits) bytes[at] = value;
      expect(() => faultOf(bytes)).not.toThrow();
    }),
    { numRuns: 1000 },
  );
});

test('a PNG with any bit of its pixels changed is damaged', async () => {
  const png = await card().png().toBuffer();
  const [first, last] = [png.indexOf('IDAT') + 4, png.indexOf('IEND') - 5];
  fc.assert(
    fc.property(fc.integer({ min: first, max: last }), fc.nat(7), (at, bit) => {
      const bytes = Buffer.from(png);
      bytes[at] ^= 1 << bit;
      expect(faultOf(bytes)).toEqual({ code: 'damaged', format: 'PNG' });
    }),
  );
});
