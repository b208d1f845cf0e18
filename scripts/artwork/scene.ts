import type words from '../../src/words/compiled/artwork.ts';

export interface Scene {
  /** Databases and saved games hold this name, so it must never change. Its title is in src/words/en/artwork.json. */
  readonly id: keyof typeof words.titles;
  /** A circle round the main figure, on the stage. */
  readonly figure: readonly [x: number, y: number, radius: number];
  /** From the back to the front. */
  readonly layers: () => readonly string[];
}
