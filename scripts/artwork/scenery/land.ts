import {
  type Box,
  block,
  curveAcross,
  cycle,
  disc,
  line,
  mix,
  oval,
  type Paint,
  placed,
  polygon,
  repeat,
  STAGE,
  scatter,
  shape,
} from '../shapes.ts';

/** Ground whose top edge passes through evenly spaced heights. */
export const hill = (heights: readonly number[], paint: Paint): string =>
  shape(`${curveAcross(heights)}V${STAGE}H0Z`, paint);

export function mountain(x: number, top: number, height: number, colour: string, snow?: string): string {
  const face = shape('M0 0L38 40L50 46L100 100H-100L-56 52L-42 47Z', colour);
  const cap = snow ? shape('M0 0L30 31.5L17 27L9 39L-2 28L-14 37L-18 27L-29 32.5Z', snow) : '';
  return placed(
    x,
    top,
    height / 100,
    0,
    face,
    cap,
    shape('M0 0L38 40L50 46L100 100H22L4 62L12 44L-2 24Z', '#1c1c5a26'),
  );
}

export function pine(x: number, ground: number, height: number, colour: string): string {
  const boughs = 'M0-100L17-70H9L26-42H15L34-10H4V4H-4V-10H-34L-15-42H-26L-9-70H-17Z';
  return placed(
    x,
    ground,
    height / 100,
    0,
    shape(boughs, colour),
    shape('M0-100L17-70H9L26-42H15L34-10H0Z', '#00103020'),
  );
}

export function pineWood(count: number, box: Box, height: number, colour: string): string {
  return scatter(count, box, (x, y, random) => pine(x, y, height * (0.7 + random() * 0.5), colour));
}

export function foliage(count: number, box: Box, radius: number, colours: readonly string[]): string {
  return scatter(count, box, (x, y, random) =>
    disc(x, y, radius * (0.7 + random() * 0.6), cycle(colours, Math.floor(random() * 12))),
  );
}

export function acacia(x: number, ground: number, height: number, colour: string): string {
  const trunk = line('M0 0Q4-35-4-50L-34-80M-2-46L30-78M-4-50L0-88', colour, 5);
  return placed(
    x,
    ground,
    height / 100,
    0,
    trunk,
    oval(-34, -82, 36, 9, colour),
    oval(34, -80, 34, 8, colour),
    oval(0, -93, 46, 11, colour),
  );
}

export function grass(count: number, box: Box, colour: string, height = 30): string {
  const tuft = 'M-8 0Q-10-14-20-22Q-7-18-3-6Q-4-20 1-32Q6-18 4-6Q9-18 20-21Q11-12 9 0Z';
  return scatter(count, box, (x, y, random) =>
    placed(x, y, (height / 30) * (0.7 + random() * 0.6), 0, shape(tuft, colour)),
  );
}

export function flowers(count: number, box: Box, colours: readonly string[], radius = 12): string {
  return scatter(count, box, (x, y, random, index) => {
    const petals = repeat(5, (petal) => placed(0, 0, 1, petal * 72, disc(0, -6, 4.4, cycle(colours, index))));
    return placed(x, y, (radius / 10) * (0.7 + random() * 0.6), random() * 72, petals, disc(0, 0, 3, '#ffb72b'));
  });
}

/** A broad leaf that grows from a point; at 0 degrees it points up. */
export function leaf(x: number, y: number, length: number, degrees: number, colour: string): string {
  const veins = repeat(5, (index) => `M-13 ${-28 - index * 13}L0 ${-16 - index * 14}L13 ${-28 - index * 13}`);
  const halves =
    shape('M0 0C-34-20-28-70 0-100Z', colour) + shape('M0 0C34-20 28-70 0-100H-.3V0Z', mix(colour, '#003030', 0.18));
  return placed(x, y, length / 100, degrees, halves, line(`M0 0V-92${veins}`, mix(colour, '#ffffd0', 0.3), 1));
}

/** A fan of fern fronds. */
export function fern(x: number, y: number, length: number, degrees: number, colour: string): string {
  const pair = (index: number): string =>
    repeat(2, (side) => placed(0, -14 - index * 10, 1 - index * 0.085, side ? 58 : -58, oval(0, -13, 4.4, 14, colour)));
  const frond = line('M0 0V-100', colour, 2) + repeat(9, pair);
  return repeat(3, (index) =>
    placed(x, y, (length / 100) * (index === 1 ? 1 : 0.85), degrees + (index - 1) * 34, frond),
  );
}

export function fence(left: number, right: number, ground: number, colour: string): string {
  const rails = line(`M${left} ${ground - 46}H${right}M${left} ${ground - 20}H${right}`, mix(colour, '#000', 0.12), 8);
  return (
    rails +
    repeat(Math.ceil((right - left) / 44), (index) =>
      shape(`M${left + index * 44} ${ground}v-60l9-12l9 12v60z`, colour),
    )
  );
}

