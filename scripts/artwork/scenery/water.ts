import { type Box, disc, line, mix, placed, repeat, STAGE, scatter, shape } from '../shapes.ts';

/** A band of sea with a scalloped, foamy edge, filling the stage from `y` down. */
export function waves(y: number, colour: string, length = 140): string {
  const crest = `M${-(y % length)} ${y}${`q${length / 2} ${length / 3} ${length} 0`.repeat(Math.ceil(STAGE / length) + 1)}`;
  return (
    shape(`${crest}V${STAGE}H-200Z`, [colour, mix(colour, '#082060', 0.3)]) + line(crest, mix(colour, '#fff', 0.65), 6)
  );
}

export function ripples(count: number, box: Box, colour = '#ffffff70'): string {
  return scatter(count, box, (x, y, random) => line(`M${x - 30} ${y}h${25 + random() * 55}m14 0h10`, colour, 5));
}

export function bubbles(count: number, box: Box): string {
  const bubble =
    disc(0, 0, 10, '#ffffff28') + line('M-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0M-6-1a6 6 0 0 1 5-5', '#ffffffa0', 1.3);
  return scatter(count, box, (x, y, random) => placed(x, y, 0.6 + random() * 1.4, 0, bubble));
}

export function seaweed(x: number, ground: number, height: number, colour: string): string {
  const blade = shape('M-4 0C-16-20 6-34-5-54S2-84 0-100C12-82 0-72 6-54S-2-24 5 0Z', [
    mix(colour, '#ffffa0', 0.3),
    colour,
  ]);
  return repeat(3, (index) =>
    placed(x + (index - 1) * 14, ground, (height / 100) * (index === 1 ? 1 : 0.72), (index - 1) * 13, blade),
  );
}

export function lilyPad(x: number, y: number, radius: number): string {
  return placed(
    x,
    y,
    radius / 100,
    0,
    shape('M0 0L62 30A100 38 0 1 1 92 15Z', ['#7ed957', '#2f9e57']),
    line('M0 0L-70-14M0 0L-40 26M0 0L4-30M0 0L70-16', '#ffffff40', 3),
  );
}

export function reeds(count: number, box: Box, height: number): string {
  const reed =
    line('M0 0V-100', '#3f8f4a', 1.6) + line('M0-74V-92', '#7a4a2b', 6) + shape('M0 0Q2-40 18-66Q8-34 4 0Z', '#58ad55');
  return scatter(count, box, (x, y, random) =>
    placed(x, y, (height / 100) * (0.7 + random() * 0.4), random() * 20 - 10, reed),
  );
}
