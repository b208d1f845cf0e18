// The reader's one rule: every number is accounted for, as a tile, a size, a count or a label, or else it is refused.
import {
  applyMoves,
  type Board,
  cellCount,
  countSlides,
  formatBoard,
  formatSize,
  GOAL_NAMES,
  type Goal,
  goalBoard,
  isAtGoal,
  PuzzleError,
  type Size,
} from '../puzzle/index.ts';
import { textOf } from './block.ts';
import { faultOf, onlyReading } from './board.ts';
import { hasRows } from './cells.ts';
import { attempt, isRefusal, type Note, type Reading, ReadingError, type Refusal, unlessRefused } from './faults.ts';
import { type Item, itemsOf, namesGoal } from './items.ts';
import { boardsOfLink, isLink } from './links/index.ts';
import { oppositeMoves, readScramble, scrambleIn } from './moves.ts';
import { isBoard, type Piece, piecesOf } from './pieces.ts';
import { readSave, TATHAM_SEED } from './tatham.ts';

type Aside = 'comment' | 'title' | 'label' | 'goal' | 'solution' | 'row with no board';
type Outcome = Reading | Refusal | Aside;

export type Entry = Pick<Item, 'line' | 'text'> &
  (
    | { readonly kind: 'board'; readonly board: Board }
    | { readonly kind: 'refusal'; readonly error: Refusal }
    | { readonly kind: 'note'; readonly note: Note }
    | { readonly kind: 'passed-over'; readonly as: Aside }
  );

export interface ReadOptions {
  /** The size of the board that a scramble mixes, if it fits. */
  readonly size?: Size | undefined;
  /** The goal that the boards will be solved to. A text that states another is refused. */
  readonly goal?: Goal | undefined;
}

const PLACES = /(positions|places|locations|indices)\b(.*\btile|\W*$)|position of (each|every)/i;

const isReading = (outcome: Outcome | undefined): outcome is Reading =>
  typeof outcome === 'object' && !isRefusal(outcome);

function readWritten({ text, label, candidates, boards = 1 }: Piece, layout: string | undefined): Reading {
  if (text.startsWith('SAVEFILE:')) return readSave(text);
  if (TATHAM_SEED.test(text)) throw new ReadingError({ code: 'tatham-seed' });
  if (PLACES.test(label) && !namesGoal(label)) throw new ReadingError({ code: 'tile-places' });
  if (boards > 1) throw new ReadingError({ code: 'several-boards', count: boards });
  return onlyReading(text, candidates, layout);
}

/** Moves are a scramble, unless they follow a written board: then they must solve it, or name one step of a path. */
function readMovesLine(
  piece: Piece,
  before: Outcome | undefined,
  total: number,
  options: ReadOptions,
): Outcome | undefined {
  const scramble = scrambleIn(piece.text, piece.size);
  if (!scramble) return undefined;
  const { moves, size, isNamed } = scramble;
  const last = isReading(before) ? before : undefined;
  const ways = [moves, oppositeMoves(moves)];
  if (last && ways.some((way) => unlessRefused(() => isAtGoal(applyMoves(last.board, way), options.goal))))
    return 'solution';
  if (!isNamed && ((total > 0 && countSlides(moves) === 1) || /^\W*(up|down|left|right|url)\W*$/i.test(piece.text)))
    return 'label';
  if (!isNamed && last && !last.notes.some(({ code }) => code.endsWith('scramble')))
    return new ReadingError({ code: 'stray-moves' });
  return attempt(() => readScramble(moves, size ?? options.size));
}

/** A head is its board's size, in sides, cells or tiles, or else one of the `counts`. */
function strayHead(heads: readonly Item[], board: Board, counts: number[]): Refusal | undefined {
  const { width, height } = board;
  const cells = cellCount(board);
  const sizes = [width, height, cells, cells - 1, `${width}x${height}`, `${height}x${width}`].map(String);
  const stated = heads.flatMap(({ text }) => text.replace('-1', '').match(/\d+/g)?.map(Number).join('x') ?? []);
  if (sizes.includes(stated.at(-1)!)) stated.pop();
  const text = stated.find((number) => !counts.includes(Number(number)));
  if (!text?.includes('x')) return text === undefined ? undefined : new ReadingError({ code: 'stray-number', text });
  return new PuzzleError({ code: 'size-mismatch', stated: text, found: formatSize(board) });
}

