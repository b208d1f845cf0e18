import { type Board, firstCharacters, printable } from '../../puzzle/index.ts';
import { elapsedMs, type Game } from '../game.ts';
import { type Recording, recordingOf } from '../replay.ts';

/** In whole characters. */
export const LONGEST_NAME = 24;
export const LONGEST_GREETING = 120;
export const KEY_BYTES = 32;

export interface SentResult {
  readonly timeMs: number;
  readonly moves: number;
  readonly hinted: boolean;
  /** Missing where the game was too long for a link. */
  readonly recording?: Recording | undefined;
}

export interface Entrant {
  /** Empty for somebody who gave none. */
  readonly name: string;
  readonly result?: SentResult | undefined;
}

export interface SentPicture {
  /** Of a picture in the catalogue or, with a key, of an encrypted photo on the server. */
  readonly id: string;
  readonly key?: Uint8Array | undefined;
  /** The pieces carry their numbers too. */
  readonly numbered: boolean;
}

/** All that one link holds. */
export interface SentPuzzle {
  readonly start: Board;
  /** Missing for number tiles. */
  readonly picture?: SentPicture | undefined;
  readonly from: Entrant;
  readonly greeting: string;
  /** In an answer, whoever sent the puzzle first. */
  readonly to?: Entrant | undefined;
}

export const resultOf = (game: Game): SentResult => ({
  timeMs: elapsedMs(game),
  moves: game.moves,
  hinted: game.hinted,
  recording: recordingOf(game),
});

/** One line of bounded length, with nothing that could reorder the text around it. */
export const tidyText = (text: string, longest: number): string =>
  firstCharacters(printable(text, ' ').replace(/\s+/g, ' ').trim(), longest).trim();
