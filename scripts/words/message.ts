import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';

const ANY_VALUE = 'string | number';

/** Turns an ICU message into TypeScript: a string, or a function of its named values. */
export function compileMessage(message: string): string {
  const types = new Map<string, string>();

  function value(name: string, type: string): string {
    if (type !== ANY_VALUE || !types.has(name)) types.set(name, type);
    return `v.${name}`;
  }

  function forms(options: Record<string, { value: MessageFormatElement[] }>, count: string | undefined): string {
    const each = Object.entries(options).map(([key, form]) => `${JSON.stringify(key)}: ${template(form.value, count)}`);
    return `{ ${each.join(', ')} }`;
  }

  /** `count` is what a # stands for. */
  function expression(element: MessageFormatElement, count: string | undefined): string {
    switch (element.type) {
      case TYPE.argument:
        return value(element.value, ANY_VALUE);
      case TYPE.pound:
        return `formatNumber(${count})`;
      case TYPE.number: {
        const { style } = element;
        if (typeof style === 'string') throw new Error(`write the style "${style}" as a skeleton, such as ::percent`);
        return `formatNumber(${value(element.value, 'number')}${style ? `, ${JSON.stringify(style.parsedOptions)}` : ''})`;
      }
      case TYPE.select:
        return `select(${value(element.value, 'string | boolean')}, ${forms(element.options, count)})`;
      case TYPE.plural: {
        if (element.offset) throw new Error('a plural cannot have an offset');
        const counted = value(element.value, 'number');
        return `plural(${counted}, ${forms(element.options, counted)}${element.pluralType === 'ordinal' ? ", 'ordinal'" : ''})`;
      }
      default:
        throw new Error('pass a date or a time as text, made by formatDate');
    }
  }

  function template(elements: readonly MessageFormatElement[], count?: string): string {
    const pieces = elements.map((element) =>
      element.type === TYPE.literal ? element.value.replace(/[`\\$]/g, '\\$&') : `\${${expression(element, count)}}`,
    );
    return `\`${pieces.join('')}\``;
  }

  const text = template(parse(message, { ignoreTag: true }));
  const fields = [...types].map(([name, type]) => `readonly ${name}: ${type}`);
  return fields.length === 0 ? text : `(v: { ${fields.join('; ')} }): string => ${text}`;
}
