import { signal } from '@preact/signals';
import { language } from '../../words/catalogue.ts';
import { baseOf } from '../../words/languages.ts';

const listVoices = (): SpeechSynthesisVoice[] => globalThis.speechSynthesis?.getVoices() ?? [];

/** Browsers fill in their list a moment after it is first asked for. */
const voices = signal(listVoices());
globalThis.speechSynthesis?.addEventListener?.('voiceschanged', () => (voices.value = listVoices()));

/** The voices of Hong Kong and Macao speak Cantonese. */
const speaks = ({ lang }: SpeechSynthesisVoice): boolean =>
  baseOf(lang) === baseOf(language()) && !/^zh.*(HK|MO)/.test(lang);

/** On the device itself if possible, then of the right country, then the player's own favourite. */
const merit = ({ localService, lang, default: isDefault }: SpeechSynthesisVoice): number =>
  (localService ? 4 : 0) + (/^(pt.BR|zh.CN)/.test(lang) ? 2 : 0) + (isDefault ? 1 : 0);

export const bestVoice = (): SpeechSynthesisVoice | undefined =>
  voices.value.filter(speaks).sort((a, b) => merit(b) - merit(a))[0];

/** Some browsers list no voices and still speak, but only English can be counted on there. */
export const canSpeak = (): boolean =>
  Boolean(globalThis.speechSynthesis) && (voices.value.length > 0 ? Boolean(bestVoice()) : language() === 'en');
