import {
  applyMoves,
  type Board,
  cellDistance,
  type Direction,
  type Goal,
  goalBoard,
  OPPOSITE,
} from '../../puzzle/index.ts';
import type { Mistake, PlayedGame, Review } from './types.ts';

/** What is known of one position. A game that comes back to a position shares its entry. */
export interface Entry {
  readonly board: Board;
  atLeast: number;
  atMost: number;
  /** The first move of a way home that takes `atMost` moves. */
  way: Direction | undefined;
  /** The whole of a shortest way, kept once it has been asked for. */
  shortest?: readonly Direction[];
}

/** Measures the Manhattan distance to any goal. */
export function tileDistanceTo(goal: Board): (board: Board) => number {
  const homes = goal.tiles.map((_, tile) => goal.tiles.indexOf(tile));
  return ({ tiles }) => tiles.reduce((sum, tile, cell) => sum + (tile && cellDistance(goal, cell, homes[tile]!)), 0);
}

export const isProven = ({ atLeast, atMost }: Entry): boolean => atLeast === atMost;

/** One move changes the distance by exactly one, so a neighbour's bounds are this position's, give or take one. */
function learnFrom(entry: Entry, move: Direction, neighbour: Entry): void {
  entry.atLeast = Math.max(entry.atLeast, neighbour.atLeast - 1);
  if (neighbour.atMost + 1 < entry.atMost) {
    entry.atMost = neighbour.atMost + 1;
    entry.way = move;
  }
}

/** Bounds on the distance to the goal of a game's positions, and of those on the solutions found from them. */
export class Ledger {
  /** The position after 0, 1, 2, … moves. */
  readonly positions: readonly Entry[];
  readonly #moves: readonly Direction[];
  readonly #entries = new Map<string, Entry>();
  readonly #tileDistance: (board: Board) => number;

  constructor({ start, moves }: PlayedGame, goal?: Goal) {
    this.#tileDistance = tileDistanceTo(goalBoard(start, goal));
    this.#moves = moves;
    this.positions = this.#along(start, moves);
    this.spread();
  }

  #along(start: Board, moves: readonly Direction[]): Entry[] {
    const entries = [this.#entryOf(start)];
    for (const move of moves) entries.push(this.#entryOf(applyMoves(entries.at(-1)!.board, [move])));
    return entries;
  }

  #entryOf(board: Board): Entry {
    const key = String.fromCharCode(...board.tiles);
    let entry = this.#entries.get(key);
    if (!entry) {
      const atLeast = this.#tileDistance(board);
      entry = { board, atLeast, atMost: atLeast === 0 ? 0 : Infinity, way: undefined };
      this.#entries.set(key, entry);
    }
    return entry;
  }

  /** Takes in a solution. Every position on a shortest one is proven with it, so following it costs no search. */
  addSolution({ board }: Entry, solution: readonly Direction[], shortest: boolean): void {
    const entries = this.#along(board, solution);
    for (let index = solution.length - 1; index >= 0; index--) {
      learnFrom(entries[index]!, solution[index]!, entries[index + 1]!);
      if (shortest) entries[index]!.atLeast = solution.length - index;
    }
  }

  /** Narrows one position's bounds by those of the positions played just before and after it. */
  narrow(index: number): Entry {
    const { [index - 1]: before, [index]: entry, [index + 1]: after } = this.positions;
    if (before) learnFrom(entry!, OPPOSITE[this.#moves[index - 1]!], before);
    if (after) learnFrom(entry!, this.#moves[index]!, after);
    return entry!;
  }

  /** Carries every bound along the whole game, both ways. */
  spread(): void {
    for (let index = 0; index < this.positions.length; index++) this.narrow(index);
    for (let index = this.positions.length - 1; index >= 0; index--) this.narrow(index);
  }

  #wayHome(from: Entry): Direction[] | undefined {
    if (from.atMost === Infinity) return undefined;
    const moves: Direction[] = [];
    for (let entry = from; entry.way; entry = this.#entryOf(applyMoves(entry.board, [entry.way])))
      moves.push(entry.way);
    return moves;
  }

  review(): Review {
    const distances = this.positions.map((entry) => (isProven(entry) ? entry.atMost : undefined));
    const mistakes: Mistake[] = [];
    const unproven: number[] = [];
    this.#moves.forEach((played, index) => {
      const [before, after] = [distances[index], distances[index + 1]];
      if (before === undefined || after === undefined) unproven.push(index);
      else if (after > before) {
        const entry = this.positions[index]!;
        entry.shortest ??= this.#wayHome(entry)!;
        mistakes.push({ index, played, better: entry.way, way: entry.shortest });
      }
    });
    const start = this.positions[0]!;
    return { fewest: distances[0], atLeast: start.atLeast, best: this.#wayHome(start), distances, mistakes, unproven };
  }
}
