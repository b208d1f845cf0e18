// The one place that sees the ICU parser's tree. Checking, compiling and packing all work on pieces.
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Piece, Pieces } from '../../src/words/translation.ts';

/** A piece that shows a value, or branches on it. */
export type Placeholder = Exclude<Piece, string>;

/** Changes a row of pieces: a whole message, or one branch of it. */
export type Finish = (pieces: Pieces) => Pieces;

/** Throws if the message is not one that the game can say. */
export function parseMessage(message: string, finish: Finish = (pieces) => pieces): Pieces {
  /** `count` is what a # stands for. */
  function piece(element: MessageFormatElement, count: string): Piece {
    switch (element.type) {
      case TYPE.literal:
        if (count && element.value.includes('#')) throw new Error(`inside a select, write # as {${count}, number}`);
        return element.value;
      case TYPE.argument:
        return [element.value];
      case TYPE.pound:
        return [count, 'number'];
      case TYPE.number: {
        const { value, style } = element;
        if (typeof style === 'string') throw new Error(`write the style "${style}" as a skeleton, such as ::percent`);
        return style ? [value, 'number', style.parsedOptions as Intl.NumberFormatOptions] : [value, 'number'];
      }
      case TYPE.select:
      case TYPE.plural: {
        if (element.type === TYPE.plural && element.offset) throw new Error('a plural cannot have an offset');
        const kind = element.type === TYPE.select ? 'select' : (element.pluralType ?? 'cardinal');
        const inner = kind === 'select' ? count : element.value;
        const branches = Object.entries(element.options).map(([name, { value }]) => [name, row(value, inner)]);
        return [element.value, kind, Object.fromEntries(branches)];
      }
      default:
        throw new Error('pass a date or a time as text, made by formatDate');
    }
  }

  const row = (elements: readonly MessageFormatElement[], count: string): Pieces =>
    finish(elements.map((element) => piece(element, count)));
  return row(parse(message, { ignoreTag: true }), '');
}

export const branchesOf = ([, kind, branches]: Placeholder): Readonly<Record<string, Pieces>> =>
  !kind || kind === 'number' ? {} : branches;

/** All of a message's placeholders, with those inside its branches. */
export const placeholdersOf = (pieces: Pieces): Placeholder[] =>
  pieces.flatMap((piece) =>
    typeof piece === 'string' ? [] : [piece, ...Object.values(branchesOf(piece)).flatMap(placeholdersOf)],
  );
