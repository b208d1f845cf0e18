/** One typed character, or the name of a key that sends an escape sequence. */
export type Key = 'up' | 'down' | 'right' | 'left' | 'escape' | 'unknown' | (string & {});

const ESCAPE = '\x1b';
const ARROWS: Readonly<Record<string, Key>> = { A: 'up', B: 'down', C: 'right', D: 'left' };

// What follows the escape: a Linux console function key, a control sequence, or an application-mode key.
const WHOLE = /^(?:\[\[[A-E]|\[[0-?]{0,32}[$@-Z\\-~]|O[A-DFHMP-S])$/;
const UNFINISHED = /^(?:\[\[|\[[0-?]{0,32}|O)$/;

export const isCharacter = (key: Key): boolean => [...key].length === 1;
export const isBlank = (key: Key): boolean => /^\s$/.test(key);
export const isBackspace = (key: Key): boolean => key === '\x7f' || key === '\b';
export const endsLine = (key: Key): boolean => key === '\r' || key === '\n';

/**
 * Turns text into keys, however it is cut into chunks.
 * Node's own keypress reader would not do: it joins Escape and the next letter into one key, which loses a move.
 */
export class KeyDecoder {
  /** What has come since an escape character, while it may still become a sequence. */
  #sequence: string | undefined;

  get waiting(): boolean {
    return this.#sequence !== undefined;
  }

  decode(text: string): Key[] {
    return [...text].flatMap((character) => this.#take(character));
  }

  /** Gives up on the rest of a sequence. */
  flush(): Key[] {
    const sequence = this.#sequence;
    this.#sequence = undefined;
    if (sequence === undefined) return [];
    return [sequence === '' ? 'escape' : 'unknown'];
  }

  #take(character: string): Key[] {
    if (this.#sequence === undefined) {
      if (character !== ESCAPE) return [character];
      this.#sequence = '';
      return [];
    }
    const sequence = this.#sequence + character;
    if (WHOLE.test(sequence)) {
      this.#sequence = undefined;
      return [sequence.startsWith('[[') ? 'unknown' : (ARROWS[character] ?? 'unknown')];
    }
    if (!UNFINISHED.test(sequence)) return [...this.flush(), ...this.#take(character)];
    this.#sequence = sequence;
    return [];
  }
}
