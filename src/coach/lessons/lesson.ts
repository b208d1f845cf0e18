import type { Size } from '../../puzzle/index.ts';

/**
 * How a round is played. Help fades from `watch` (the coach plays) through `guided` (every move is pointed out) and
 * `prompted` (only each goal is named) to `alone`. `exact` allows par and no more, `plan` takes all the moves before
 * any is made, and `swap` explores a board that cannot be solved.
 */
export type Mode = 'watch' | 'guided' | 'prompted' | 'alone' | 'exact' | 'plan' | 'swap';

/**
 * What a board must call for: only the roll of a pair, the plain park–follow–roll, a pair that is stuck the wrong
 * way round, or anything short of getting stuck. Always taking the move that looks nearest wins a `fork` at most
 * every other time, and a `trap` never.
 */
export type Shape = 'roll' | 'trick' | 'stuck' | 'smooth' | 'fork' | 'trap';

export interface Round {
  readonly mode: Mode;
  /** The least and the most true distance to the lesson's goal. */
  readonly distance: readonly [number, number];
  readonly shape?: Shape | undefined;
}

export type Skill = 'turn' | 'steer' | 'column' | 'row-end' | 'unstick' | '3x3' | '4x4' | 'look-ahead' | 'parity';

export interface Lesson<Id extends string = string> {
  /** Stored with a child's progress, so it never changes. */
  readonly id: Id;
  readonly skill: Skill;
  readonly size: Size;
  /** Tiles that start at home and cannot be moved. */
  readonly given?: readonly number[];
  /** The tiles to bring home, the rest being dimmed. Without it, all of them; `given` must then be whole rows. */
  readonly goal?: readonly number[];
  readonly rounds: readonly Round[];
}
