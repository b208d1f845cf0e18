import { expect, test, vi } from 'vitest';
import { setLanguage } from '../../words/catalogue.ts';

test('speech is offered only in a voice of the language, once the browser lists one', async () => {
  let listed = [];
  vi.stubGlobal('speechSynthesis', Object.assign(new EventTarget(), { getVoices: () => listed }));
  const { bestVoice, canSpeak } = await import('./voices.ts');
  const voiceIn = (tag) => {
    setLanguage(tag, tag);
    return canSpeak() && bestVoice()?.lang;
  };
  expect([voiceIn('en'), voiceIn('pt-BR')]).toEqual([undefined, false]);
  listed = ['de-DE', 'pt-PT', 'pt_BR', 'zh-HK'].map((lang) => ({ lang, localService: true }));
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  expect(['de', 'pt-BR', 'zh-Hans', 'en'].map(voiceIn)).toEqual(['de-DE', 'pt_BR', false, false]);
});