export function pyramid(x: number, top: number, height: number): string {
  const courses = repeat(7, (index) => `M${-12.5 * (index + 1)} ${12.5 * (index + 1)}H${12.5 * (index + 1)}`);
  const faces =
    polygon(
      [
        [0, 0],
        [100, 100],
        [-100, 100],
      ],
      '#e8875c',
    ) +
    polygon(
      [
        [0, 0],
        [100, 100],
        [34, 100],
      ],
      '#a84f4a',
    );
  return placed(x, top, height / 100, 0, faces, line(courses, '#70282860', 0.8));
}

export function craters(count: number, box: Box, colour: string): string {
  return scatter(count, box, (x, y, random) =>
    placed(
      x,
      y,
      0.5 + random() * 0.9,
      0,
      oval(0, 3, 46, 17, mix(colour, '#fff', 0.3)),
      oval(0, 0, 39, 13, mix(colour, '#201040', 0.35)),
      oval(3, 4, 32, 8, mix(colour, '#201040', 0.18)),
    ),
  );
}

/** A row of towers whose roofs lie between `highest` and `lowest`. */
export function skyline(
  highest: number,
  lowest: number,
  ground: number,
  walls: readonly string[],
  lights: string,
): string {
  return repeat(9, (index) =>
    scatter(1, [index, highest, index + 1, lowest], (_, roof, random) => {
      const [left, wall] = [index * 116 - 20, cycle(walls, index)];
      const windows = repeat(3 * Math.floor((ground - roof - 30) / 44), (pane) =>
        block(
          left + 15 + (pane % 3) * 30,
          roof + 24 + Math.floor(pane / 3) * 44,
          18,
          25,
          random() < 0.65 ? lights : '#10204030',
          3,
        ),
      );
      const crown = cycle(
        [
          `M${left} ${roof + 1}l54-52l54 52z`,
          `M${left + 22} ${roof + 1}v-26h29v-40h6v40h29v26z`,
          `M${left - 5} ${roof + 1}v-14h118v14z`,
          `M${left + 14} ${roof + 1}a40 40 0 0 1 80 0z`,
        ],
        index,
      );
      return shape(crown, mix(wall, '#201040', 0.2)) + block(left, roof, 108, ground - roof, wall) + windows;
    }),
  );
}

export function viaduct(deck: number, colour: string): string {
  const arches = repeat(5, (index) => `M${index * 230 - 45} ${STAGE}V${deck + 140}a85 85 0 0 1 170 0V${STAGE}Z`);
  const stones = repeat(5, (index) =>
    line(
      `M${index * 230 - 53} ${STAGE}V${deck + 140}a93 93 0 0 1 186 0V${STAGE}`,
      mix(colour, '#fff', 0.3),
      11,
      '14 19',
    ),
  );
  const wall = `<g fill-rule="evenodd">${shape(`M-100 ${deck}H1100V${STAGE}H-100Z${arches}`, [colour, mix(colour, '#502030', 0.35)])}</g>`;
  return wall + stones + block(0, deck - 4, STAGE, 22, mix(colour, '#402030', 0.45));
}

/** One large flower, seen from the front. */
export function bloom(x: number, y: number, radius: number, colour: string, heart = '#ffb72b'): string {
  const ring = (size: number, turn: number, paint: string): string =>
    repeat(9, (index) => placed(0, 0, size, index * 40 + turn, oval(0, -60, 21, 40, paint)));
  const seeds = repeat(7, (index) => placed(0, 0, 1, index * 51, disc(0, -17, 3.5, '#60300050')));
  const petals = ring(1, 20, mix(colour, '#602060', 0.16)) + ring(0.92, 0, colour);
  return placed(x, y, radius / 100, x, petals, disc(0, 0, 30, heart), seeds);
}

export function bamboo(x: number, width: number, lean: number, colour: string): string {
  const joints = repeat(7, (index) => {
    const y = -150 * index - (x % 90);
    const shoot = index % 2 ? leaf(0, y - 140, width * 2.4, index % 4 === 1 ? 62 : -62, colour) : '';
    return shoot + block(-width / 2, y - 144, width, 144, [mix(colour, '#ffffa0', 0.35), colour], width / 4);
  });
  return placed(x, STAGE, 1, lean, joints);
}

export function honeycomb(rows: readonly number[]): string {
  const cell = 'M0-50L43-25V25L0 50L-43 25V-25Z';
  return repeat(rows.length, (row) =>
    repeat(rows[row]!, (column) => {
      const honey = cycle(['#ffc21f', '#f29a12', '#ffe070'], row * 2 + column * column);
      return placed(column * 86 + (row % 2) * 43, row * 75, 1, 0, shape(cell, honey), line(cell, '#c9740f', 8));
    }),
  );
}
