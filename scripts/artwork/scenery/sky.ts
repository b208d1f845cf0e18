import {
  type Box,
  block,
  clipped,
  curveAcross,
  cycle,
  disc,
  glow,
  line,
  mix,
  oval,
  type Point,
  placed,
  polygon,
  repeat,
  STAGE,
  scatter,
  shape,
} from '../shapes.ts';

export const PARTY_COLOURS = ['#ff5d73', '#ffc93c', '#3ec9a7', '#4aa8ff', '#b07cff', '#ff9548'];

export const sky = (...colours: string[]): string => block(0, 0, STAGE, STAGE, colours);

const towards = (x: number, y: number, distance: number, turns: number): Point => [
  x + distance * Math.cos(turns * 2 * Math.PI),
  y + distance * Math.sin(turns * 2 * Math.PI),
];

/** Rays point back at their source, which tells a player where a piece of sky belongs. */
export function rays(x: number, y: number, colour = '#ffffff22', count = 14): string {
  return repeat(count, (index) =>
    polygon([[x, y], towards(x, y, 1600, (index + 0.1) / count), towards(x, y, 1600, (index + 0.55) / count)], colour),
  );
}

export function sun(x: number, y: number, radius: number, colour = '#fff3b0'): string {
  return repeat(3, (ring) => disc(x, y, radius * (1.3 + ring * 0.38), `${colour}30`)) + disc(x, y, radius, colour);
}

export function cloud(x: number, y: number, width: number, top = '#ffffff', underside = '#dcefff'): string {
  const outline = 'M-82 22a20 20 0 0 1 2-40a27 27 0 0 1 38-19a39 39 0 0 1 72 2a26 26 0 0 1 40 18a20 20 0 0 1 12 39z';
  return placed(x, y, width / 200, 0, shape(outline, [top, top, underside]));
}

/** A floor of cloud that fills the stage from `y` down. */
export function cloudBank(y: number, colour: string): string {
  const puffs = scatter(11, [-40, y, 1040, y + 50], (x, top, random) => disc(x, top + 40, 65 + random() * 40, colour));
  return puffs + block(0, y + 50, STAGE, STAGE, colour);
}

export function sparkle(x: number, y: number, radius: number, colour = '#ffffff'): string {
  return placed(x, y, radius / 10, 0, shape('M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10', colour));
}

export function stars(count: number, bottom = STAGE): string {
  return scatter(count, [0, 0, STAGE, bottom], (x, y, random, index) => {
    const colour = cycle(['#ffffff', '#ffe9a8', '#bfe3ff'], index);
    return random() < 0.2 ? sparkle(x, y, 7 + random() * 9, colour) : disc(x, y, 1.3 + random() * 2, colour);
  });
}

export function constellation(...points: Point[]): string {
  return line(`M${points.join(' ')}`, '#ffffff70', 2.5) + points.map(([x, y]) => sparkle(x, y, 15, '#fff3c4')).join('');
}

export function specks(count: number, box: Box, colour: string, radius: number): string {
  return scatter(count, box, (x, y, random) => disc(x, y, radius * (0.5 + random()), colour));
}

export function fireflies(count: number, box: Box): string {
  return scatter(count, box, (x, y) => glow(x, y, 24, '#fff27a') + disc(x, y, 4, '#fffbd0'));
}

export function flock(count: number, box: Box, colour: string): string {
  return scatter(count, box, (x, y, random) =>
    placed(x, y, 0.8 + random() * 0.7, random() * 30 - 15, line('M-18-4Q-8-12 0 2Q8-12 18-4', colour, 3.5)),
  );
}

export function rainbow(x: number, y: number, radius: number, band: number): string {
  const colours = ['#ff6b7a', '#ffa94d', '#ffe066', '#69db7c', '#4dabf7', '#9775fa'];
  return repeat(colours.length, (index) => {
    const own = radius - index * band;
    return line(`M${x - own} ${y}a${own} ${own} 0 0 1 ${2 * own} 0`, colours[index]!, band + 1);
  });
}

