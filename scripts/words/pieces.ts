import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Piece, Pieces } from '../../src/words/translation.ts';

/** Changes a row of pieces: a whole message, or one branch of it. */
export type Finish = (pieces: Pieces) => Pieces;

/** Parses a message that `messageFaults` has passed. */
export function piecesOf(message: string, finish: Finish): Pieces {
  /** `count` is what a # stands for. */
  function piece(element: MessageFormatElement, count: string): Piece {
    switch (element.type) {
      case TYPE.literal:
        return element.value;
      case TYPE.pound:
        return [count, 'number'];
      case TYPE.number: {
        const { value, style } = element;
        return style && typeof style === 'object'
          ? [value, 'number', style.parsedOptions as Intl.NumberFormatOptions]
          : [value, 'number'];
      }
      case TYPE.select:
      case TYPE.plural: {
        const kind = element.type === TYPE.select ? 'select' : (element.pluralType ?? 'cardinal');
        const inner = kind === 'select' ? count : element.value;
        const branches = Object.entries(element.options).map(([name, { value }]) => [name, row(value, inner)]);
        return [element.value, kind, Object.fromEntries(branches)];
      }
      default:
        return [element.value];
    }
  }

  const row = (elements: readonly MessageFormatElement[], count: string): Pieces =>
    finish(elements.map((element) => piece(element, count)));
  return row(parse(message, { ignoreTag: true }), '');
}
