// No pattern quite repeats, or two tiles would look alike.
import { randomBelow, seededRandom } from '../../../src/puzzle/index.ts';
import type { Scene } from '../scene.ts';
import { along, around } from '../scenery/lines.ts';
import { sky } from '../scenery/sky.ts';
import { block, cycle, disc, glow, line, mix, oval, type Point, placed, repeat, shape } from '../shapes.ts';

const INKS = ['#1f3a4d', '#d4553a', '#e9b44c', '#f1e6d0', '#4f8a8b', '#22201f', '#d9a08b'];

/** Each fills a square of 100 round the origin. */
const FORMS = [
  'M-50-50A100 100 0 0 1 50 50H-50Z',
  'M-50 0A50 50 0 0 1 50 0ZM-50 50A50 50 0 0 1 50 50Z',
  'M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0',
  'M-50-50L50 50H-50Z',
  'M-50 50Q-50-50 50-50Q50 50-50 50',
  'M-50-50h20V50h-20zM-10-50h20V50h-20zM30-50h20V50h-20z',
  'M-50-50A100 100 0 0 1 50 50H0A50 50 0 0 0-50 0Z',
];

const GOLDEN_TURN = (3 - Math.sqrt(5)) / 2;

export const patterns: readonly Scene[] = [
  {
    id: 'quarter-circles',
    figure: [500, 500, 350],
    layers: () => {
      const random = seededRandom('forms');
      return [
        repeat(49, (index) => {
          const [ground, side] = [randomBelow(random, INKS.length), 1000 / 7];
          const form = shape(
            FORMS[randomBelow(random, FORMS.length)]!,
            cycle(INKS, ground + 1 + randomBelow(random, 3)),
          );
          const [x, y] = [((index % 7) + 0.5) * side, (Math.floor(index / 7) + 0.5) * side];
          return placed(x, y, side / 99.5, 90 * randomBelow(random, 4), block(-50, -50, 100, 100, INKS[ground]!), form);
        }),
      ];
    },
  },
  {
    id: 'wave-fans',
    figure: [640, 250, 220],
    layers: () => {
      const random = seededRandom('fans');
      return [
        sky('#e9c9a0', '#f6ead2', '#f6ead2'),
        glow(0, 0, 520, '#7fa8b0'),
        disc(660, 220, 165, '#cf4a35'),
        block(90, 110, 330, 30, '#fffaf0', 15) + block(230, 140, 330, 30, '#fffaf0', 15),
        block(770, 70, 260, 26, '#c9a050', 13),
        repeat(17, (row) =>
          repeat(7, (column) => {
            const [x, y] = [column * 180 - (row % 2) * 90, 360 + row * 46];
            const sea = along(['#9cc9c4', '#3f8a9c', '#1f4a7c', '#141f47'], row / 22 + x / 3500 + random() * 0.2 - 0.1);
            const colour = random() < 0.24 ? cycle(['#d9a441', '#cf6a4a'], row) : sea;
            return repeat(4, (ring) => disc(x, y, 96 - ring * 22, '#f6ead2') + disc(x, y, 92 - ring * 22, colour));
          }),
        ),
      ];
    },
  },
  {
    id: 'rose-window',
    figure: [500, 500, 400],
    layers: () => {
      const random = seededRandom('glass');
      const hues = ['#b8283f', '#e8792f', '#f0c84a', '#4fa06a', '#2f8fb0', '#2f479c', '#7a3f9c', '#b8283f'];
      const petals = (count: number, inner: number, outer: number, light: number): string =>
        repeat(count, (index) => {
          const at = (radius: number, offset: number): Point => around(500, 500, radius, (index + offset) / count);
          const belly = inner + (outer - inner) * 0.72;
          const outline = `M${at(inner, 0)}Q${at(belly, -0.95)} ${at(outer, 0)}Q${at(belly, 0.95)} ${at(inner, 0)}`;
          const colour = mix(along(hues, (index / count + outer / 2600) % 1), '#fff6dc', light + random() * 0.2);
          return shape(outline, [colour, mix(colour, '#1a1530', 0.25)]) + line(outline, '#1a1522', 8);
        });
      return [
        sky('#241f3a', '#141222'),
        petals(36, 470, 790, 0),
        petals(24, 350, 610, 0.35),
        petals(24, 260, 470, 0),
        petals(16, 130, 350, 0.4),
        petals(12, 40, 220, 0),
        disc(500, 500, 62, '#1a1522') + disc(500, 500, 54, ['#fff3c0', '#e8a83f']),
        glow(500, 500, 420, '#fff6dc', 0.25),
      ];
    },
  },
  {
    id: 'golden-spiral',
    figure: [420, 440, 320],
    layers: () => [
      sky('#14282c', '#1c1a2c'),
      repeat(760, (index) => {
        const radius = 30.5 * Math.sqrt(index + 0.5);
        const turns = (index * GOLDEN_TURN) % 1;
        const [x, y] = around(420, 440, radius, turns);
        const rim = along(['#2f8f8a', '#3f6aa8', '#a8508a', '#d9603f', '#8fae5a', '#2f8f8a'], turns);
        const colour = mix(mix('#f6cf5a', rim, Math.min(1, radius / 430)), '#fff6dc', index % 13 === 0 ? 0.6 : 0);
        const size = 15 + radius / 62;
        return placed(x, y, 1, turns * 360, oval(0, 0, size * 1.2, size * 0.85, colour));
      }),
    ],
  },
];
