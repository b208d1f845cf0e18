import { type Game, newGame, reduce } from '../../game/index.ts';
import { type Board, type Direction, isSolved, OPPOSITE } from '../../puzzle/index.ts';
import { isBlank, type Key } from '../input/keys.ts';
import { messages } from '../messages.ts';
import { type Note, note } from '../note.ts';
import { type Advice, adviceAfterMove, adviceText, litPlaces, moreAdvice, nextOffer } from './advice.ts';
import { Reader } from './reader.ts';

/** Where each key sends the gap. */
const GAP_WAYS: ReadonlyMap<Key, Direction> = new Map([
  ['l', 'L'],
  ['r', 'R'],
  ['u', 'U'],
  ['d', 'D'],
  ['left', 'L'],
  ['right', 'R'],
  ['up', 'U'],
  ['down', 'D'],
]);

export interface Reply {
  readonly kind: 'play' | 'answer' | 'keys' | 'blank' | 'end';
  readonly notes: readonly Note[];
  /** Tile moves that the player has asked to watch. */
  readonly demonstration?: readonly Direction[];
}

export interface RoundOptions {
  /** Milliseconds since the board was revealed. */
  readonly clock: () => number;
  /** Makes the round ranked. It is called the moment the numbers are first in order, unless a hint came before. */
  readonly submit?: ((game: Game) => void) | undefined;
}

const spoken = (text: string): Note => note(text, 'spoken');
const play = (...notes: Note[]): Reply => ({ kind: 'play', notes });

/** One game at the terminal, from the reveal to E: what each key does, with no input or output of its own. */
export class Round {
  keystrokes = 0;
  hinted = false;
  ranked: boolean;
  advice: Advice | undefined;
  #game: Game;
  #submit: RoundOptions['submit'];
  #warnedOfHint = false;
  readonly #clock: () => number;
  readonly #reader = new Reader();

  constructor(start: Board, { clock, submit }: RoundOptions) {
    this.#game = newGame(start);
    this.#clock = clock;
    this.#submit = submit;
    this.ranked = submit !== undefined;
  }

  get board(): Board {
    return this.#game.board;
  }

  get inOrder(): boolean {
    return isSolved(this.board);
  }

  press(key: Key): Reply {
    const letter = key.toLowerCase();
    if (letter !== 'h' && !isBlank(key)) this.#warnedOfHint = false;
    const answer = this.#reader.read(this.board, key);
    if (answer) return { kind: 'answer', notes: answer.map((text) => note(text)) };
    if (isBlank(key)) return { kind: 'blank', notes: [note(messages.play.help)] };
    const earlier = this.#reader.finish(this.board).map((text) => note(text));
    const reply = this.#act(letter);
    return { ...reply, notes: [...earlier, ...reply.notes] };
  }

  /** Makes one move of a demonstration. Nobody pressed a key, so it is no keystroke. */
  demonstrate(direction: Direction, last: boolean): Reply {
    const moved = spoken(this.#slide(direction)!);
    if (this.inOrder) return play(moved, spoken(messages.play.inOrder));
    return last ? play(moved, note(messages.hint.yourTurn)) : play(moved);
  }

  #act(letter: Key): Reply {
    const way = GAP_WAYS.get(letter);
    if (way) return this.#moveGap(way);
    if (letter === 'e') return { kind: 'end', notes: [] };
    if (letter === 'h') return this.#hint();
    if (letter === '?') return { kind: 'keys', notes: [] };
    if (letter === 's' && this.advice?.stage === 'move') {
      return { ...play(note(messages.hint.watch)), demonstration: this.advice.hint.step.moves };
    }
    return play(note(messages.play.help));
  }

  #moveGap(way: Direction): Reply {
    this.keystrokes++;
    const moved = this.#slide(OPPOSITE[way]);
    const count = messages.play.count(this.keystrokes);
    const notes = moved ? [spoken(`${moved} ${count}`)] : [note(messages.play.blocked(way), 'notice'), spoken(count)];
    return this.inOrder ? play(...notes, spoken(messages.play.inOrder)) : play(...notes);
  }

  /** Slides a tile and describes that. Nothing means that a wall is in the way. */
  #slide(direction: Direction): string | undefined {
    // The rules stop at the winning move, but here only E ends the game: further keys play on from the solved board.
    const before = this.#game.status === 'solved' ? newGame(this.board) : this.#game;
    const after = reduce(before, { type: 'slide', direction, count: 1, at: Math.floor(this.#clock()) });
    if (after === before) return undefined;
    this.#game = after;
    this.advice &&= adviceAfterMove(after.board, this.advice);
    if (after.status === 'solved') {
      this.#submit?.(after);
      this.#submit = undefined;
    }
    return messages.play.moved(after.board.tiles[before.board.gap]!, direction);
  }

  #hint(): Reply {
    const advice = moreAdvice(this.board, this.advice);
    if (!advice) return play(spoken(messages.play.inOrder));
    if (this.#submit && !this.#warnedOfHint) {
      this.#warnedOfHint = true;
      return play(note(messages.hint.endsRanking, 'notice'));
    }
    if (this.#submit) this.ranked = false;
    const cost = this.hinted ? [] : [note(messages.hint.noRecord, 'quiet')];
    this.#submit = undefined;
    this.hinted = true;
    this.advice = advice;
    const places = advice.stage === 'goal' ? litPlaces(this.board, advice) : [];
    return play(...[adviceText(advice), ...places, nextOffer(advice)].map(spoken), ...cost);
  }
}
