import type { Turning } from '../puzzle/index.ts';
import text from '../words/compiled/turned.ts';
import type { Step } from './method/steps.ts';
import { phrasebook } from './phrasebook.ts';

/** The coach speaks of the turned board, so its tiles get their names back, and its sides may change places. */
export function sentenceOf({ goal }: Step, { tile, direction }: Turning): string {
  const [flipsRows, flipsColumns] = [direction('U') !== 'U', direction('L') !== 'L'];
  if (goal.kind === 'corner' && (flipsRows || flipsColumns)) {
    const corner = `${flipsRows ? 'bottom' : 'top'}${flipsColumns ? 'Right' : 'Left'}`;
    return text.corner({ tile: tile(goal.tile), corner });
  }
  if ('side' in goal && (goal.side === 'below' ? flipsRows : flipsColumns)) {
    const tiles = { tile: tile(goal.tile), other: tile(goal.kind === 'place' ? goal.neighbour : goal.partner) };
    return goal.side === 'below' ? text.above(tiles) : text.left(tiles);
  }
  return phrasebook.goal({
    ...goal,
    ...('tile' in goal && { tile: tile(goal.tile) }),
    ...('partner' in goal && { partner: tile(goal.partner) }),
    ...('neighbour' in goal && { neighbour: tile(goal.neighbour) }),
    ...('tiles' in goal && { tiles: goal.tiles.map(tile) }),
  });
}
