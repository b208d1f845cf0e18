import type { Split } from './splits.ts';

/** A split's name in English, for the catalogue of either face. */
export function splitName({ kind, line, tiles }: Split): string {
  if (kind === 'last-three') return 'The last three';
  const which = tiles.length > 2 ? `${tiles[0]} to ${tiles.at(-1)}` : tiles.join(' and ');
  return `${kind === 'column' ? 'Column' : 'Row'} ${line + 1}: ${which}`;
}
