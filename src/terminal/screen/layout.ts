import stringWidth from 'string-width';
import { homeOf, printable } from '../../puzzle/index.ts';
import { formatTime } from '../../scoring/index.ts';
import words from '../../words/compiled/terminal.ts';
import type { Page } from '../face.ts';
import { type Note, note, type Tone } from '../note.ts';
import { adviceText, goalText, nextOffer } from '../round/advice.ts';
import type { Round } from '../round/round.ts';
import { drawGrid, MARKS, PARTY } from './grid.ts';
import type { Painter, Style } from './paint.ts';
import { centre, indentToCentre, pad, wrap } from './text.ts';

/** Lines kept free for notes, so that the board stays still while they come and go. */
const NOTE_LINES = 4;
const LEAST_GRID_LINES = 3;
const TEXT_WIDTH = 78;

const TONES: Readonly<Record<Tone, Style>> = {
  normal: {},
  spoken: {},
  quiet: { ink: 'mist' },
  good: { ink: 'teal', bold: true },
  hint: { ink: 'sun', bold: true },
  notice: { ink: 'sun' },
  error: { ink: 'coral' },
};

export interface Scene {
  /** None until the first board is dealt. */
  round: Round | undefined;
  /** A page of the review, which takes the place of the round and its notes. */
  page: Page | undefined;
  heading: readonly string[];
  notes: readonly Note[];
  playing: boolean;
  listKeys: boolean;
  sparkle: number;
  /** The answer being typed, under the last note. */
  typing: string | undefined;
}

export interface Window {
  readonly width: number;
  readonly height: number;
}

export interface Frame {
  readonly lines: readonly string[];
  /** Where the cursor shows, counted from 0. */
  readonly cursor: { readonly line: number; readonly column: number } | undefined;
}

function title(width: number, { paint, coloured }: Painter): string {
  const letters = [...words.title];
  if (!coloured || letters.length * 4 > width) return letters.join(' ');
  return letters
    .map((letter, index) => paint(` ${letter} `, { ink: 'indigo', fill: PARTY[index % PARTY.length], bold: true }))
    .join(' ');
}

/** The leading parts that fit on one line, set closer if that lets one more in. */
function fitting(parts: readonly string[], width: number): string {
  const lines = parts.flatMap((_, index) => ['  ', '    '].map((space) => parts.slice(0, index + 1).join(space)));
  return lines.findLast((line) => stringWidth(line) <= width) ?? '';
}

function status(round: Round, { paint }: Painter): string[] {
  const { board } = round;
  const home = board.tiles.filter((tile, cell) => tile !== 0 && homeOf(board, tile) === cell).length;
  const mode = round.ranked
    ? words.play.ranked({ time: formatTime(round.rankedMs) })
    : round.hinted && words.play.practice;
  // In a narrow window the last part gives way, so the clock comes before the count of tiles.
  return [
    paint(words.play.count({ count: round.keystrokes }), { bold: true }),
    ...(mode ? [paint(mode, { ink: 'sky' })] : []),
    paint(`${MARKS.home} ${words.play.atHome({ count: home, all: board.tiles.length - 1 })}`, { ink: 'teal' }),
  ];
}

/** What stays on the screen from key to key: the win, or the hint. */
function standingNotes({ inOrder, advice }: Round): Note[] {
  if (inOrder) return [note(words.play.inOrder, 'good')];
  if (!advice) return [];
  const goal = note(goalText(advice), 'hint');
  const detail =
    advice.stage === 'goal'
      ? note(words.hint.marks({ tile: MARKS.lit, target: MARKS.target }), 'quiet')
      : note(adviceText(advice));
  return [goal, detail, note(nextOffer(advice), 'quiet')];
}

function keyList(width: number, { paint }: Painter): string[] {
  const { keyList } = words.play;
  const keyWidth = Math.max(...keyList.map(([key]) => stringWidth(key!))) + 2;
  const textWidth = Math.min(width - keyWidth, Math.max(...keyList.map(([, text]) => stringWidth(text!))));
  return keyList.flatMap(([key, text]) =>
    wrap(text!, textWidth).map(
      (line, index) => paint(pad(index ? '' : key!, keyWidth), TONES.hint) + pad(line, textWidth),
    ),
  );
}

/** Lays out the whole screen. In a small window the heading gives way first, then the board, and the notes last. */
export function layOut(scene: Scene, { width, height }: Window, painter: Painter): Frame {
  const { round, page, playing, typing } = scene;
  const { paint } = painter;
  const textWidth = Math.min(width, TEXT_WIDTH);
  const written = (notes: readonly Note[]): string[] =>
    notes.flatMap(({ text, tone }) => wrap(printable(text), textWidth).map((line) => paint(line, TONES[tone])));

  const standing = round && playing && !scene.listKeys ? standingNotes(round) : [];
  const notes = [
    ...written([...standing, ...(page?.notes ?? scene.notes)]),
    ...(scene.listKeys ? keyList(width, painter).slice(0, height) : []),
    ...(typing === undefined ? [] : written([note(`> ${typing}`, 'hint')])),
  ];
  const keyBar = words.play.keyBar.map(([key, text]) => `${paint(key!, { ink: 'sky' })} ${paint(text!, TONES.quiet)}`);
  const below = [
    round && !page ? fitting(status(round, painter), width) : '',
    ...notes,
    ...new Array<string>(Math.max(0, NOTE_LINES - notes.length)).fill(''),
    playing ? fitting(keyBar, width) : '',
  ];
  const heading = [title(width, painter), ...written(scene.heading.map((text) => note(text, 'quiet')))];
  const above = [...heading, ''].slice(0, Math.max(0, height - below.length - LEAST_GRID_LINES));
  const room = { width, height: height - above.length - below.length };
  const shown = page ?? (round && { board: round.board, lit: round.advice?.hint.step });
  const view = shown && { board: shown.board, step: shown.lit, sparkle: scene.sparkle };
  const grid = view && room.height > 0 ? drawGrid(view, room, painter).slice(0, room.height) : [];

  // Spare lines go, in turn, under the status, under the title and under the board; the rest centres the picture.
  let spare = room.height - grid.length;
  const breather = (): string[] => (spare-- > 0 ? [''] : []);
  const [underStatus, underTitle, underGrid] = [breather(), breather(), breather()];
  const margin = new Array<string>(Math.max(0, Math.floor(spare / 2))).fill('');
  const top = [...margin, ...above.toSpliced(1, 0, ...underTitle), ...grid, ...underGrid, below[0]!, ...underStatus];
  const hidden = Math.max(0, top.length + notes.length - height);
  const lines = [...top, ...below.slice(1)].slice(hidden, hidden + height);

  const line = top.length + notes.length - 1 - hidden;
  const end = (text: string): number => indentToCentre(text, width) + stringWidth(text);
  return {
    lines: lines.map((text) => centre(text, width)),
    cursor: typing === undefined ? undefined : { line, column: end(lines[line]!) },
  };
}
