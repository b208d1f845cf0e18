// They carry no lettering, so they suit every language.
import { seededRandom } from '../../../src/puzzle/index.ts';
import type { Scene } from '../scene.ts';
import { along, around, through, wavering } from '../scenery/lines.ts';
import { sky, specks } from '../scenery/sky.ts';
import {
  block,
  clipped,
  curveAcross,
  cycle,
  disc,
  glow,
  line,
  mix,
  type Point,
  placed,
  repeat,
  scatter,
  shape,
} from '../shapes.ts';

const circle = (x: number, y: number, radius: number): string => through(120, (turns) => around(x, y, radius, turns));

/** A closed line of equal height. Those of one seed nest, and drift apart as they climb. */
function contour(seed: string, x: number, y: number, radius: number, drift = 0): string {
  const waver = wavering(seed, 8);
  const own = wavering(`${seed} ${radius}`, 6);
  const pointAt = (turns: number): Point =>
    around(x + drift, y - drift, radius * (1 + 0.3 * waver(turns) + 0.04 * own(turns)), turns);
  return `${through(300, pointAt)}Z`;
}

const shallows = (seed: string, x: number, y: number, radius: number): string =>
  repeat(4, (step) => shape(contour(seed, x, y, radius + 88 - 22 * step), '#e3f3e848'));

function island(seed: string, x: number, y: number, radius: number): string {
  const heights = ['#efe2b4', '#a9bf84', '#6f9a68', '#c9b070', '#a5714a', '#f6efe0'];
  return repeat(Math.floor(radius / 24), (step) => {
    const outline = contour(seed, x, y, radius - 24 * step, step * 5);
    return shape(outline, along(heights, step / 11)) + line(outline, '#4a3a2888', step ? 1.5 : 3.5);
  });
}

const compass = (x: number, y: number, scale: number): string =>
  line(circle(x, y, scale * 72), '#f6efe0', 3) +
  repeat(8, (index) => {
    const point =
      shape('M0-100L15-15 0 0Z', index === 4 ? '#c9452f' : '#1f3340') + shape('M0-100L-15-15 0 0Z', '#f6efe0');
    return placed(x, y, scale * (index < 4 ? 0.62 : 1), index < 4 ? 45 + 90 * index : 90 * index, point);
  });

const ISLANDS = [
  ['main', 470, 480, 300],
  ['north', 860, 130, 100],
  ['west', 90, 150, 60],
  ['south', 860, 880, 125],
] as const;

function quarter(outline: string, degrees: number, colour: string): string {
  const random = seededRandom(outline);
  const blocks = repeat(26 * 34, (index) => {
    const paint = random() < 0.05 ? '#8fb07a' : mix(colour, '#fbf3e2', random() * 0.5);
    return block((index % 26) * 58 - 754, Math.floor(index / 26) * 44 - 748, 50, 36, paint, 3);
  });
  return clipped(outline, placed(500, 500, 1, degrees, blocks)) + line(outline, '#fbf3e2', 20);
}

const RIVER = curveAcross([250, 330, 620, 660, 560, 760]);

function starFigure(x: number, y: number, colour: string): string {
  const random = seededRandom(`${x} ${y}`);
  const points: Point[] = [];
  let heading = random();
  for (let count = 0; count < 6; count++) {
    heading += (random() - 0.35) * 0.4;
    points.push(around(...(points.at(-1) ?? [x, y]), 34 + random() * 36, heading));
  }
  const stars = points.map((at) => glow(...at, 26, colour, 0.6) + disc(...at, 3 + random() * 6, '#fffaf0'));
  return line(`M${points.join(' ')}`, colour, 2.5) + stars.join('');
}

export const maps: readonly Scene[] = [
  {
    id: 'island-chart',
    figure: [470, 480, 340],
    layers: () => [
      sky('#6fa8b0', '#2f6480'),
      repeat(16, (index) => line(`M150 840L${around(150, 840, 1400, index / 16)}`, '#f6efe044', 1.5)),
      ...ISLANDS.map(([seed, x, y, radius]) => shallows(seed, x, y, radius)),
      ...ISLANDS.map(([seed, x, y, radius]) => island(seed, x, y, radius)),
      line('M130 90Q420-10 760 90M930 230Q1010 500 900 740M730 920Q520 1000 420 840', '#b8352a', 5, '4 14'),
      compass(150, 840, 1.25),
    ],
  },
  {
    id: 'river-city',
    figure: [560, 380, 300],
    layers: () => [
      sky('#fbf3e2', '#fbf3e2'),
      quarter('M0 0H430L560 380 0 520Z', 12, '#c9704f'),
      quarter('M430 0H1000V250L560 380Z', -28, '#d9a441'),
      quarter('M1000 250V1000H820L560 380Z', 40, '#7f8fa8'),
      quarter('M820 1000H300L560 380Z', -6, '#b0605f'),
      quarter('M300 1000H0V520L560 380Z', 24, '#6f9a94'),
      shape(contour('park', 170, 800, 115), '#7fa56a') + shape(contour('pond', 160, 810, 44), '#5f9fb8'),
      shape(contour('hill', 850, 110, 70), '#7fa56a'),
      line(RIVER, '#fbf3e2', 104) + line(RIVER, '#3f7f9f', 82) + line(RIVER, '#5f9fb8', 46),
      line('M480 570L410 740M640 560L700 720M150 480L330 438', '#fbf3e2', 18),
      disc(560, 380, 84, '#fbf3e2') + disc(560, 380, 60, '#7fa56a') + disc(560, 380, 20, '#fbf3e2'),
      line('M0 90Q500 230 760 420T1000 940', '#3a3230', 7, '20 14'),
    ],
  },
  {
    id: 'star-chart',
    figure: [500, 500, 420],
    layers: () => [
      sky('#0f1a3a', '#1a1236'),
      glow(280, 260, 220, '#3f7fd0', 0.6),
      glow(130, 830, 480, '#2f9aa0', 0.7) + glow(520, 470, 380, '#6f6ad0', 0.6) + glow(880, 150, 460, '#c0608f', 0.7),
      specks(700, [0, 0, 1000, 1000], '#ffffffaa', 1.8),
      repeat(4, (ring) => line(circle(500, 500, 110 * (ring + 1)), '#d9b86a77', 1.5)),
      repeat(12, (index) =>
        line(`M${around(500, 500, 110, index / 12)} ${around(500, 500, 470, index / 12)}`, '#d9b86a55', 1.5),
      ),
      line(circle(500, 500, 470), '#d9b86a', 4) + line(circle(500, 500, 455), '#d9b86a', 12, '0.1 24'),
      line(circle(570, 440, 300), '#f0a070', 4, '14 12'),
      scatter(16, [130, 130, 870, 870], (x, y, _, index) => starFigure(x, y, cycle(['#f0d48a', '#9fd8f0'], index))),
      disc(85, 85, 52, '#f0e6c8') + disc(108, 72, 46, '#0f1a3a'),
      disc(915, 915, 54, ['#f6d36a', '#e08a3a']),
      disc(915, 85, 40, '#f0e6c8'),
      disc(85, 915, 30, '#e8a878') + placed(85, 915, 1, -20, line('M-58 0a58 14 0 1 0 116 0', '#f0e6c8', 5)),
    ],
  },
];
