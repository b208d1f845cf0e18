import type { PlayedGame } from '../../coach/index.ts';
import words from '../../words/compiled/terminal.ts';
import type { Face, Page } from '../face.ts';
import { endsLine, isCharacter, type Key } from '../input/keys.ts';
import { usKey } from '../input/layouts.ts';
import { readLine } from '../input/line.ts';
import { Tty } from '../input/tty.ts';
import { type Note, note } from '../note.ts';
import { printNote } from '../print.ts';
import { reviewCommand, reviewPages, verdictOf } from '../review.ts';
import type { Reply, Round } from '../round/round.ts';
import { layOut, type Scene } from './layout.ts';
import { colourDepth, painter } from './paint.ts';

// The alternate screen without line wrap, and back.
const ENTER = '\x1b[?1049h\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const HIDE_CURSOR = '\x1b[?25l';
const SHOW_CURSOR = '\x1b[?25h';
const ERASE_LINE = '\x1b[2K';
const moveTo = (line: number, column: number): string => `\x1b[${line + 1};${column + 1}H`;

const BEAT_MS = 600;
const SPARKLE_MS = 200;
const SPARKLES = 8;

/** The keys that turn a review's pages. */
const TURNS: ReadonlyMap<Key, number> = new Map([
  ['right', 1],
  ['down', 1],
  ['r', 1],
  [' ', 1],
  ['left', -1],
  ['up', -1],
  ['l', -1],
]);

const isOneOf = (keys: string, key: Key): boolean => isCharacter(key) && keys.includes(key);

const emptyScene = (): Scene => ({
  round: undefined,
  page: undefined,
  heading: [],
  notes: [],
  playing: false,
  listKeys: false,
  sparkle: 0,
  typing: undefined,
});

/** The game as a full screen, redrawn where it has changed. */
export class ScreenFace implements Face {
  readonly #painter = painter(colourDepth(process.stdout, process.env));
  #scene = emptyScene();
  /** A line that stands under the notes only until something else is said. */
  #passing: Note | undefined;
  readonly #errors: Note[] = [];
  /** The lines on the screen, or nothing while the terminal is not ours. */
  #drawn: readonly string[] | undefined;
  #pendingDraw: NodeJS.Immediate | undefined;
  #sparkleTimer: NodeJS.Timeout | undefined;
  #clockTimer: NodeJS.Timeout | undefined;
  /** The game that has ended, until the next begins. */
  #played: PlayedGame | undefined;
  readonly #tty = new Tty({ enter: () => this.#enter(), leave: () => this.#leave() });
  readonly keyboard = this.#tty.keyboard;

  constructor() {
    process.stdout.on('resize', () => {
      this.#drawn &&= [];
      this.#update({});
    });
  }

  begin(round: Round, heading: readonly string[]): void {
    const goal = note(words.play.goal({ highest: round.board.tiles.length - 1 }));
    this.#passing = undefined;
    this.#update({ round, heading, playing: true, notes: [...this.#scene.notes, goal] });
    this.#draw();
    this.#tick(round);
  }

  async show(round: Round, { kind, notes }: Reply): Promise<void> {
    const seen = notes.filter(({ tone }) => tone !== 'spoken');
    this.#update({ notes: seen, playing: kind !== 'end', listKeys: kind === 'keys' });
    // The game may be about to take the records that the heading names.
    if (kind === 'end') this.#update({ heading: [''] });
    if (round.inOrder && this.#painter.coloured) this.#sparkle(SPARKLES);
  }

  say(said: Note): void {
    if (said.tone === 'error') this.#errors.push(said);
    this.#passing = undefined;
    this.#update({ notes: [...this.#scene.notes, said] });
  }

  waitingFor(text: string): void {
    this.#passing = note(text, 'quiet');
    this.#update({});
  }

  async during<T>(text: string, work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.waitingFor(text);
    // The work may hold up the next draw.
    this.#draw();
    const outcome = await this.keyboard.unlessStopped(work);
    this.#passing = undefined;
    this.#update({});
    return outcome;
  }

  beat(): Promise<boolean> {
    return this.keyboard.quietFor(BEAT_MS);
  }

  async ask(question: string): Promise<string | undefined> {
    this.#passing = note(question);
    const answer = await readLine(this.keyboard, (typing) => this.#update({ typing }));
    this.#passing = undefined;
    this.#update({ typing: undefined });
    return answer;
  }

  /** The verdict joins the notes when the solver has it, and no key waits for that. */
  async playAgain({ played, inOrder }: Round): Promise<boolean> {
    const judging = new AbortController();
    if (inOrder && played.moves.length > 0) {
      verdictOf(played, judging.signal).then(
        (verdict) => judging.signal.aborted || this.#update({ notes: [...this.#scene.notes, note(verdict)] }),
        () => {
          // The player has gone on, or the review will say what is wrong.
        },
      );
    }
    return this.#offerAnother(played).finally(() => judging.abort());
  }

  async #offerAnother(played: PlayedGame): Promise<boolean> {
    const { again, againOrReview, keys } = words.ending;
    this.#played = played.moves.length > 0 ? played : undefined;
    let pages: readonly Page[] | undefined;
    for (;;) {
      this.#passing = note(this.#played ? againOrReview : again, 'hint');
      this.#update({});
      const key = await this.#nextKey();
      if (key === 'escape' || isOneOf(keys.leave, key)) return false;
      if (isOneOf(keys.again, key)) break;
      if (!this.#played || !isOneOf(keys.review, key)) continue;
      pages ??= await this.during(words.review.working, (signal) => reviewPages(played, signal));
      // The key that stops the work does nothing more.
      await (pages ? this.#browse(pages) : this.#nextKey());
    }
    this.#passing = undefined;
    this.#played = undefined;
    this.#update(emptyScene());
    return true;
  }

  /** The alternate screen vanishes, so any trouble and the last game's outcome are said again where they stay. */
  close(): void {
    clearTimeout(this.#sparkleTimer);
    clearTimeout(this.#clockTimer);
    this.#tty.close();
    for (const said of new Set([...this.#errors, ...this.#scene.notes])) printNote(said);
    if (this.#played) printNote(note(reviewCommand(this.#played)));
  }

  /** The end of the input acts as Escape. */
  async #nextKey(): Promise<Key> {
    const key = (await this.keyboard.next())?.toLowerCase() ?? 'escape';
    return isOneOf(Object.values(words.ending.keys).join(''), key) ? key : usKey(key);
  }

  async #browse(pages: readonly Page[]): Promise<void> {
    const help = note(words.review.keys({ paged: pages.length > 1 }), 'quiet');
    for (let index = 0; ; ) {
      const page = pages[index]!;
      this.#update({ page: { ...page, notes: [...page.notes, help] } });
      const key = await this.#nextKey();
      if (key === 'escape' || endsLine(key) || isOneOf(words.ending.keys.leave, key)) break;
      index = Math.max(0, Math.min(pages.length - 1, index + (TURNS.get(key) ?? 0)));
    }
    this.#update({ page: undefined });
  }

  /** Redraws as each second of a ranked time passes. */
  #tick(round: Round): void {
    this.#update({});
    if (round.atStake) this.#clockTimer = setTimeout(() => this.#tick(round), 1000 - (round.rankedMs % 1000));
  }

  #enter(): void {
    process.stdout.write(ENTER);
    this.#drawn = [];
    this.#update({});
  }

  #leave(): void {
    this.#drawn = undefined;
    process.stdout.write(this.#painter.reset + LEAVE);
  }

  #sparkle(left: number): void {
    clearTimeout(this.#sparkleTimer);
    if (left === 0) return;
    this.#sparkleTimer = setTimeout(() => {
      this.#update({ sparkle: this.#scene.sparkle + 1 });
      this.#sparkle(left - 1);
    }, SPARKLE_MS);
  }

  /** The scene changes at once, and a whole burst of keys is drawn once. */
  #update(changes: Partial<Scene>): void {
    this.#scene = { ...this.#scene, ...changes };
    this.#pendingDraw ??= setImmediate(() => {
      this.#pendingDraw = undefined;
      this.#draw();
    });
  }

  #draw(): void {
    const drawn = this.#drawn;
    if (!drawn) return;
    // A terminal that does not know its size reports 0.
    const window = { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
    const notes = this.#passing ? [...this.#scene.notes, this.#passing] : this.#scene.notes;
    const frame = layOut({ ...this.#scene, notes }, window, this.#painter);
    const lines = Array.from({ length: window.height }, (_, line) => frame.lines[line] ?? '');
    const changes = lines.map((text, line) => (text === drawn[line] ? '' : moveTo(line, 0) + ERASE_LINE + text));
    const cursor = frame.cursor ? moveTo(frame.cursor.line, frame.cursor.column) + SHOW_CURSOR : '';
    process.stdout.write(HIDE_CURSOR + this.#painter.ground + changes.join('') + cursor);
    this.#drawn = lines;
  }
}
