import { type Signal, signal } from '@preact/signals';
import { language } from '../../words/catalogue.ts';
import { baseOf } from '../../words/languages.ts';

let listed: Signal<SpeechSynthesisVoice[]> | undefined;

/** Browsers fill in their list a moment after it is first asked for. */
function voices(): SpeechSynthesisVoice[] {
  if (!globalThis.speechSynthesis) return [];
  if (!listed) {
    listed = signal(speechSynthesis.getVoices());
    speechSynthesis.addEventListener?.('voiceschanged', () => (listed!.value = speechSynthesis.getVoices()));
  }
  return listed.value;
}

/** The voices of Hong Kong and Macao speak Cantonese. */
const speaks = ({ lang }: SpeechSynthesisVoice): boolean =>
  baseOf(lang) === baseOf(language()) && !/^zh.*(HK|MO)/.test(lang);

/** Of the right country if possible, then the player's own favourite. */
const merit = ({ lang, default: isDefault }: SpeechSynthesisVoice): number =>
  (/^(pt.BR|zh.CN)/.test(lang) ? 2 : 0) + (isDefault ? 1 : 0);

/** Only a voice on the device will do: any other sends the text, names and all, to its maker. */
export const bestVoice = (): SpeechSynthesisVoice | undefined =>
  voices()
    .filter((voice) => voice.localService && speaks(voice))
    .sort((a, b) => merit(b) - merit(a))[0];
