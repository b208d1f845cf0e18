// A game's events as short text that loses nothing. An event is the milliseconds since the one before, in base 36,
// then `.N` for a slide of several tiles, then its letter: `p0.2R5kZ`. Later events only add to the end of the text.
import { type Board, DIRECTIONS } from '../puzzle/index.ts';
import type { Game, GameEvent, IsDone } from './game.ts';
import { replay } from './replay.ts';

const LETTERS = { undo: 'Z', pause: 'P', resume: 'C', hint: 'H' } as const;
const TYPES = Object.keys(LETTERS) as (keyof typeof LETTERS)[];
const EVENT = /([0-9a-z]{0,10})(?:\.(\d+))?([UDLRZPCH])/gy;

/** `after` is the time of the event before the first, for text that is to continue a log. */
export function formatLog(events: readonly GameEvent[], after = 0): string {
  const texts = events.map((event, index) => {
    const gap = Math.round(event.at) - Math.round(events[index - 1]?.at ?? after);
    const action =
      event.type === 'slide' ? `${event.count > 1 ? `.${event.count}` : ''}${event.direction}` : LETTERS[event.type];
    return (gap ? gap.toString(36) : '') + action;
  });
  return texts.join('');
}

/** The events up to the first damaged one. */
export function parseLog(log: string): GameEvent[] {
  let at = 0;
  return Array.from(log.matchAll(EVENT), ([, gap, count = 1, letter]): GameEvent => {
    at += Number.parseInt(gap || '0', 36);
    const direction = DIRECTIONS.find((each) => each === letter);
    if (direction) return { type: 'slide', direction, count: Number(count), at };
    return { type: TYPES.find((type) => LETTERS[type] === letter)!, at };
  });
}

/** The game after as much of a log as can be read and played. */
export const replayLog = (start: Board, log: string, isDone?: IsDone): Game =>
  replay(start, parseLog(log), isDone).game;

/** Whether one log has every move of another. What follows the other's last move does not matter. */
export function hasMovesOf(log: string, other: string): boolean {
  const lastMove = Math.max(...[...DIRECTIONS, LETTERS.undo].map((letter) => other.lastIndexOf(letter)));
  return log.startsWith(other.slice(0, lastMove + 1));
}
