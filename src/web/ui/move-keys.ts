import { type Direction, OPPOSITE } from '../../puzzle/index.ts';
import { preferences } from '../platform/preferences.ts';

export const MOVE_KEY_ORDER: readonly Direction[] = ['U', 'L', 'D', 'R'];

const ARROWS: Partial<Record<string, Direction>> = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };

/** Where a key press sends a tile. Keys count by position, so WASD keeps its shape on every layout. */
export function directionOfKey(event: KeyboardEvent): Direction | undefined {
  const { moveKeys, letterKeys, reversed } = preferences();
  // Shift reaches a command whose letter sits on a move key, as R does on Colemak.
  const byPosition =
    letterKeys && !event.shiftKey ? MOVE_KEY_ORDER.find((key) => moveKeys[key] === event.code) : undefined;
  const direction = byPosition ?? ARROWS[event.key];
  return direction && reversed ? OPPOSITE[direction] : direction;
}
