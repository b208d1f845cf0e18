// What the compiled messages call. English ships with the code that says it; another language is laid over it.

/** Loads each part of one language. */
export type Translation = Readonly<Record<string, () => Promise<{ default: object }>>>;

const parts = new Map<string, object>();
const formats = new Map<string, unknown>();
let locale = 'en';
let translation: Translation = {};
let loading: Promise<unknown> = Promise.resolve();

function overlay(words: object, translated: object): void {
  for (const [key, value] of Object.entries(translated)) {
    if (typeof value === 'object') overlay(words[key as keyof object], value);
    else Object.assign(words, { [key]: value });
  }
}

function translate(words: object, part: string): void {
  // A part that does not come stays English.
  const loaded = translation[part]?.().then(
    (module) => overlay(words, module.default),
    () => {},
  );
  loading = Promise.all([loading, loaded]);
}

/** A part's words change in place as its translation arrives, so read a message only when it is needed. */
export function catalogue<Words extends object>(part: string, english: Words): Words {
  parts.set(part, english);
  translate(english, part);
  return english;
}

/** Leaves English, once for the life of the page or process. `wordsReady` says when that is done. */
export function setLanguage(tag: string, chosen: Translation): void {
  [locale, translation] = [tag, chosen];
  formats.clear();
  parts.forEach(translate);
}

/** Settles when all the code loaded so far has its words. */
export const wordsReady = (): Promise<unknown> => loading;

/** Making a format costs far more than using it. */
function format<Format, Options>(
  Kind: new (locale: string, options?: Options) => Format,
  options: Options | undefined,
): Format {
  const key = Kind.name + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(locale, options));
  return formats.get(key) as Format;
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  format(Intl.NumberFormat, options).format(value);

export const formatDate = (value: Date | number, options: Intl.DateTimeFormatOptions): string =>
  format(Intl.DateTimeFormat, options).format(value);

/** With no options, a plain list such as "1, 2, 3". */
export const formatList = (items: readonly string[], options: Intl.ListFormatOptions = { type: 'unit' }): string =>
  format(Intl.ListFormat, options).format(items);

type Forms = { readonly other: string } & Readonly<Record<string, string>>;

export const select = (value: string | boolean, forms: Forms): string =>
  Object.hasOwn(forms, `${value}`) ? forms[`${value}`]! : forms.other;

export const plural = (count: number, forms: Forms, type?: 'ordinal'): string =>
  forms[`=${count}`] ?? select(format(Intl.PluralRules, { type }).select(count), forms);
