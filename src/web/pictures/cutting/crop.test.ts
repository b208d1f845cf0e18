import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covering, dragged, MAX_TILT, radiansOf, scaleOf, WHOLE, zoomed } from './crop.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const sized = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });

/** The pixel of the picture that shows at a point measured from the frame's centre. */
function pixelAt(crop, picture, frame, right, down) {
  const [cos, sin, scale] = [Math.cos(radiansOf(crop)), Math.sin(radiansOf(crop)), scaleOf(crop, picture, frame)];
  return [
    crop.x * picture.width + (right * cos + down * sin) / scale,
    crop.y * picture.height + (down * cos - right * sin) / scale,
  ];
}

test('no corner of any board is left bare, however the picture is moved, zoomed and turned', () => {
  const crops = fc.record({
    x: between(-2, 2),
    y: between(-2, 2),
    zoom: between(0, 9),
    turns: fc.integer({ min: -9, max: 9 }),
    tilt: between(-MAX_TILT, MAX_TILT),
  });
  fc.assert(
    fc.property(crops, sized(32, 9000), sized(2, 20), (wild, picture, frame) => {
      const crop = covering(wild, picture, frame);
      for (const [right, down] of [
        [-1, -1],
        [1, -1],
        [-1, 1],
        [1, 1],
      ]) {
        const [x, y] = pixelAt(crop, picture, frame, (right * frame.width) / 2, (down * frame.height) / 2);
        expect(Math.min(x, y, picture.width - x, picture.height - y)).toBeGreaterThan(-1e-6);
      }
    }),
  );
});

const [photo, frame] = [
  { width: 4000, height: 3000 },
  { width: 300, height: 300 },
];

test('the whole of a wide photo on a square board is its full height', () => {
  expect(pixelAt(WHOLE, photo, frame, -150, -150)).toEqual([500, 0]);
});

test('the photo follows a drag after a quarter turn too', () => {
  expect(dragged({ ...WHOLE, zoom: 2 }, photo, frame, 40, 0)).toMatchObject({ x: 0.45, y: 0.5 });
  expect(dragged({ ...WHOLE, zoom: 2, turns: 1 }, photo, frame, 0, 40)).toMatchObject({ x: 0.45, y: 0.5 });
});

test('zooming keeps the point under the pointer still', () => {
  const crop = { ...WHOLE, zoom: 2, turns: 3, tilt: 10 };
  const [x, y] = pixelAt(crop, photo, frame, 60, -90);
  expect(pixelAt(zoomed(crop, photo, frame, 1.5, 60, -90), photo, frame, 60, -90)).toEqual([
    expect.closeTo(x),
    expect.closeTo(y),
  ]);
});
