import type { JSX } from 'preact';
import { type Hint, phrasebook, type Wording } from '../../coach/index.ts';
import { type Board, columnOf, rowOf } from '../../puzzle/index.ts';
import type { Marks } from '../board/board-view.tsx';
import { placeAt } from '../board/tile.tsx';
import { Icon } from '../ui/icon.tsx';
import './hints.css';

export const GOAL = 1;
export const IDEA = 2;
export const MOVE = 3;
/** How much of a hint is shown: nothing, or up to the goal, the idea or the move. */
export type HintStage = 0 | typeof GOAL | typeof IDEA | typeof MOVE;

export const nextStage = (stage: HintStage): HintStage => Math.min(stage + 1, MOVE) as HintStage;

/** The sentences of a hint, as far as a stage. */
export function hintLines(hint: Hint, stage: HintStage, wording?: Wording): string[] {
  const lines = [
    phrasebook.goal(hint.step.goal, wording),
    phrasebook.idea(hint, wording),
    phrasebook.move(hint, wording),
  ];
  return lines.slice(0, stage);
}

/** The gap's walk as a dotted line, or the way that the last three turn as a round arrow. */
function Trail({
  board,
  idea,
  arrowShown,
}: {
  board: Board;
  idea: Hint['idea'];
  arrowShown: boolean;
}): JSX.Element | null {
  const centre = (cell: number): string => `${columnOf(board, cell) + 0.5},${rowOf(board, cell) + 0.48}`;
  if (idea.kind !== 'gap' && idea.kind !== 'turn') return null;
  const viewBox = `0 0 ${board.width} ${board.height}`;
  if (idea.kind === 'turn') {
    return (
      <svg class="trail" viewBox={viewBox} aria-hidden="true">
        <g transform={`translate(${board.width - 1} ${board.height - 1.02}) scale(${idea.clockwise ? 0.8 : -0.8} 0.8)`}>
          <circle r="0.31" />
          <path d="M.16.1A.19.19 0 1 1 .17-.09M.19-.19v.12h-.12" />
        </g>
      </svg>
    );
  }
  // The move's own arrow stands on the first edge.
  const points = [board.gap, ...idea.path]
    .slice(arrowShown ? 1 : 0)
    .map(centre)
    .join(' ');
  return (
    <svg class="trail" viewBox={viewBox} aria-hidden="true">
      <g class="walk">
        <polyline class="edge" points={points} />
        <polyline points={points} />
      </g>
    </svg>
  );
}

/** What a hint draws on the board: the tile and where it is going, then the gap's way, then the move. */
export function hintMarks(board: Board, { step, idea, move }: Hint, stage: HintStage, wording?: Wording): Marks {
  if (stage === 0) return {};
  const { kind } = step.goal;
  // The first tile of a shortest way is the idea, so the goal does not give it away.
  if (kind === 'shortest' && stage === GOAL) return {};
  // Pieces have no numbers to go by, so the words say "the starred piece".
  const starred = wording === 'pieces' && 'partner' in step.goal ? step.goal.partner : undefined;
  return {
    lit: step.tiles.filter((tile) => tile !== starred),
    targets: kind === 'rotate' ? [] : step.cells,
    arrow: stage === MOVE ? move : undefined,
    overlay: (
      <>
        <div class="hint-veil" />
        {starred && (
          <div class="cell-mark hint-star" style={placeAt(board, board.tiles.indexOf(starred))}>
            <Icon icon="star" />
          </div>
        )}
        {stage >= IDEA && <Trail board={board} idea={idea} arrowShown={stage === MOVE} />}
      </>
    ),
  };
}
