import { createRequire } from 'node:module';
import { mix, oval, placed } from './shapes.ts';

const GRID = 128;
const require = createRequire(import.meta.url);
const { icons } = require('@iconify-json/noto/icons.json') as { icons: Record<string, { body: string }> };

interface Pose {
  /** Most of the drawings face left; this makes them face right. */
  readonly flip?: boolean;
  readonly turn?: number;
  /** Blends every colour towards one, for distance, dusk or a silhouette. */
  readonly haze?: readonly [colour: string, share: number];
}

function hazed(body: string, [colour, share]: readonly [string, number]): string {
  const recoloured = body
    .replace(/(?<=(?:fill|stroke|stop-color)=")#(?:[\da-f]{3}){1,2}(?=")/gi, (own) => mix(own, colour, share))
    .replace(/(?<=\bid="|url\(#|href="#)/g, `haze-${colour.slice(1)}-${share}-`);
  return `<g fill="${mix('#000', colour, share)}">${recoloured}</g>`;
}

/** A Noto Emoji drawing, centred on a point. */
export function art(name: string, x: number, y: number, size: number, { flip, turn = 0, haze }: Pose = {}): string {
  const icon = icons[name];
  if (!icon) throw new Error(`Noto Emoji has no drawing named ${name}`);
  const centred = `scale(${flip ? -1 : 1} 1) translate(${-GRID / 2} ${-GRID / 2})`;
  return placed(x, y, size / GRID, turn, `<g transform="${centred}">${haze ? hazed(icon.body, haze) : icon.body}</g>`);
}

/** A drawing with its feet at `ground` and a shadow under them. */
export function standing(name: string, x: number, ground: number, size: number, pose: Pose = {}): string {
  const shadow = oval(x, ground - size * 0.015, size * 0.36, size * 0.045, '#10203026');
  return shadow + art(name, x, ground - size * 0.465, size, pose);
}
