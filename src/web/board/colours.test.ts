import { expect, it } from 'vitest';
import { TILE_COLOURS, tileColour } from './colours.ts';

const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, value, index) => sum + value * vector[index], 0));
const linear = (hex) =>
  [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));

// biome-ignore format: one matrix a line. From Machado, Oliveira and Fernandes (2009), at full severity.
const VISION = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};
// biome-ignore format: sRGB to XYZ, scaled by the white point
const TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

const seen = (hex, vision) =>
  times(
    TO_XYZ,
    times(vision, linear(hex)).map((value) => Math.min(1, Math.max(0, value))),
  );

function lab(xyz) {
  const [x, y, z] = xyz.map(Math.cbrt);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

it.each(Object.entries(VISION))('keeps tile colours apart and numbers legible with %s vision', (_, vision) => {
  const ink = seen('#241d4a', vision)[1];
  for (const [index, colour] of TILE_COLOURS.entries()) {
    expect((seen(colour, vision)[1] + 0.05) / (ink + 0.05), colour).toBeGreaterThan(4.5);
    for (const other of TILE_COLOURS.slice(index + 1)) {
      const [a, b] = [lab(seen(colour, vision)), lab(seen(other, vision))];
      expect(Math.hypot(...a.map((value, axis) => value - b[axis])), `${colour} and ${other}`).toBeGreaterThan(15);
    }
  }
});

it.each([
  ['rows', '00011122'],
  ['columns', '01201201'],
  ['fringe', '00001101'],
  ['grids', '00100122'],
  ['home', '25555555'],
])('colours by %s', (scheme, bands) => {
  const colours = [1, 2, 3, 4, 5, 6, 7, 8].map((tile) => tileColour(scheme, { width: 3, height: 3 }, tile, 0));
  expect(colours.map((colour) => TILE_COLOURS.indexOf(colour)).join('')).toBe(bands);
});
