import { useLayoutEffect, useState } from 'preact/hooks';
import { applyMoves, type Board, type Direction, isSolved, MAX_SIDE } from '../../puzzle/index.ts';
import { isSmall, shortestSolution } from '../../solver/index.ts';
import { solveInWorker } from '../engine/index.ts';

export interface Way {
  readonly from: Board;
  readonly moves: readonly Direction[];
  readonly proven: boolean;
}

/** What is left of a way, if the player's latest slide went along it. */
function restOfWay(way: Way, board: Board): Way | undefined {
  let reached = way.from;
  for (let made = 0; made < Math.min(MAX_SIDE, way.moves.length); made++) {
    if (reached.tiles.every((tile, cell) => board.tiles[cell] === tile)) {
      return { ...way, from: board, moves: way.moves.slice(made) };
    }
    reached = applyMoves(reached, [way.moves[made]!]);
  }
  return undefined;
}

/**
 * A way home from exactly this board. It is kept while the player follows it, which makes the next hint instant, and
 * keeps the unproven ways of a large board from leading in a circle.
 */
export function useShortestWay(board: Board, wanted: boolean): Way | 'searching' | 'searchFailed' | undefined {
  const [found, setFound] = useState<Way>();
  const [failedOn, setFailedOn] = useState<Board>();
  const rest = found && restOfWay(found, board);
  const needsWorker = wanted && !isSmall(board) && !isSolved(board);

  useLayoutEffect(() => {
    if (rest) setFound(rest);
    if (rest || !needsWorker) return;
    const search = new AbortController();
    solveInWorker(board, { signal: search.signal }).then(
      ({ moves, optimal }) => setFound({ from: board, moves, proven: optimal }),
      () => search.signal.aborted || setFailedOn(board),
    );
    return () => search.abort();
  }, [board, needsWorker]);

  if (!wanted) return undefined;
  if (isSmall(board)) return { from: board, moves: shortestSolution(board), proven: true };
  return rest ?? (failedOn === board ? 'searchFailed' : 'searching');
}
