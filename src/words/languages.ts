/** Each has a folder here, named by the first two letters. */
export const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt-BR', 'ru', 'uk', 'ar', 'hi', 'zh-Hans', 'ja'] as const;

export type Language = (typeof LANGUAGES)[number];

/** For tests and layout work: English, but longer, right to left, and with no plain Latin letter. */
export const PSEUDO_LANGUAGE = 'ar-XB';

export const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_.@]/)[0]!;

export const isRightToLeft = (tag: string): boolean => baseOf(tag) === 'ar';

/** The language that we have for a wish such as `de-AT` or `pt_PT.UTF-8`. */
export const languageFor = (wish: string): Language | undefined =>
  LANGUAGES.find((tag) => baseOf(tag) === baseOf(wish));
