/** `spoken` puts into words what the full screen shows anyway, so only plain mode prints it. */
export type Tone = 'normal' | 'quiet' | 'good' | 'hint' | 'notice' | 'error' | 'spoken';

/** Something said to the player. Its text may hold outside words: each face makes it printable. */
export interface Note {
  readonly text: string;
  readonly tone: Tone;
}

export const note = (text: string, tone: Tone = 'normal'): Note => ({ text, tone });

export type Say = (note: Note) => void;
