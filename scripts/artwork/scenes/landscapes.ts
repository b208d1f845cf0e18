import { seededRandom } from '../../../src/puzzle/index.ts';
import type { Scene } from '../scene.ts';
import { pine, pineWood } from '../scenery/land.ts';
import { along, ridge } from '../scenery/lines.ts';
import { aurora, flock, sky, specks } from '../scenery/sky.ts';
import { ripples } from '../scenery/water.ts';
import { block, cycle, disc, glow, line, mix, oval, placed, repeat, scatter, shape } from '../shapes.ts';

/** Light that changes from left to right. Without it, all the tiles of a sky or a lake would look alike. */
const sideLight = (...colours: string[]): string => placed(0, 1000, 1, -90, block(0, 0, 1000, 1000, colours));

const streak = (x: number, y: number, length: number, colour: string): string =>
  block(x, y, length, 16, colour, 8) + block(x + length * 0.3, y + 16, length * 0.85, 13, colour, 7);

const cypress = (x: number, ground: number, height: number): string =>
  placed(x, ground, height / 100, 0, shape('M0-100Q19-42 9 0H-9Q-19-42 0-100', ['#3f5a3c', '#1d3328']));

function house(x: number, ground: number, width: number, height: number, wall: string): string {
  const top = ground - height;
  const panes = repeat(4, (index) =>
    block(x + width * (index % 2 ? 0.6 : 0.22), top + 16 + 38 * Math.floor(index / 2), width * 0.17, 22, '#34424f', 3),
  );
  const roof = shape(`M${x - 5} ${top}l14-22h${width - 18}l14 22z`, mix(wall, '#7d2f20', 0.75));
  return block(x, top, width, height, [wall, mix(wall, '#503040', 0.25)]) + panes + roof;
}

const sail = (x: number, y: number, scale: number, colour: string): string =>
  placed(x, y, scale, 0, shape('M0-6V-110L52-6ZM-6-6V-88L-42-6Z', colour), shape('M-50 0H58L42 17H-38Z', '#3a2b30'));

function dune(x: number, y: number, sunny: string, shade: string): string {
  const crest = `M${x} ${y}c-90 70 130 120 -10 210s-60 150 -150 420`;
  const whole = `M${x - 900} ${y + 330}q560-90 900-330q240 170 800 270V1400H${x - 900}z`;
  return shape(whole, [sunny, shade]) + shape(`${crest}H${x + 800}V${y + 270}q-560-100-800-270z`, [shade, '#5a2f45']);
}

const lakeHills = (): string =>
  shape(ridge('far shore', 430, 150, 8, 600), ['#8fa6c9', '#34497a']) +
  shape(ridge('near shore', 545, 50, 7, 600), ['#22365c', '#14233f']);

