/** Each colour as red, green and blue, then its nearest among 256 colours, then as one of the 16 foreground codes. */
const PALETTE = {
  coral: ['255;141;104', 209, 91],
  coralShade: ['201;92;60', 166, 31],
  sun: ['255;221;107', 221, 93],
  sunShade: ['207;165;48', 178, 33],
  teal: ['60;191;164', 79, 92],
  tealShade: ['31;135;115', 30, 32],
  sky: ['169;214;255', 153, 96],
  skyShade: ['104;156;209', 68, 36],
  indigo: ['38;33;84', 17, 30],
  mist: ['164;158;214', 146, 37],
  paper: ['246;243;255', 231, 97],
} as const;

export type Colour = keyof typeof PALETTE;

export interface Style {
  readonly ink?: Colour;
  /** The indigo of the whole screen, unless given. */
  readonly fill?: Colour;
  readonly bold?: boolean;
}

/** Bits of colour, as Node counts them: 1 is none. */
export type Depth = number;

export interface Painter {
  readonly coloured: boolean;
  paint(text: string, style: Style): string;
  /** Makes erased cells indigo too. The game brings its own ground, so its colours read under any theme. */
  readonly ground: string;
  readonly reset: string;
}

function colourCode(colour: Colour, depth: Depth, layer: 'ink' | 'fill'): string {
  const [rgb, indexed, basic] = PALETTE[colour];
  const offset = layer === 'fill' ? 10 : 0;
  if (depth >= 24) return `${38 + offset};2;${rgb}`;
  return depth >= 8 ? `${38 + offset};5;${indexed}` : String(basic + offset);
}

export function painter(depth: Depth): Painter {
  if (depth <= 1) return { coloured: false, paint: (text) => text, ground: '', reset: '' };
  const start = ({ ink = 'paper', fill = 'indigo', bold }: Style): string =>
    `\x1b[${bold ? 1 : 22};${colourCode(ink, depth, 'ink')};${colourCode(fill, depth, 'fill')}m`;
  const ground = start({});
  return { coloured: true, paint: (text, style) => start(style) + text + ground, ground, reset: '\x1b[0m' };
}

export function colourDepth(output: NodeJS.WriteStream, env: NodeJS.ProcessEnv): Depth {
  // Left to itself, Node takes an empty NO_COLOR for a set one, lets CI turn colour off and overlooks COLORTERM in tmux.
  const { NO_COLOR, CI: _, ...rest } = env;
  if (NO_COLOR) return 1;
  const depth = output.getColorDepth(rest);
  return depth > 1 && /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') ? 24 : depth;
}
