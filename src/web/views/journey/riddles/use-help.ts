// Hints in three steps, and dead ends. Both rest on a search from the position on the board.
import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { keptSlides } from '../../../../game/index.ts';
import { type Board, movesOfSlide } from '../../../../puzzle/index.ts';
import { type Advice, hintAlong, placeOf, type RiddleHint } from '../../../../riddles/index.ts';
import album from '../../../../words/compiled/album.ts';
import app from '../../../../words/compiled/app.ts';
import boardText from '../../../../words/compiled/board.ts';
import text from '../../../../words/compiled/riddle.ts';
import type { Marks } from '../../../board/board-view.tsx';
import type { Scene } from '../../../board/scene.ts';
import { inRiddleWorker } from '../../../riddles/engine.ts';
import { useTimeout } from '../../../ui/timers.ts';
import type { RiddleRun } from './riddle-run.ts';

const [TILE, TARGET, MOVE] = [1, 2, 3];
/** A child who has not moved for this long has paused, and is told of a dead end. */
const PAUSE_MS = 1200;
/** A guided riddle points out each move after a moment. One that opens a world does so if the child seems lost. */
const POINTING_MS = { guided: 1500, opening: 8000 };

interface Shown {
  readonly lines?: readonly string[];
  readonly unseen?: string;
  readonly marks?: Marks;
}

export interface Help extends Shown {
  ask(): void;
  /** In a dead end, how many undos lead back to the last position that had a way. */
  readonly undos?: number | undefined;
}

/** What is known of one position, and how many steps of its hint are shown. */
interface Known {
  readonly board: Board;
  readonly advice?: Advice | { readonly found: 'nothing' };
  readonly steps: number;
  readonly counted?: boolean;
}

function show(hint: RiddleHint, steps: number, board: Board, scene: Scene): Shown {
  const { tile, target, move, why } = hint;
  const named = (each: number): string => scene.name(each, board.tiles.indexOf(each));
  if (steps === TILE) {
    const unseen = boardText.tileAt({ tile: named(tile), ...placeOf(board, board.tiles.indexOf(tile)) });
    return { lines: [text.why[why]], unseen, marks: { lit: [tile] } };
  }
  const marks = { lit: [tile], targets: [target] };
  if (steps === TARGET)
    return { lines: [text.target], unseen: boardText.tileAt({ tile: text.square, ...placeOf(board, target) }), marks };
  const unseen = boardText.moved({ tiles: named(move.tile), direction: move.direction, home: 'none', arrived: '' });
  return { lines: [album.followArrow], unseen, marks: { ...marks, arrow: move } };
}

export function useHelp(run: RiddleRun, scene: Scene): Help {
  const { riddle, kept, shipped } = run;
  const session = kept.session.value;
  const board = session.board.value;
  const playing = session.status.value === 'playing';
  const latest = useSignal<Known>({ board, steps: 0 });
  const known = (): Known =>
    latest.value.board === session.game().board ? latest.value : { board: session.game().board, steps: 0 };

  async function consult(steps: number): Promise<void> {
    const asked = (latest.value = { ...known(), steps });
    if (asked.advice && asked.advice.found !== 'nothing') return;
    const advice = await inRiddleWorker('advise', { riddle, slides: keptSlides(session.game()) }).catch(
      () => ({ found: 'nothing' }) as const,
    );
    if (latest.value.board === asked.board) latest.value = { ...latest.value, advice };
  }

  function help(steps: number): void {
    if (session.game().status !== 'playing') return;
    const { counted } = known();
    // Asking for more of the same hint is one hint.
    if (!counted && !kept.facts.peek().guided) session.act({ type: 'hint' });
    latest.value = { ...known(), counted: true };
    void consult(steps);
  }

  const ask = (): void => help(Math.min(known().steps + 1, MOVE));

  // While the child keeps to the way, it stays the way, and its tile and target stay lit until the one reaches the other.
  useLayoutEffect(
    () =>
      kept.listen((report) => {
        const { board: before, advice, steps } = latest.peek();
        if (report.type !== 'moved' || report.before !== before || advice?.found !== 'way') return;
        const moves = advice.moves.slice(report.slide.count);
        if (moves.length === 0 || movesOfSlide(report.slide).some((move, index) => move !== advice.moves[index]))
          return;
        const after = kept.session.peek().game().board;
        const isSameTile = hintAlong(riddle, before, advice.moves).tile === hintAlong(riddle, after, moves).tile;
        latest.value = {
          board: after,
          advice: { found: 'way', moves },
          steps: isSameTile ? Math.min(steps, TARGET) : 0,
        };
      }),
    [kept],
  );

  const mayEndDead = riddle.pieces.some((piece) => piece?.kind === 'once');
  useTimeout(() => consult(known().steps), playing && mayEndDead && PAUSE_MS, board);
  const pointing = kept.facts.value.guided ? POINTING_MS.guided : shipped?.opening && POINTING_MS.opening;
  useTimeout(() => help(MOVE), playing && !run.task && pointing, board);

  const { advice, steps } = known();
  if (run.fromStart.value?.found === 'no-way') return { ask, lines: [text.noWay] };
  if (advice?.found === 'no-way') return { ask, lines: [text.deadEnd], undos: advice.undos };
  if (!playing || !advice || steps === 0) return { ask };
  if (advice.found !== 'way') return { ask, lines: [advice.found === 'limit' ? text.tooLarge : app.loadFailed] };
  return { ask, ...show(hintAlong(riddle, board, advice.moves), steps, board, scene) };
}