/** The refusal of a text that states a goal other than the one asked for, or a faulty one. */
function goalFault(pieces: readonly Piece[], layout: string | undefined, asked: Goal | undefined): Refusal | undefined {
  for (const piece of pieces) {
    const words = `${piece.beside} ${piece.label}`;
    const name = GOAL_NAMES.find((name) => words.includes(name) && namesGoal(words));
    if (!name && !(isBoard(piece) && namesGoal(piece.label))) continue;
    const size = typeof asked === 'object' ? asked : { width: 3, height: 3 };
    const goal = name ? goalBoard(size, name) : attempt(() => readWritten(piece, layout).board);
    if (isRefusal(goal)) return goal;
    if (!unlessRefused(() => isAtGoal(goal, asked)))
      return new ReadingError({ code: 'own-goal', goal: name ?? formatBoard(goal) });
  }
}

/** The boards of a text, with its refusals, its notes and what was passed over. */
export function* entriesIn(written: string, options: ReadOptions = {}, firstLine = 1): Generator<Entry> {
  const pieces = piecesOf(itemsOf(written, firstLine));
  const layout = pieces.find(({ candidates: [only, other] }) => only?.layout && !only.isDoubtful && !other)
    ?.candidates[0]?.layout;
  const otherGoal = goalFault(pieces, layout, options.goal);
  const total = pieces.filter((piece) => isBoard(piece) && !namesGoal(piece.label) && !scrambleIn(piece.text)).length;
  let [count, last]: [number, Outcome | undefined] = [0, undefined];

  function outcomesOf(piece: Piece, above: Piece | undefined): Outcome[] {
    const { kind, text, line, heads = [] } = piece;
    // In a list with a board to a line, plain words stand where a board should.
    const isInList = above && isBoard(above) && above.line === line - 1 && !above.text.includes('\n');
    if (kind === 'label' && isInList && !/[\d:=]/.test(text) && !namesGoal(text)) return [faultOf(text)];
    if (!isBoard(piece)) return [kind === 'label' && count === 0 ? 'title' : (kind as Aside)];
    if (namesGoal(piece.label) && total > 0) return ['goal'];
    const linked = isLink(text) ? attempt(() => boardsOfLink(text)) : undefined;
    // A link with no board may say where the boards came from.
    if (isRefusal(linked)) return [linked.fault.code === 'link-without-board' && count === 0 ? 'title' : linked];
    if (linked) return linked.map((board) => ({ board, notes: [] }));
    const outcome = readMovesLine(piece, last, total, options) ?? attempt(() => readWritten(piece, layout));
    if (typeof outcome === 'string' && heads.length > 1) return [faultOf(textOf(heads))];
    const stray = isReading(outcome) && strayHead(heads, outcome.board, count === 0 ? [1, total] : [count + 1]);
    return !stray ? [outcome] : hasRows(text) && !text.includes('\n') ? [stray, outcome] : [stray];
  }

  for (const [index, piece] of pieces.entries()) {
    const at = { line: piece.line, text: piece.text };
    for (const read of outcomesOf(piece, pieces[index - 1])) {
      const outcome = (isReading(read) && otherGoal) || read;
      if (typeof outcome === 'string') yield { ...at, kind: 'passed-over', as: outcome };
      else if (isRefusal(outcome)) yield { ...at, kind: 'refusal', error: outcome };
      else {
        for (const note of outcome.notes) yield { ...at, kind: 'note', note };
        yield { ...at, kind: 'board', board: outcome.board };
      }
      if (typeof read !== 'string') [count, last] = [count + 1, read];
    }
  }
}