export function aurora(heights: readonly number[], colour: string): string {
  return repeat(14, (step) =>
    line(curveAcross(heights.map((y) => y - step * step * 0.55)), `${colour}1c`, 14 + step * 7),
  );
}

export function firework(x: number, y: number, radius: number, colour: string): string {
  const sparks = repeat(18, (index) => {
    const reach = radius * (index % 2 ? 0.72 : 1);
    const streak = `M${towards(x, y, reach * 0.3, index / 18)} ${towards(x, y, reach * 0.85, index / 18)}`;
    return (
      line(streak, colour, radius / 22) +
      disc(...towards(x, y, reach, index / 18), radius / 22, mix(colour, '#fff', 0.6))
    );
  });
  return glow(x, y, radius * 1.3, colour, 0.5) + sparks;
}

/** Flags on a string that sags from the left edge to the right one. */
export function bunting(left: number, right: number, sag: number): string {
  const flags = repeat(13, (index) => {
    const along = (index + 0.5) / 13;
    const y = left + (right - left) * along + 4 * sag * along * (1 - along);
    const degrees = (Math.atan((right - left + 4 * sag * (1 - 2 * along)) / STAGE) * 180) / Math.PI;
    return placed(along * STAGE, y, 1, degrees, shape('M-30 0H30L0 66Z', cycle(PARTY_COLOURS, index)));
  });
  return flags + line(`M0 ${left}Q500 ${(left + right) / 2 + 2 * sag} 1000 ${right}`, '#ffffff', 4);
}

/** A hot-air balloon. Its basket hangs 1.55 radii below the centre, with the passenger in it. */
export function hotAirBalloon(
  x: number,
  y: number,
  radius: number,
  colours: readonly string[],
  passenger = '',
): string {
  const envelope = (width: number): string =>
    `M0-100C${width * 0.6}-100 ${width}-56 ${width}-4C${width} 48 ${width * 0.42} 84 ${width * 0.24} 112H${-width * 0.24}` +
    `C${-width * 0.42} 84 ${-width} 48 ${-width}-4C${-width}-56 ${-width * 0.6}-100 0-100Z`;
  const stripes = repeat(4, (index) => shape(envelope(cycle([100, 80, 52, 19], index)), cycle(colours, index)));
  const shading = clipped(
    envelope(100),
    shape('M40-110Q130 10-10 120H120V-110Z', '#30104020'),
    oval(-52, -48, 13, 27, '#ffffff40'),
  );
  const ropes = line('M-23 114L-25 160M23 114L25 160', '#7a5236', 1.6) + block(-26, 108, 52, 9, '#7a5236', 3);
  const basket =
    block(-26, 160, 52, 32, ['#d39b5b', '#a96f38'], 7) +
    line('M-22 174H22M-21 183H21', '#8a5a2b', 1.5, '5 4') +
    block(-29, 157, 58, 8, '#8a5a2b', 4);
  return placed(x, y, radius / 100, 0, stripes, shading, ropes, passenger, basket);
}

/** A banded planet, lit from the upper left. */
export function planet(x: number, y: number, radius: number, colours: readonly string[], ring?: string): string {
  const bands = repeat(7, (index) =>
    shape(`M-110 ${index * 30 - 115}q55 ${index % 2 ? 26 : 8} 110 14t110-10V110H-110Z`, cycle(colours, index)),
  );
  const night = shape('M60-100A118 118 0 0 1-100 60V110H110V-100Z', '#14083c45');
  const globe = clipped('M-100 0a100 100 0 0 0 200 0a100 100 0 0 0-200 0', disc(0, 0, 100, colours[0]!), bands, night);
  const half = (sweep: number): string =>
    ring
      ? line(`M-150 0A150 38 0 0 ${sweep} 150 0`, ring, 13) +
        line(`M-174 0A174 52 0 0 ${sweep} 174 0`, mix(ring, '#fff', 0.5), 5)
      : '';
  return glow(x, y, radius * 1.7, colours[0]!, 0.6) + placed(x, y, radius / 100, -18, half(1), globe, half(0));
}
