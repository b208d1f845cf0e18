// Reads the table in a printer's ICC profile that says what colour each mix of inks makes.

/** Takes cyan, magenta, yellow and black from 0 to 1, and writes red, green and blue at `at`. */
export type InkConverter = (inks: Float32Array, rgba: Uint8ClampedArray, at: number) => void;

const INKS = 4;
const TAG = { perceptual: 0x41324230, lab: 0x4c616220, table8: 0x6d667431, table16: 0x6d667432 };

const GAMMA_STEPS = 4095;
const GAMMA = Uint8ClampedArray.from({ length: GAMMA_STEPS + 1 }, (_, step) => {
  const light = step / GAMMA_STEPS;
  return 255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055);
});
const encoded = (light: number): number => GAMMA[Math.round(Math.min(Math.max(light, 0), 1) * GAMMA_STEPS)]!;
const unbent = (value: number): number => (value > 6 / 29 ? value * value * value : (value - 16 / 116) / 7.787);

/** From CIELAB under D50, as profiles state colours, to sRGB. The luminance `darkest` becomes black. */
function writeLab(lab: Float32Array, darkest: number, rgba: Uint8ClampedArray, at: number): void {
  const grey = (lab[0]! + 16) / 116;
  const x = (0.9642 * (unbent(grey + lab[1]! / 500) - darkest)) / (1 - darkest);
  const y = (unbent(grey) - darkest) / (1 - darkest);
  const z = (0.8249 * (unbent(grey - lab[2]! / 200) - darkest)) / (1 - darkest);
  rgba[at] = encoded(3.1339 * x - 1.6169 * y - 0.4906 * z);
  rgba[at + 1] = encoded(-0.9788 * x + 1.9161 * y + 0.0335 * z);
  rgba[at + 2] = encoded(0.0719 * x - 0.229 * y + 1.4052 * z);
}

function along(curve: Float32Array, share: number): number {
  const place = share * (curve.length - 1);
  const below = Math.min(Math.floor(place), curve.length - 2);
  return curve[below]! + (curve[below + 1]! - curve[below]!) * (place - below);
}

interface Table {
  readonly inputCurves: readonly Float32Array[];
  /** Three values at each point of a grid with one axis for each ink. */
  readonly grid: Float32Array;
  readonly points: number;
  readonly outputCurves: readonly Float32Array[];
  /** A 16-bit table puts full lightness at 0xff00, short of its largest number. */
  readonly stretch: number;
}

function readTable(profile: DataView): Table | undefined {
  let entry = 132;
  while (profile.getUint32(entry) !== TAG.perceptual) entry += 12;
  const start = profile.getUint32(entry + 4);
  const wide = profile.getUint32(start) === TAG.table16;
  if (profile.getUint32(20) !== TAG.lab || (!wide && profile.getUint32(start) !== TAG.table8)) return undefined;

  let next = start + (wide ? 52 : 48);
  function take(length: number): Float32Array {
    const from = next;
    next += wide ? 2 * length : length;
    if (next > profile.byteLength) throw new RangeError('The profile ends early');
    return new Float32Array(length).map((_, index) =>
      wide ? profile.getUint16(from + 2 * index) / 0xffff : profile.getUint8(from + index) / 0xff,
    );
  }
  const curves = (count: number, lengthAt: number): Float32Array[] =>
    Array.from({ length: count }, () => take(wide ? profile.getUint16(start + lengthAt) : 256));
  const points = profile.getUint8(start + 10);
  return {
    inputCurves: curves(INKS, 48),
    grid: take(3 * points ** INKS),
    points,
    outputCurves: curves(3, 50),
    stretch: wide ? 0xffff / 0xff00 : 1,
  };
}

/** The function that it makes gives CIELAB, in one array that it fills again for each pixel. */
function lookUp({ inputCurves, grid, points, outputCurves, stretch }: Table): (inks: Float32Array) => Float32Array {
  const strides = [3, 2, 1, 0].map((power) => 3 * points ** power);
  const past = new Float32Array(INKS);
  const lab = new Float32Array(3);
  return (inks) => {
    let corner = 0;
    for (let ink = 0; ink < INKS; ink++) {
      const place = along(inputCurves[ink]!, inks[ink]!) * (points - 1);
      const below = Math.min(Math.floor(place), points - 2);
      corner += below * strides[ink]!;
      past[ink] = place - below;
    }
    // Simplex interpolation: cross the cell one axis at a time, the furthest first. It needs 5 corners, not 16.
    for (let axis = 0; axis < 3; axis++) lab[axis] = grid[corner + axis]!;
    for (let step = 0; step < INKS; step++) {
      let ink = 0;
      for (let other = 1; other < INKS; other++) if (past[other]! > past[ink]!) ink = other;
      const beyond = corner + strides[ink]!;
      for (let axis = 0; axis < 3; axis++) lab[axis]! += past[ink]! * (grid[beyond + axis]! - grid[corner + axis]!);
      corner = beyond;
      past[ink] = -1;
    }
    for (let axis = 0; axis < 3; axis++) {
      const share = along(outputCurves[axis]!, Math.max(lab[axis]!, 0)) * stretch;
      lab[axis] = axis === 0 ? 100 * share : 255 * share - 128;
    }
    return lab;
  };
}

/** Gives nothing for a damaged profile, or one whose table is not of ICC version 2's kinds. */
export function inkConverter(profile: Uint8Array): InkConverter | undefined {
  try {
    const table = readTable(new DataView(profile.buffer, profile.byteOffset, profile.length));
    if (!table) return undefined;
    const labOf = lookUp(table);
    const darkest = unbent((labOf(new Float32Array(INKS).fill(1))[0]! + 16) / 116);
    return (inks, rgba, at) => writeLab(labOf(inks), darkest, rgba, at);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
