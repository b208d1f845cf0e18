import { type Box, block, cycle, disc, line, mix, oval, type Paint, placed, repeat, shape } from '../shapes.ts';

/** Squares over a box, as of tiles, a cloth or a flag. Each row starts one colour on. */
export function checks([left, top, right, bottom]: Box, side: number, colours: readonly string[], joint = 0): string {
  const columns = Math.ceil((right - left) / side);
  return repeat(columns * Math.ceil((bottom - top) / side), (index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return block(
      left + column * side,
      top + row * side,
      side - joint,
      side - joint,
      cycle(colours, column + row),
      joint,
    );
  });
}

/** Floorboards from `y` down, which run away from the viewer. */
export function floorboards(y: number, colour: string): string {
  const joints = repeat(13, (index) => `M${index * 100 - 100} ${y}L${index * 160 - 460} 1000`);
  return block(0, y, 1000, 1000 - y, [mix(colour, '#402010', 0.2), colour]) + line(joints, '#40201040', 4);
}

export function gear(x: number, y: number, radius: number, colour: string): string {
  const teeth = repeat(10, (index) => placed(0, 0, 1, index * 36 + x, block(-14, -100, 28, 40, colour, 6)));
  const holes = repeat(5, (index) => placed(0, 0, 1, index * 72 + y, disc(0, -46, 13, '#10204040')));
  return placed(x, y, radius / 100, 0, teeth, disc(0, 0, 78, colour), holes, disc(0, 0, 20, mix(colour, '#fff', 0.6)));
}

export function partyBalloon(x: number, y: number, radius: number, degrees: number, colour: string): string {
  const string = line('M0 120q-24 60 0 110t-4 120', '#ffffffc0', 4);
  const rubber = shape('M0 104l-15 26h30z', colour) + oval(0, 0, 92, 112, [mix(colour, '#fff', 0.25), colour]);
  return placed(x, y, radius / 100, degrees, string, rubber, oval(-38, -48, 15, 28, '#ffffff80'));
}

/** A round-topped opening that stands on `ground`. */
export function arch(x: number, ground: number, width: number, height: number, paint: Paint): string {
  return shape(`M${x - width / 2} ${ground}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${ground}Z`, paint);
}

export function domedTower(x: number, top: number, width: number, wall: string, dome: string): string {
  const onion = shape('M-44 100C-84 50-14 40 0 0C14 40 84 50 44 100Z', [mix(dome, '#fff', 0.35), dome]);
  const windows = repeat(3, (floor) => arch(0, 180 + floor * 90, 34, 56, '#ffe9a0'));
  return placed(
    x,
    top,
    width / 100,
    0,
    block(-46, 98, 92, 900, wall),
    onion,
    block(-54, 94, 108, 14, dome, 6),
    windows,
  );
}

export function sandTower(x: number, ground: number, width: number, height: number): string {
  const [left, top] = [x - width / 2, ground - height];
  const battlements = repeat(3, (index) =>
    block(left + index * width * 0.38, top - 24, width * 0.24, 34, '#f2b556', 5),
  );
  const walls = shape(`M${left} ${top}h${width}l14 ${height}h${-width - 28}z`, ['#f2b556', '#d48832']);
  const courses = line(`M${left + 6} ${top + 22}h${width - 12}`, '#b56f28', 5, '12 14');
  return battlements + walls + courses + arch(x, top + 105, width * 0.26, 58, '#8a4f22');
}

/** A stage curtain, tied back to the left edge. */
export function curtain(colour: string): string {
  const folds = repeat(4, (fold) =>
    shape(
      `M0 0H${290 - fold * 66}Q${270 - fold * 62} 380 ${90 - fold * 20} 560Q${170 - fold * 40} 700 ${160 - fold * 38} 830H0Z`,
      mix(colour, '#300020', fold % 2 ? 0.28 : 0),
    ),
  );
  return folds + line('M0 535Q50 585 100 555', '#ffcf4a', 20);
}