export const landscapes: readonly Scene[] = [
  {
    id: 'misty-ridges',
    figure: [640, 290, 220],
    layers: () => [
      sky('#7f9fb8', '#f3cfae', '#f6b98f', '#f6b98f', '#f6b98f'),
      sideLight('#3f3f8cb0', '#d98aa870', '#ffe9b000', '#ffb04a90', '#d9503fa0'),
      glow(640, 250, 380, '#fff1cf'),
      disc(640, 250, 84, '#fff6df'),
      streak(40, 110, 220, '#fbe6d2aa'),
      streak(770, 70, 190, '#5f7f9faa'),
      flock(5, [290, 50, 470, 200], '#3c4a63'),
      repeat(6, (index) => {
        const colour = along(['#c99aa0', '#7c7ba0', '#3f6079', '#1c3f4a'], index / 5);
        const y = 360 + 108 * index;
        return shape(ridge(`ridge ${index}`, y, 80, 8, y + 260), [colour, colour, mix(colour, '#ffe9d8', 0.75)]);
      }),
      sideLight('#2f3f9c50', '#5f8ac030', '#ffe9b010', '#ffa07028', '#ff907038'),
      pineWood(9, [0, 900, 300, 1040], 260, '#10292e'),
      pineWood(4, [780, 980, 1000, 1040], 170, '#10292e'),
    ],
  },
  {
    id: 'desert-dunes',
    figure: [500, 520, 300],
    layers: () => [
      sky('#1f4a5e', '#e8a878', '#f7d9a0', '#f7d9a0'),
      sideLight('#ffc070a0', '#e0706070', '#8a4a8c70', '#24306c90', '#0b1030b0'),
      specks(40, [420, 0, 1000, 130], '#ffffffaa', 2),
      glow(170, 250, 330, '#ffe7b0'),
      disc(170, 250, 70, '#fff3d0'),
      disc(870, 110, 36, '#f7ecd8'),
      streak(400, 170, 230, '#f7c9a4bb'),
      dune(760, 290, '#f0b070', '#b5654a'),
      dune(270, 400, '#f3b568', '#a8543f'),
      dune(850, 570, '#f6c276', '#9c4a3a'),
      dune(380, 720, '#fad08a', '#b05a3a'),
      repeat(9, (index) =>
        line(`M${-30 + index * 12} ${900 + index * 14}q130-10 300-${110 - index * 7}`, '#a8543f55', 3),
      ),
      sideLight('#ffd08020', '#ffd08000', '#2f206040'),
    ],
  },
  {
    id: 'northern-lake',
    figure: [500, 480, 320],
    layers: () => [
      sky('#0b1636', '#1f4a72', '#7fb0b0', '#7fb0b0'),
      specks(140, [0, 0, 1000, 360], '#ffffffcc', 2),
      aurora([300, 190, 260, 120, 60], '#62e6b4'),
      glow(190, 130, 190, '#dfeaff', 0.6),
      disc(190, 130, 52, '#f6f3e0'),
      lakeHills(),
      block(0, 600, 1000, 400, ['#5f9aa0', '#0d1c3a']),
      `<g opacity=".55" transform="matrix(1 0 0 -0.8 0 1080)">${lakeHills()}</g>`,
      sideLight('#8a5ac050', '#5a5ac020', '#30e0a000', '#30e0a030', '#30a0e010'),
      glow(400, 590, 190, '#ffc9a0', 0.6),
      ripples(40, [0, 620, 1000, 990], '#cfe8ff30'),
      repeat(11, (index) => oval(190 + (index % 3) * 9, 790 + index * 19, 26 + index * 5, 4, '#f6f3e0bb')),
      shape('M560 830q150-70 440-90v130q-260 10-440-40z', '#0b1a24'),
      glow(760, 760, 150, '#ffc56b', 0.6),
      house(700, 800, 110, 62, '#a8402f'),
      block(724, 754, 19, 22, '#ffd98a') + block(766, 754, 19, 22, '#ffd98a'),
      pine(880, 810, 290, '#0c2429') + pine(960, 820, 370, '#0c2429') + pine(645, 825, 140, '#0c2429'),
      sail(440, 900, 0.8, '#dfe6ea'),
    ],
  },
  {
    id: 'lavender-fields',
    figure: [560, 420, 260],
    layers: () => [
      sky('#6fa3c4', '#fbe3bd', '#fbe3bd'),
      sideLight('#ffc070c0', '#ffd9b080', '#ffffff00', '#5f6fc060', '#4a3a8ca0'),
      glow(130, 200, 300, '#fff3c4'),
      disc(130, 200, 56, '#fffbe8'),
      streak(300, 70, 260, '#ffffffbb') + streak(720, 150, 210, '#fff4e4dd'),
      shape(ridge('blue hills', 310, 60, 5), '#93a5bd'),
      shape(ridge('wheat', 395, 34, 2), ['#e3bd62', '#b98a3c']),
      block(0, 470, 1000, 530, ['#7d8a4e', '#39432c']),
      repeat(15, (row) => {
        const [far, near] = [610 + (row - 7) * 92, 560 + (row - 7) * 290];
        const random = seededRandom(`row ${row}`);
        return repeat(330, (index) => {
          const depth = (index / 330) ** 2;
          const x = far + (near - far) * depth + (random() - 0.5) * (62 + 130 * depth);
          const colour = mix(along(['#d9a9d6', '#8f6cc4', '#4b3f9c'], (row - 1) / 10), '#2d1f55', random() * 0.5);
          return oval(x, 474 + 560 * depth, 4 + 13 * depth, 5 + 24 * depth, colour);
        });
      }),
      house(540, 470, 130, 96, '#f2ddb6') + house(660, 470, 80, 80, '#e6c79a'),
      cypress(490, 474, 210) + cypress(440, 474, 150) + cypress(800, 474, 240) + cypress(930, 474, 130),
    ],
  },
  {
    id: 'harbour-town',
    figure: [400, 460, 340],
    layers: () => [
      sky('#5f9fc4', '#fbe6c8', '#fbe6c8'),
      sideLight('#2f5fb080', '#2f5fb080', '#5f8fd040', '#ffd9c070', '#ffa060c0'),
      glow(840, 330, 260, '#fff0c0'),
      disc(840, 330, 58, '#fff8e0'),
      streak(520, 90, 250, '#ffffffcc'),
      flock(4, [780, 60, 970, 200], '#3c4a63'),
      block(0, 470, 1000, 530, ['#6fbcc0', '#1b5f7c', '#123f5f']),
      shape('M0 120Q260 130 430 340T730 760H0Z', ['#7d9460', '#4d5548']),
      cypress(50, 190, 150) + cypress(330, 290, 140),
      block(170, 90, 54, 200, '#f3e3c4') + shape('M162 90l35-66 35 66z', '#a8503a') + disc(197, 122, 14, '#34424f'),
      repeat(6, (row) =>
        repeat(row + 3, (column) => {
          const random = seededRandom(`house ${row} ${column}`);
          const wall = cycle(
            ['#e9b15c', '#d9745a', '#f3e3c4', '#8fb5a8', '#e59a8c', '#c9553f', '#f0cf86'],
            row * 3 + column * 2,
          );
          return house(column * 88 - 14 - (row % 2) * 26, 320 + row * 88, 84, 96 + random() * 34, wall);
        }),
      ),
      block(0, 758, 760, 26, '#a89a88'),
      scatter(60, [0, 795, 700, 900], (x, y, _, index) => oval(x, y, 34, 3, cycle(['#e9b15c88', '#d9745a88'], index))),
      ripples(24, [620, 500, 1000, 990], '#ffffff40'),
      sail(870, 640, 0.9, '#fffaf0') + sail(610, 930, 1.3, '#fffaf0') + sail(180, 950, 0.9, '#d9745a'),
    ],
  },
];
