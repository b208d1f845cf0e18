import type { Keyboard } from './input/keyboard.ts';
import type { Note } from './note.ts';
import type { Reply, Round } from './round/round.ts';

/** How the game meets the player: as plain lines, or as a full screen. */
export interface Face {
  readonly keyboard: Keyboard;
  /** Reveals a board, under a heading that names the record holders. */
  begin(round: Round, heading: readonly string[]): void;
  show(round: Round, reply: Reply): Promise<void>;
  say(note: Note): void;
  /** Says what the game is waiting for, to a person who might wonder. */
  waitingFor(text: string): void;
  /** Waits between the moves of a demonstration. False means that the player has taken over. */
  beat(): Promise<boolean>;
  /** Nothing means that the player gave no answer. */
  ask(question: string): Promise<string | undefined>;
  playAgain(): Promise<boolean>;
  close(): void;
}
