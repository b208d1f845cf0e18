import { setLanguage, type Translation, wordsReady } from '../../words/catalogue.ts';
import languages from '../../words/compiled/languages.ts';

const LANGUAGES: Readonly<Record<string, () => Promise<{ default: Translation }>>> = languages;
const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

const baseOf = (tag: string): string => tag.split('-')[0]!;

/** The best that we have for a wish such as `de-AT`. Regions that begin with X are pseudo-languages, to be asked for by name. */
function offered(wish: string): string | undefined {
  const tags = ['en', ...Object.keys(LANGUAGES)];
  return tags.find((tag) => tag === wish) ?? tags.find((tag) => baseOf(tag) === baseOf(wish) && !tag.includes('-X'));
}

/** Takes the language of `?lang=`, or else the browser's. The page stays English if its words do not come. */
export async function chooseLanguage(): Promise<void> {
  const wishes = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];
  const tag = wishes.map(offered).find(Boolean) ?? 'en';
  const translation = await LANGUAGES[tag]?.().catch(() => undefined);
  if (!translation) return;
  setLanguage(tag, translation.default);
  Object.assign(document.documentElement, { lang: tag, dir: RIGHT_TO_LEFT.test(tag) ? 'rtl' : 'ltr' });
  await wordsReady();
}
