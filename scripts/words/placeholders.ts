import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** Everything that a message does with one of its values. */
export interface Use {
  plain: boolean;
  /** The styles in which it is printed as a number. The usual one is ''. */
  readonly styles: Set<string>;
  /** The branches of each select. */
  readonly selects: string[][];
  readonly plurals: { readonly type: Intl.PluralRuleType; readonly forms: string[] }[];
}

export const isPrinted = (use: Use): boolean => use.plain || use.styles.size > 0;
export const isNumeric = (use: Use): boolean => use.styles.size > 0 || use.plurals.length > 0;

/** Throws if the message is not one that can be compiled. */
export function placeholdersOf(message: string): Map<string, Use> {
  const uses = new Map<string, Use>();

  function useOf(name: string): Use {
    if (!uses.has(name)) uses.set(name, { plain: false, styles: new Set(), selects: [], plurals: [] });
    return uses.get(name)!;
  }

  /** `count` is what a # stands for. */
  function visit(element: MessageFormatElement, count?: string): void {
    switch (element.type) {
      case TYPE.literal:
        if (count && element.value.includes('#')) throw new Error(`inside a select, write # as {${count}, number}`);
        return;
      case TYPE.argument:
        useOf(element.value).plain = true;
        return;
      case TYPE.pound:
        useOf(count!).styles.add('');
        return;
      case TYPE.number: {
        const { style } = element;
        if (typeof style === 'string') throw new Error(`write the style "${style}" as a skeleton, such as ::percent`);
        useOf(element.value).styles.add(style ? JSON.stringify(style.parsedOptions) : '');
        return;
      }
      case TYPE.select:
        useOf(element.value).selects.push(Object.keys(element.options));
        for (const { value } of Object.values(element.options)) for (const each of value) visit(each, count);
        return;
      case TYPE.plural:
        if (element.offset) throw new Error('a plural cannot have an offset');
        useOf(element.value).plurals.push({
          type: element.pluralType ?? 'cardinal',
          forms: Object.keys(element.options),
        });
        for (const { value } of Object.values(element.options)) for (const each of value) visit(each, element.value);
        return;
      default:
        throw new Error('pass a date or a time as text, made by formatDate');
    }
  }

  for (const element of parse(message, { ignoreTag: true })) visit(element);
  return uses;
}
