import { once } from 'node:events';
import { boardRows, printable } from '../puzzle/index.ts';
import { formatTime } from '../scoring/index.ts';
import text from '../words/compiled/terminal.ts';
import type { Face } from './face.ts';
import { Keyboard } from './input/keyboard.ts';
import { readLine } from './input/line.ts';
import { Tty } from './input/tty.ts';
import type { Note } from './note.ts';
import { print, printNote } from './print.ts';
import { reviewCommand } from './review.ts';
import type { Reply, Round } from './round/round.ts';

/** Time for a screen reader to say one move. */
const BEAT_MS = 1500;

const rowsOf = (round: Round): string[] => boardRows(round.board).map((row) => row.join(' '));

/** Whole lines of text, with no colour or cursor movement, for pipes and screen readers. */
export class PlainFace implements Face {
  readonly #tty = process.stdin.isTTY ? new Tty() : undefined;
  readonly keyboard = this.#tty?.keyboard ?? new Keyboard(process.stdin);

  begin(round: Round, heading: readonly string[]): void {
    print([...heading, text.play.goal({ highest: round.board.tiles.length - 1 }), text.play.help, ...rowsOf(round)]);
  }

  async show(round: Round, { kind, notes }: Reply): Promise<void> {
    if (kind === 'blank' || (kind === 'search' && notes.length === 0)) return;
    const keys = kind === 'keys' ? text.play.keyList.map((entry) => entry.join(' ')) : [];
    // A script can count on a board after every key. A listener who asked for one row wants just that row.
    const withBoard = kind !== 'end' && kind !== 'search' && !(kind === 'answer' && this.#tty);
    const clock = kind === 'play' && round.atStake ? [text.play.clock({ time: formatTime(round.rankedMs) })] : [];
    print(['', ...notes.map((said) => said.text), ...clock, ...keys, ...(withBoard ? rowsOf(round) : [])]);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }

  say(note: Note): void {
    printNote(note);
  }

  waitingFor(what: string): void {
    if (this.#tty) print([what], process.stderr);
  }

  /** A pipe's keys are all typed ahead, and stop nothing. */
  during<T>(what: string, work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.waitingFor(what);
    return this.#tty ? this.keyboard.unlessStopped(work) : work(new AbortController().signal);
  }

  async beat(): Promise<boolean> {
    return !this.#tty || this.keyboard.quietFor(BEAT_MS);
  }

  async ask(question: string): Promise<string | undefined> {
    if (!this.#tty) {
      print([question]);
      return readLine(this.keyboard);
    }
    return this.#tty.cooked(() => {
      // The echo follows on the same line, so that a name such as "1 2 3" never stands alone like a row.
      process.stdout.write(`${printable(question)} `);
      return readLine(this.keyboard);
    });
  }

  /** Programs drive plain mode, so it asks nothing here. */
  async playAgain({ played }: Round): Promise<boolean> {
    if (played.moves.length > 0) print([reviewCommand(played)]);
    return false;
  }

  close(): void {
    (this.#tty ?? this.keyboard).close();
  }
}
