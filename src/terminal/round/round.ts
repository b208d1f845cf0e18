import type { PlayedGame } from '../../coach/index.ts';
import { createSession, type GameAction, lastEventAt, type Mover, newGame, type Session } from '../../game/index.ts';
import { type Board, type Direction, isSolved, OPPOSITE } from '../../puzzle/index.ts';
import text from '../../words/compiled/terminal.ts';
import { isBackspace, isBlank, type Key } from '../input/keys.ts';
import { type Note, note } from '../note.ts';
import { type Advice, adviceAfterMove, moreAdvice, spokenAdvice, type Way, wayAdvice } from './advice.ts';
import { Reader } from './reader.ts';

// Neither is a letter, so that every stray letter still brings up help.
const UNDO = '<';
const SHORTEST_WAY = '!';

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
  /** `search` asks for a solver's way home, which goes to `showWay`. */
  readonly kind: 'play' | 'answer' | 'keys' | 'blank' | 'search' | 'end';
  readonly notes: readonly Note[];
  /** Tile moves that the player has asked to watch. */
  readonly demonstration?: readonly Direction[];
}

export interface RoundOptions {
  /** A steady clock, in milliseconds. */
  readonly now: () => number;
  readonly ranked?: boolean;
}

const spoken = (words: string): Note => note(words, 'spoken');
const play = (...notes: Note[]): Reply => ({ kind: 'play', notes });

/** One game at the terminal, from the reveal to E: what each key does, with no input or output of its own. */
export class Round {
  readonly session: Session;
  keystrokes = 0;
  /** False once a hint has made the game practice. */
  ranked: boolean;
  advice: Advice | undefined;
  /** Every tile moved, by undos and after the numbers were in order too. */
  readonly #moves: Direction[] = [];
  /** When the numbers were first in order, or else when the game ended. */
  #stoppedAtMs: number | undefined;
  /** The hint key whose cost was told at the last press. */
  #warnedOf: Key | undefined;
  readonly #reader = new Reader();

  constructor(start: Board, { now, ranked = false }: RoundOptions) {
    // Only E ends a game here, so the rules never do.
    this.session = createSession(newGame(start), { now, isDone: () => false });
    this.ranked = ranked;
    this.session.listen((report) => {
      if (report.type !== 'moved') return;
      this.#moves.push(report.slide.direction);
      this.advice &&= adviceAfterMove(this.board, report.slide.direction, this.advice);
      if (this.inOrder) this.#stoppedAtMs ??= lastEventAt(this.session.game());
    });
  }

  get board(): Board {
    return this.session.game().board;
  }

  get hinted(): boolean {
    return this.session.game().hinted;
  }

  /** Whether a ranked time is running. */
  get atStake(): boolean {
    return this.ranked && this.#stoppedAtMs === undefined;
  }

  get rankedMs(): number {
    return this.#stoppedAtMs ?? this.session.elapsedMs();
  }

  get played(): PlayedGame {
    return { start: this.session.game().start, moves: this.#moves };
  }

  get inOrder(): boolean {
    return isSolved(this.board);
  }

  press(key: Key): Reply {
    const letter = key.toLowerCase();
    if (letter !== this.#warnedOf && !isBlank(key)) this.#warnedOf = undefined;
    const answer = this.#reader.read(this.board, key);
    if (answer) return { kind: 'answer', notes: answer.map((words) => note(words)) };
    if (isBlank(key)) return { kind: 'blank', notes: [note(text.play.help)] };
    const earlier = this.#reader.finish(this.board).map((words) => note(words));
    const reply = this.#act(letter);
    return { ...reply, notes: [...earlier, ...reply.notes] };
  }

  /** Makes one move of a demonstration. Nobody pressed a key, so it is no keystroke. */
  demonstrate(direction: Direction, last: boolean): Reply {
    const moved = spoken(this.#move({ type: 'slide', direction, count: 1 }, 'coach')!);
    if (this.inOrder) return play(moved, spoken(text.play.inOrder));
    return last ? play(moved, note(text.hint.yourTurn)) : play(moved);
  }

  showWay(way: Way): Reply {
    return this.#advise(wayAdvice(this.board, way)!);
  }

  #act(letter: Key): Reply {
    const way = GAP_WAYS.get(letter);
    if (way) {
      const moved = this.#move({ type: 'slide', direction: OPPOSITE[way], count: 1 }, 'terminal');
      return this.#keystroke(moved, text.play.blocked({ way }));
    }
    if (letter === UNDO || isBackspace(letter)) {
      const moved = this.#move({ type: 'undo' }, 'terminal');
      return this.#keystroke(moved && `${text.play.undone} ${moved}`, text.play.nothingToUndo);
    }
    if (letter === 'e') {
      this.#stoppedAtMs ??= this.session.elapsedMs();
      return { kind: 'end', notes: [] };
    }
    if (letter === 'h' || letter === SHORTEST_WAY) return this.#hint(letter);
    if (letter === '?') return { kind: 'keys', notes: [] };
    if (letter === 's' && this.advice?.stage === 'move') {
      return { ...play(note(text.hint.watch)), demonstration: this.advice.hint.step.moves };
    }
    return play(note(text.play.help));
  }

  /** A key that tries to move counts, whether or not anything moved. */
  #keystroke(moved: string | undefined, whyNot: string): Reply {
    const count = text.play.count({ count: ++this.keystrokes });
    const notes = moved ? [spoken(`${moved} ${count}`)] : [note(whyNot, 'notice'), spoken(count)];
    return this.inOrder ? play(...notes, spoken(text.play.inOrder)) : play(...notes);
  }

  /** Moves a tile and describes that. Nothing means that none could move. */
  #move(action: GameAction, by: Mover): string | undefined {
    const { gap } = this.board;
    if (!this.session.act(action, by)) return undefined;
    return text.play.moved({ tile: this.board.tiles[gap]!, direction: this.#moves.at(-1)! });
  }

  #hint(key: Key): Reply {
    if (this.inOrder) return play(spoken(text.play.inOrder));
    if (this.atStake && this.#warnedOf !== key) {
      this.#warnedOf = key;
      return play(note(text.hint.endsRanking({ key: key.toUpperCase() }), 'notice'));
    }
    if (key !== SHORTEST_WAY) return this.#advise(moreAdvice(this.board, this.advice)!);
    return this.advice?.way ? this.#advise(this.advice) : { kind: 'search', notes: [] };
  }

  #advise(advice: Advice): Reply {
    const cost = this.hinted ? [] : [note(text.hint.noRecord, 'quiet')];
    if (this.atStake) this.ranked = false;
    this.session.act({ type: 'hint' });
    this.advice = advice;
    return play(...spokenAdvice(this.board, advice).map(spoken), ...cost);
  }
}
