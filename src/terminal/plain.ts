import { once } from 'node:events';
import { boardRows, printable } from '../puzzle/index.ts';
import type { Face } from './face.ts';
import { Keyboard } from './input/keyboard.ts';
import { readLine } from './input/line.ts';
import { Tty } from './input/tty.ts';
import { messages } from './messages.ts';
import type { Note } from './note.ts';
import { print, printNote } from './print.ts';
import type { Reply, Round } from './round/round.ts';

/** Time for a screen reader to say one move. */
const BEAT_MS = 1500;

const rowsOf = (round: Round): string[] => boardRows(round.board).map((row) => row.join(' '));

/** Whole lines of text, with no colour or cursor movement, for pipes and screen readers. */
export class PlainFace implements Face {
  readonly #tty = process.stdin.isTTY ? new Tty() : undefined;
  readonly keyboard = this.#tty?.keyboard ?? new Keyboard(process.stdin);

  begin(round: Round, heading: readonly string[]): void {
    print([...heading, messages.play.goal(round.board.tiles.length - 1), messages.play.help, ...rowsOf(round)]);
  }

  async show(round: Round, { kind, notes }: Reply): Promise<void> {
    if (kind === 'blank') return;
    const keys = kind === 'keys' ? messages.play.keyList.map((entry) => entry.join(' ')) : [];
    // A script can count on a board after every key. A listener who asked for one row wants just that row.
    const withBoard = kind !== 'end' && !(kind === 'answer' && this.#tty);
    print(['', ...notes.map(({ text }) => text), ...keys, ...(withBoard ? rowsOf(round) : [])]);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }

  say(note: Note): void {
    printNote(note);
  }

  waitingFor(text: string): void {
    if (this.#tty) print([text], process.stderr);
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

  async playAgain(): Promise<boolean> {
    return false;
  }

  close(): void {
    (this.#tty ?? this.keyboard).close();
  }
}
