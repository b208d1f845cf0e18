// Finds the boards in a text, a line at a time, so that a file of any length can stream through.
import {
  applyMoves,
  type Board,
  cellCount,
  type Direction,
  formatSize,
  isSolved,
  MAX_BOARD_TEXT,
  PuzzleError,
  parseBoard,
  type Size,
} from '../puzzle/index.ts';
import { describes, firstBoardRows, headerOf, lookAhead, type Row, rowOf, textOf } from './block.ts';
import { LEAST_LISTED, readBoardText } from './board.ts';
import { isProse, tileCount } from './cells.ts';
import { attempt, isRefusal, type Note, type Reading, ReadingError, type Refusal, unlessRefused } from './faults.ts';
import { BLANK, type Line, Records, RULE, withoutComment, withWalls } from './lines.ts';
import { boardsOfLink, isLink } from './links/index.ts';
import { chooseListed, listedIn } from './listed.ts';
import { LEAST_SCRAMBLE, movesIn, oppositeMoves, readScramble } from './moves.ts';
import { plainText } from './plain.ts';
import { boardCell, type Column, HAS_SEVERAL_ROWS, lacksBoard } from './table.ts';
import { readSave, SAVE_LINE, TATHAM_SEED } from './tatham.ts';

type Aside = 'comment' | 'title' | 'solution' | 'row with no board';

export type Entry = Line &
  (
    | { readonly kind: 'board'; readonly board: Board }
    | { readonly kind: 'refusal'; readonly error: Refusal }
    | { readonly kind: 'note'; readonly note: Note }
    | { readonly kind: 'passed-over'; readonly as: Aside }
  );

export interface ReadOptions {
  /** The size of the board that a scramble mixes, if it fits. */
  readonly size?: Size | undefined;
}

type Entries = Generator<Entry>;
type Header = Line & { readonly numbers: readonly number[] };

/** Such as `3.` or `Scramble:` or `5x5:` before moves. */
const MOVES_LABEL = /^\s*(?:(\d+)\s*[x×]\s*(\d+)\s*:?|\d+[.):]|\d+\s|[\p{L} ]+\d*:)/iu;

const noted = ({ line, text }: Line, note: Note): Entry => ({ kind: 'note', line, text, note });
const passedOver = ({ line, text }: Line, as: Aside): Entry => ({ kind: 'passed-over', line, text, as });

const solves = (board: Board, moves: readonly Direction[]): boolean =>
  [moves, oppositeMoves(moves)].some((way) => unlessRefused(() => isSolved(applyMoves(board, way))));

export class EntryReader {
  private readonly records = new Records();
  private readonly rows: Row[] = [];
  private readonly save: Line[] = [];
  /** These wait for what follows, which shows whether they head a board or are mistakes. */
  private headers: Header[] = [];
  private heading: Line | undefined;
  private count: Header | undefined;
  // What the lines so far have shown of the file.
  private size: Size | undefined;
  private column: Column | undefined;
  private listedAt: number | undefined;
  private lastBoard: Board | undefined;
  private found = 0;
  private line = 0;

  constructor({ size }: ReadOptions = {}) {
    this.size = size;
  }

  *push(text: string): Entries {
    for (const record of this.records.push({ line: ++this.line, text })) yield* this.take(record);
  }

  *end(): Entries {
    for (const record of this.records.end()) yield* this.take(record);
    yield* this.flush();
    yield* this.refuseHeading();
    for (const header of this.headers) yield* this.emit(header, () => readBoardText(header.text), false);
    const stated = this.count?.numbers[0];
    if (this.count && stated !== this.found) {
      yield noted(this.count, { code: 'wrong-count', stated: stated!, found: this.found });
    }
  }

