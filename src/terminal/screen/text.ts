import stringWidth from 'string-width';
import { graphemes } from '../input/line.ts';

const WIDE = '\\p{sc=Han}\\p{sc=Hira}\\p{sc=Kana}';
/** Before a space, or beside a Chinese or Japanese letter. Their marks stay with the words that they belong to. */
const BREAK = new RegExp(`(?= )|(?<![ 「（“])(?=[${WIDE}])|(?<=[${WIDE}、。，！？])(?=[\\w「（“])`, 'u');

/** Breaks text into lines of at most `width` terminal cells, between words where it can. */
export function wrap(text: string, width: number): string[] {
  const lines = [''];
  const add = (piece: string): void => {
    const line = lines.at(-1)!;
    if (line && stringWidth(line + piece) > width) lines.push(piece.trimStart());
    else lines[lines.length - 1] = line + piece;
  };
  for (const word of text.split(BREAK)) {
    for (const piece of stringWidth(word) > width ? graphemes(word) : [word]) add(piece);
  }
  return lines;
}

export const pad = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - stringWidth(text)));

export const indentToCentre = (text: string, width: number): number =>
  Math.max(0, Math.floor((width - stringWidth(text)) / 2));

export const centre = (text: string, width: number): string => ' '.repeat(indentToCentre(text, width)) + text;
