// The method's next move, from the board alone.
//
// Why following it cannot loop: finished tiles never move, so their number never falls. While it stays the same,
// the rules below are tried in a fixed order. A rule's move shortens that rule's own route and leaves the rule
// applicable, so the next move comes from the same rule, one move nearer its end, or from an earlier rule.
import { applyMoves, type Board, type Direction, gapStep, isSolved, reach } from '../../puzzle/index.ts';
import type { Route, RouteFinder } from './route.ts';
import type { Stage } from './stages.ts';

export interface Decision {
  readonly rule: 'place' | 'clear' | 'park' | 'follow' | 'roll' | 'rotate';
  readonly move: Direction;
}

/** Where a pair's two tiles and the gap stand. */
interface PairCells {
  readonly first: number;
  readonly second: number;
  readonly gap: number;
}

/** A row's end and a column are the same shape turned over: two homes, and a step `inward` from them. */
export interface Nook {
  readonly inner: number;
  readonly corner: number;
  readonly inward: number;
}

export function nookOf(board: Board, { kind, tiles }: Stage): Nook {
  return { inner: tiles[0]! - 1, corner: tiles[1]! - 1, inward: kind === 'row-end' ? board.width : 1 };
}

/** With the first tile parked in the corner, the inner home is a dead end that the second cannot leave. */
function isStuck({ inner, inward }: Nook, { second, gap }: PairCells): boolean {
  return second === inner || (gap === inner && second === inner + inward);
}

/** The route's next move, provided that following it parks the first tile and leaves the second free. */
function safeParking(board: Board, nook: Nook, route: Route, cells: PairCells): Direction | undefined {
  let { first, second, gap } = cells;
  for (let move = route.next(first, gap); move; move = route.next(first, gap)) {
    const from = gap + gapStep(board, move);
    if (from === first) first = gap;
    if (from === second) second = gap;
    gap = from;
  }
  return first === nook.corner && !isStuck(nook, { first, second, gap })
    ? route.next(cells.first, cells.gap)
    : undefined;
}

/**
 * Rolls in a pair that is lined up, or is already half in. The lessons teach one order, so a pair that stands the
 * other way round is rolled only when it is two slides from home.
 */
function rolling({ inner, corner, inward }: Nook, cells: PairCells, routeTo: RouteFinder): Direction | undefined {
  const { first, second, gap } = cells;
  if (second === corner + inward) {
    if (first === corner) return routeTo([inner], second).next(first, gap);
    if (first === inner && gap === corner) return routeTo([corner], first).next(second, gap);
  }
  if (first === inner + inward) {
    if (second === inner && gap === corner) return routeTo([corner], first).next(second, gap);
    if (second === corner && gap === inner) return routeTo([inner], second).next(first, gap);
  }
  return undefined;
}

function decidePair(board: Board, stage: Stage, routeTo: RouteFinder): Decision {
  const nook = nookOf(board, stage);
  const { inner, corner, inward } = nook;
  const [first, second] = stage.tiles.map((tile) => board.tiles.indexOf(tile)) as [number, number];
  const cells = { first, second, gap: board.gap };

  const roll = rolling(nook, cells, routeTo);
  if (roll) return { rule: 'roll', move: roll };
  if (first === corner && !isStuck(nook, cells)) {
    return { rule: 'follow', move: routeTo([corner + inward], first).next(second, board.gap)! };
  }
  const aside = [inner + 2 * inward, corner + 2 * inward];
  const park =
    safeParking(board, nook, routeTo([corner]), cells) ??
    (aside.includes(second) ? safeParking(board, nook, routeTo([corner], second), cells) : undefined);
  if (park) return { rule: 'park', move: park };
  return { rule: 'clear', move: routeTo(aside).next(second, board.gap)! };
}

/** The move that turns the bottom right 2×2's tiles clockwise, or the other way. */
export function turningMove(board: Board, clockwise: boolean): Direction {
  const vertical = reach(board, 'U') > 0 ? 'U' : 'D';
  const horizontal = reach(board, 'L') > 0 ? 'L' : 'R';
  const onDiagonal = (vertical === 'U') === (horizontal === 'L');
  return onDiagonal === clockwise ? vertical : horizontal;
}

/** The last three tiles go round in a ring of 12 positions, so the shorter way takes at most 6 moves. */
function decideRotation(board: Board): Decision {
  let turned = board;
  for (let turns = 0; turns < 6 && !isSolved(turned); turns++) turned = applyMoves(turned, [turningMove(turned, true)]);
  return { rule: 'rotate', move: turningMove(board, isSolved(turned)) };
}

export function decide(board: Board, stage: Stage, routeTo: RouteFinder): Decision {
  if (stage.kind === 'last-three') return decideRotation(board);
  if (stage.kind !== 'tile') return decidePair(board, stage, routeTo);
  const tile = stage.tiles[0]!;
  return { rule: 'place', move: routeTo([tile - 1]).next(board.tiles.indexOf(tile), board.gap)! };
}