  private *take({ line, text: raw }: Line): Entries {
    if (raw.length > MAX_BOARD_TEXT) {
      yield* this.flush();
      const at = { line, text: raw.slice(0, MAX_BOARD_TEXT + 1) };
      return yield* isLink(raw) ? this.takeLink({ line, text: raw }) : this.emit(at, () => readBoardText(at.text));
    }
    const whole = plainText(raw);
    if (whole.startsWith('SAVEFILE:')) yield* this.flush();
    if ((this.save.length > 0 || whole.startsWith('SAVEFILE:')) && SAVE_LINE.test(whole)) {
      return void this.save.push({ line, text: whole });
    }
    const at = { line, text: withWalls(withoutComment(whole)) };
    if (at.text.trim() === '' && whole.trim() !== '') yield passedOver(at, 'comment');
    else if (BLANK.test(at.text)) yield* this.endParagraph();
    else if (!RULE.test(at.text)) yield* this.takeData(at);
  }

  /** A lone short row ends nothing, since some programs write an empty line after every row of a grid. */
  private *endParagraph(): Entries {
    const [before, last] = [this.rows.at(-2), this.rows.at(-1)];
    if (!last || last.cells.length >= LEAST_LISTED || before?.line === last.line - 1) yield* this.flush();
  }

  private *takeData(at: Line): Entries {
    const board = HAS_SEVERAL_ROWS.test(at.text) ? unlessRefused(() => parseBoard(at.text)) : undefined;
    const isEmptyRow = !board && this.column && lacksBoard(at.text, this.column);
    const cell = board || isEmptyRow ? undefined : boardCell(at.text, this.column);
    const { text } = cell ?? at;
    const isWhole = board || cell || isEmptyRow || HAS_SEVERAL_ROWS.test(text) || TATHAM_SEED.test(text);
    if (!(isWhole || isLink(text) || isProse(text) || this.scrambleIn(text))) {
      const row = rowOf(at);
      this.rows.push(row);
      while (this.rows.length > lookAhead(row)) yield* this.takeRows();
      return;
    }
    yield* this.flush();
    this.column = cell ?? this.column;
    if (board) yield* this.emit(at, () => ({ board, notes: [] }));
    else if (isEmptyRow && !unlessRefused(() => this.readLine(text))) yield passedOver(at, 'row with no board');
    else yield* this.takeLine({ line: at.line, text: text.trim() }, cell !== undefined);
  }

  /** A line, or a table's cell, that is no row of a grid. */
  private *takeLine(at: Line, isCell: boolean): Entries {
    if (isLink(at.text)) return yield* this.takeLink(at);
    const moves = this.scrambleIn(at.text)?.moves;
    if (moves && this.lastBoard && solves(this.lastBoard, moves)) return yield passedOver(at, 'solution');
    const reading = attempt(() => this.readLine(at.text));
    const isWords = !isCell && isProse(at.text) && !TATHAM_SEED.test(at.text) && (moves?.length ?? 0) < LEAST_SCRAMBLE;
    if (!isRefusal(reading) || !isWords) yield* this.emit(at, () => reading);
    else if (this.found === 0 || at.text.endsWith(':')) yield passedOver(at, 'title');
    else {
      yield* this.refuseHeading();
      this.heading = at;
    }
  }

  private *takeLink(at: Line): Entries {
    const boards = attempt(() => boardsOfLink(at.text));
    if (!isRefusal(boards)) for (const board of boards) yield* this.emit(at, () => ({ board, notes: [] }));
    // Such as where the boards came from.
    else if (boards.fault.code === 'link-without-board' && this.found === 0) yield passedOver(at, 'title');
    else yield* this.emit(at, () => boards);
  }

  private *takeRows(): Entries {
    const numbers = headerOf(this.rows);
    if (numbers) {
      const header = { ...this.rows.shift()!, numbers };
      if (numbers.length === 2) this.size = { width: numbers[0]!, height: numbers[1]! };
      if (this.headers.push(header) > 2) {
        const stray = this.headers.shift()!;
        yield* this.emit(stray, () => readBoardText(stray.text), false);
      }
      return;
    }
    const rows = this.rows.splice(0, firstBoardRows(this.rows).length);
    const at = { line: rows[0]!.line, text: textOf(rows) };
    if (rows.length > 1 && this.heading && tileCount(this.heading.text) < 2) {
      yield passedOver(this.heading, 'title');
      this.heading = undefined;
    }
    yield* this.emit(at, () => (rows.length > 1 ? readBoardText(at.text) : this.readLine(at.text)));
  }

