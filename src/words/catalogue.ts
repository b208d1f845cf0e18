// What the compiled messages call. English ships with the code that says it; another language is laid over it.

interface Translator {
  /** Lays a part's translation over its English, now or when it comes. */
  lay(english: object, part: string): void;
  /** Settles when every part is translated, or cannot be. */
  complete(): Promise<unknown>;
}

const parts = new Map<string, object>();
const formats = new Map<string, unknown>();
let tag = 'en';
let locale = 'en';
let translator: Translator | undefined;
let mark: string | undefined;

/** A part's words change in place as its translation arrives, so read a message only when it is needed. */
export function catalogue<Words extends object>(part: string, english: Words): Words {
  parts.set(part, english);
  translator?.lay(english, part);
  return english;
}

export const layParts = (): void => parts.forEach((english, part) => void translator?.lay(english, part));

/** Once for the life of the page or process. `regional`, such as `es-MX`, decides how numbers and dates look. */
export function setLanguage(language: string, regional: string, chosen?: Translator): void {
  // Tiles carry the digits 0 to 9 in every language, so everything that speaks of them does too.
  [tag, locale, translator, mark] = [language, `${regional}-u-ca-gregory-nu-latn`, chosen, undefined];
  formats.clear();
  layParts();
}

/** The tag of the language in use, such as `pt-BR`. */
export const language = (): string => tag;

/** Settles when code that loads on demand has its words. Call it beside the `import`, so that both load at once. */
export const wordsReady = async (): Promise<unknown> => translator?.complete();

/** Making a format costs far more than using it. */
function format<Format, Options>(
  Kind: new (locale: string, options?: Options) => Format,
  options: Options | undefined,
  where = locale,
): Format {
  const key = Kind.name + where + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(where, options));
  return formats.get(key) as Format;
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  format(Intl.NumberFormat, options).format(value);

/** The point or comma before a fraction. It is cheap enough for a running clock. */
export const decimalMark = (): string => (mark ??= locale === 'en' ? '.' : formatNumber(1.5)[1]!);

export const formatDate = (value: Date | number, options: Intl.DateTimeFormatOptions): string =>
  format(Intl.DateTimeFormat, options).format(value);

/** With no options, a plain list such as "1, 2, 3". Some languages put "and" or nothing between units. */
export const formatList = (items: readonly string[], options?: Intl.ListFormatOptions): string =>
  options
    ? format(Intl.ListFormat, options).format(items)
    : items.join(/^(ja|zh)/.test(tag) ? '、' : tag === 'ar' ? '، ' : ', ');

type Forms<Form> = { readonly other: Form } & Readonly<Record<string, Form>>;

export const select = <Form>(value: unknown, forms: Forms<Form>): Form =>
  Object.hasOwn(forms, `${value}`) ? forms[`${value}`]! : forms.other;

/** English that stands in for a missing message keeps the plural rules of English. */
export const plural = <Form>(count: number, forms: Forms<Form>, type?: Intl.PluralRuleType, rules = 'en'): Form =>
  forms[`=${count}`] ?? select(format(Intl.PluralRules, { type }, rules).select(count), forms);
