import text from '../../words/compiled/splits.ts';
import type { Wording } from '../phrasebook.ts';
import type { Split } from './splits.ts';

export function splitName({ kind, line, tiles }: Split, wording: Wording = 'numbers'): string {
  if (kind === 'last-three') return text.lastThree;
  if (wording === 'pieces') return text.pieces({ kind, line: line + 1 });
  const values = { line: line + 1, first: tiles[0]!, last: tiles.at(-1)!, count: tiles.length };
  return kind === 'column' ? text.column(values) : text.row(values);
}
