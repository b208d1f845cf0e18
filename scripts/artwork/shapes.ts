/** SVG shapes on a square stage. Every function returns markup, and later markup is painted on top. */
import { type Random, seededRandom } from '../../src/puzzle/index.ts';

export const STAGE = 1000;

export type Point = readonly [x: number, y: number];
export type Box = readonly [left: number, top: number, right: number, bottom: number];
/** One colour, or several for a gradient from top to bottom. */
export type Paint = string | readonly string[];

/** Blends two `#rgb` or `#rrggbb` colours. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, index: number): number =>
    Number.parseInt(colour.length === 4 ? colour[index + 1]!.repeat(2) : colour.substr(1 + 2 * index, 2), 16);
  const blend = (index: number): number => Math.round(channel(from, index) * (1 - share) + channel(to, index) * share);
  return `#${[0, 1, 2].map((index) => blend(index).toString(16).padStart(2, '0')).join('')}`;
}

function filled(element: string, paint: Paint): string {
  if (typeof paint === 'string') return `<${element} fill="${paint}"/>`;
  const id = `fade${paint.join('').replaceAll('#', '-')}`;
  const stops = paint.map((colour, index) => `<stop offset="${index / (paint.length - 1)}" stop-color="${colour}"/>`);
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient><${element} fill="url(#${id})"/>`;
}

export const shape = (outline: string, paint: Paint): string => filled(`path d="${outline}"`, paint);
export const polygon = (points: readonly Point[], paint: Paint): string => shape(`M${points.join(' ')}Z`, paint);
export const disc = (x: number, y: number, radius: number, paint: Paint): string => oval(x, y, radius, radius, paint);

export function oval(x: number, y: number, across: number, down: number, paint: Paint): string {
  return filled(`ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}"`, paint);
}

export function block(x: number, y: number, width: number, height: number, paint: Paint, corner = 0): string {
  return filled(`rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}"`, paint);
}

export function line(outline: string, colour: string, width: number, dashes = 'none'): string {
  const pen = `stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"`;
  return `<path d="${outline}" fill="none" stroke-linecap="round" stroke-linejoin="round" ${pen}/>`;
}

/** Light that fades to nothing at its rim. */
export function glow(x: number, y: number, radius: number, colour: string, strength = 0.8): string {
  const id = `glow-${colour.slice(1)}-${strength}`;
  const stops = [1, 0.62, 0.28, 0.08, 0].map(
    (share, index) => `<stop offset="${index / 4}" stop-color="${colour}" stop-opacity="${share * strength}"/>`,
  );
  return `<radialGradient id="${id}">${stops.join('')}</radialGradient>${disc(x, y, radius, `url(#${id})`)}`;
}

/** Moves parts drawn round the origin to a place on the stage. */
export function placed(x: number, y: number, scale: number, degrees: number, ...parts: string[]): string {
  return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${parts.join('')}</g>`;
}

export function clipped(outline: string, ...parts: string[]): string {
  const id = `clip${outline.replace(/\W/g, '_')}`;
  return `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${parts.join('')}</g>`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export const cycle = <T>(items: readonly T[], index: number): T => items[index % items.length]!;

/** Spreads things evenly but not regularly over a box, the same way in every build. */
export function scatter(
  count: number,
  box: Box,
  draw: (x: number, y: number, random: Random, index: number) => string,
): string {
  const [left, top, right, bottom] = box;
  const random = seededRandom(`${count} ${box}`);
  const rows = Math.max(1, Math.round(Math.sqrt((count * (bottom - top)) / (right - left))));
  const columns = Math.ceil(count / rows);
  return repeat(count, (index) => {
    const x = left + (((index % columns) + random()) / columns) * (right - left);
    const y = top + ((Math.floor(index / columns) + random()) / rows) * (bottom - top);
    return draw(x, y, random, index);
  });
}

/** A smooth line from the left edge to the right one, through evenly spaced heights. */
export function curveAcross(heights: readonly number[]): string {
  const step = STAGE / (heights.length - 1);
  const slope = (index: number): number =>
    ((heights[index + 1] ?? heights[index]!) - (heights[index - 1] ?? heights[index]!)) / 6;
  const spans = repeat(heights.length - 1, (index) => {
    const [x, from, to] = [index * step, heights[index]!, heights[index + 1]!];
    return `C${x + step / 3} ${from + slope(index)} ${x + (2 * step) / 3} ${to - slope(index + 1)} ${x + step} ${to}`;
  });
  return `M0 ${heights[0]}${spans}`;
}
