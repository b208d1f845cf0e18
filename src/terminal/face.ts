import type { Step } from '../coach/index.ts';
import type { Board } from '../puzzle/index.ts';
import type { Keyboard } from './input/keyboard.ts';
import type { Note } from './note.ts';
import type { Reply, Round } from './round/round.ts';

/** A position to look at, and what there is to say of it. */
export interface Page {
  readonly board: Board;
  readonly lit?: Pick<Step, 'tiles' | 'cells'> | undefined;
  readonly notes: readonly Note[];
}

/** How the game meets the player: as plain lines, or as a full screen. */
export interface Face {
  readonly keyboard: Keyboard;
  /** Reveals a board, under a heading that names the record holders. */
  begin(round: Round, heading: readonly string[]): void;
  show(round: Round, reply: Reply): Promise<void>;
  say(note: Note): void;
  /** Says what the game is waiting for, to a person who might wonder. */
  waitingFor(text: string): void;
  /** Waits for slow work. Nothing means that the player has stopped it with a key, which stays in the queue. */
  during<T>(text: string, work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined>;
  /** Waits between the moves of a demonstration. False means that the player has taken over. */
  beat(): Promise<boolean>;
  /** Nothing means that the player gave no answer. */
  ask(question: string): Promise<string | undefined>;
  /** Offers the review of the round that has ended, and another game. */
  playAgain(round: Round): Promise<boolean>;
  close(): void;
}
