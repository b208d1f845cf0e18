// The page runs this by itself, as soon as it comes, so that the words load beside the main script and not after it.
import { isRightToLeft, languageFor, PSEUDO_LANGUAGE } from '../../words/languages.ts';
import type { Pack } from '../../words/translation.ts';
import { browserStorage } from '../platform/storage.ts';
import { chosenSlot, fullKey } from '../store/slots.ts';

function savedChoice(): unknown {
  try {
    return JSON.parse(browserStorage.local.read(fullKey('settings', chosenSlot(browserStorage)))!).data.language;
  } catch {
    return undefined;
  }
}

const asked = new URLSearchParams(location.search).get('lang');

/** The player's choice, or else that of `?lang=`, or else the browser's. */
export const chosenLanguage: string =
  asked === PSEUDO_LANGUAGE
    ? asked
    : ([savedChoice(), asked, ...navigator.languages].map((wish) => languageFor(`${wish}`)).find(Boolean) ?? 'en');

/** `first` holds the words of the first view. */
export const fetchPack = async (tag: string, file: 'first' | 'rest'): Promise<Pack> => {
  const response = await fetch(`${import.meta.env.WORDS}/${tag}.${file}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
};

async function loadFirst(): Promise<Pack> {
  const pack = await fetchPack(chosenLanguage, 'first');
  Object.assign(document.documentElement, { lang: chosenLanguage, dir: isRightToLeft(chosenLanguage) ? 'rtl' : 'ltr' });
  return pack;
}

/** Nothing for English, which also stands in if the words do not come. */
export const firstWords: Promise<Pack | undefined> | undefined =
  chosenLanguage === 'en' ? undefined : loadFirst().catch(() => undefined);
