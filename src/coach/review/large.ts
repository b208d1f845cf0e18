// The review of a board that is too large to prove from its start.
import { applyMoves, cancelMoves, type Direction, goalBoard, isAtGoal, isSolved } from '../../puzzle/index.ts';
import type { Solution } from '../../solver/index.ts';
import { cornerStretches, type Stretch } from './corner.ts';
import { Ledger, tileDistanceTo } from './ledger.ts';
import { prepare, proveAll, proveBackwards, workAt } from './prove.ts';
import type { Mistake, PlayedGame, Review, ReviewOptions } from './types.ts';

/** Shared by the search for a short solution and the judging of moves. */
const DEFAULT_MS = 2000;
/** With no tables, no position is proven whose tiles are further from home than this, all together. */
const WITHIN_REACH = 60;

interface Part {
  readonly from: number;
  readonly ledger: Ledger;
}

type Judgement = Pick<Review, 'distances' | 'mistakes'>;

/** What the parts have proven, by the whole game's indices. */
function judgementOf(parts: readonly Part[], moveCount: number): Judgement {
  const distances = new Array<number | undefined>(moveCount + 1).fill(undefined);
  const mistakes = parts.flatMap(({ from, ledger }) => {
    const part = ledger.review();
    part.distances.forEach((distance, index) => {
      distances[from + index] = distance;
    });
    return part.mistakes.map((mistake): Mistake => ({ ...mistake, index: from + mistake.index }));
  });
  return { distances, mistakes };
}

const judges = ({ distances }: Judgement, index: number): boolean =>
  distances[index] !== undefined && distances[index + 1] !== undefined;

/** The game from where it first comes within reach of the goal. */
function ending({ start, moves }: PlayedGame, { goal }: ReviewOptions): Stretch[] {
  const tileDistance = tileDistanceTo(goalBoard(start, goal));
  let [board, from] = [start, 0];
  while (tileDistance(board) > WITHIN_REACH) {
    if (from === moves.length) return [];
    board = applyMoves(board, [moves[from++]!]);
  }
  return [{ from, start: board, moves: moves.slice(from) }];
}

/**
 * Compares the game with the best solution found, and judges its last moves: on the whole board as far back as there
 * is time for, and before that within the corner that was left to do. A shortest way inside a corner is not always
 * shortest on the whole board, so the two are kept apart.
 */
export async function reviewLarge(game: PlayedGame, options: ReviewOptions): Promise<Review> {
  const { start, moves } = game;
  const { solver, goal, signal, onProgress, timeLimitMs = DEFAULT_MS } = options;
  const stretches = isSolved(goalBoard(start, goal)) ? cornerStretches(game) : [];
  const size = stretches[0] && { width: stretches[0].start.width, height: stretches[0].start.height };
  const corners = stretches.map((stretch) => ({ from: stretch.from, ledger: new Ledger(stretch) }));
  const endings = ending(game, options).map((stretch) => ({ from: stretch.from, ledger: new Ledger(stretch, goal) }));
  const inCorner = size && (await prepare(size, { ...options, goal: undefined }));
  const onWhole = await prepare(start, options);

  let best: readonly Direction[] | undefined = isAtGoal(applyMoves(start, moves), goal)
    ? cancelMoves(moves)
    : undefined;
  let atLeast = tileDistanceTo(goalBoard(start, goal))(start);
  function consider(found: Pick<Review, 'best' | 'atLeast'>): void {
    if (found.best && found.best.length < (best?.length ?? Infinity)) best = found.best;
    atLeast = Math.max(atLeast, found.atLeast);
  }
  const fromStart = endings.find(({ from }) => from === 0)?.ledger;
  function considerSolution(solution: Solution): void {
    consider({ best: solution.moves, atLeast: solution.atLeast });
    if (solution.optimal) fromStart?.addSolution(fromStart.positions[0]!, solution.moves, true);
  }

  function review(): Review {
    if (fromStart) consider(fromStart.review());
    const [whole, corner] = [judgementOf(endings, moves.length), judgementOf(corners, moves.length)];
    const open = [...moves.keys()].filter((index) => !judges(whole, index));
    const judged = open.filter((index) => judges(corner, index));
    const within = corner.mistakes.filter(({ index }) => !judges(whole, index));
    const fewest = best?.length === atLeast ? atLeast : undefined;
    return {
      fewest,
      atLeast,
      best,
      distances: whole.distances.with(0, fewest),
      mistakes: [...within.map((mistake) => ({ ...mistake, within: size! })), ...whole.mistakes].sort(
        (a, b) => a.index - b.index,
      ),
      unproven: open.filter((index) => !judges(corner, index)),
      ...(judged.length > 0 && { corner: { size: size!, judged, distances: corner.distances } }),
    };
  }

  function* judge(): Generator<void> {
    for (const { ledger } of corners) yield* proveAll(ledger, inCorner!);
    for (const { ledger } of endings) yield* proveBackwards(ledger, onWhole);
  }

  // The two take turns, since with no time limit neither may ever end.
  const [solution] = await Promise.all([
    solver.solve(start, {
      goal,
      signal,
      timeLimitMs,
      onProgress(progress) {
        if (progress.kind === 'bound') consider({ best, atLeast: progress.atLeast });
        if (progress.kind !== 'solution') return;
        considerSolution(progress.solution);
        onProgress?.({ kind: 'review', review: review() });
      },
    }),
    workAt(judge(), review, { ...options, timeLimitMs }).then(() => onProgress?.({ kind: 'review', review: review() })),
  ]);
  considerSolution(solution);
  return review();
}