  private *flush(): Entries {
    const save = this.save.splice(0);
    if (save[0]) yield* this.emit(save[0], () => readSave(save.map(({ text }) => text)));
    while (this.rows.length > 0) yield* this.takeRows();
  }

  private scrambleIn(text: string): { moves: Direction[]; size: Size | undefined } | undefined {
    const [label = '', width, height] = MOVES_LABEL.exec(text) ?? [];
    const moves = movesIn(text.slice(label.length));
    return moves && { moves, size: width ? { width: Number(width), height: Number(height) } : this.size };
  }

  private readLine(text: string): Reading {
    if (TATHAM_SEED.test(text)) throw new ReadingError({ code: 'tatham-seed' });
    const scramble = this.scrambleIn(text);
    if (scramble) return readScramble(scramble.moves, scramble.size);
    const isOfStatedSize =
      this.headers.length + this.found > 0 && this.size && cellCount(this.size) === tileCount(text);
    const stated = isOfStatedSize && unlessRefused(() => readBoardText(`${formatSize(this.size!)}:${text}`));
    const reading = stated || attempt(() => readBoardText(text));
    if (!isRefusal(reading)) return reading;
    if (text.includes('/') && HAS_SEVERAL_ROWS.test(text) && !/\d\/\d+\/\d/.test(text)) throw reading;
    const listed = listedIn(text);
    if (listed.isClear) this.listedAt = listed.candidates[0]!.offset;
    const below = (): number | undefined =>
      this.rows.map((row) => listedIn(row.text)).find(({ isClear }) => isClear)?.candidates[0]?.offset;
    const chosen = chooseListed(listed, this.listedAt ?? below());
    if (!chosen) throw reading;
    return chosen;
  }

  private *refuseHeading(): Entries {
    const heading = this.heading;
    this.heading = undefined;
    if (heading) yield* this.emit(heading, () => readBoardText(heading.text), false);
  }

  /** A header that is neither the size of the board below nor a count at the top is a mistake. */
  private *settleHeaders(board: Board | undefined): Entries {
    const headers = this.headers.splice(0);
    const isAtTop = this.found === 0;
    for (const [index, header] of headers.entries()) {
      const { line, text, numbers } = header;
      if (index === headers.length - 1 && (!board || describes(numbers, board))) continue;
      if (isAtTop && index === 0 && numbers.length === 1) this.count = header;
      else if (board && numbers.length === 2) {
        const error = new PuzzleError({ code: 'size-mismatch', stated: numbers.join('x'), found: formatSize(board) });
        yield { kind: 'refusal', line, text, error };
      } else yield* this.emit(header, () => readBoardText(text), false);
    }
  }

  private *emit({ line, text }: Line, read: () => Reading | Refusal, isBoard = true): Entries {
    const reading = attempt(read);
    const board = isRefusal(reading) ? undefined : reading.board;
    if (isBoard) {
      yield* this.refuseHeading();
      yield* this.settleHeaders(board);
      this.found++;
      this.lastBoard = board;
    }
    if (isRefusal(reading)) return yield { kind: 'refusal', line, text, error: reading };
    for (const note of reading.notes) yield noted({ line, text }, note);
    yield { kind: 'board', line, text, board: reading.board };
  }
}

/** The boards of a file, with its refusals and notes, as its lines arrive. */
export async function* entriesOf(
  lines: AsyncIterable<string> | Iterable<string>,
  options?: ReadOptions,
): AsyncGenerator<Entry> {
  const reader = new EntryReader(options);
  for await (const line of lines) yield* reader.push(line);
  yield* reader.end();
}
