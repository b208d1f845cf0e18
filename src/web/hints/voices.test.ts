import { expect, test, vi } from 'vitest';
import { setLanguage } from '../../words/catalogue.ts';
import { changeSettings } from '../store/kept/settings.ts';
import { wantsVoice } from './read-aloud.tsx';
import { bestVoice } from './voices.ts';

test('speech is offered only in a voice of the language that is on the device, once the browser lists one', () => {
  let listed = [];
  vi.stubGlobal('speechSynthesis', Object.assign(new EventTarget(), { getVoices: () => listed }));
  const voiceIn = (tag) => {
    setLanguage(tag, tag);
    return bestVoice()?.lang;
  };
  expect(['en', 'pt-BR'].map(voiceIn)).toEqual([undefined, undefined]);
  listed = ['de-DE', 'pt-PT', 'pt_BR', 'zh-HK'].map((lang) => ({ lang, localService: true }));
  listed.push({ lang: 'en-US', localService: false, default: true });
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  expect(['de', 'pt-BR', 'zh-Hans', 'en'].map(voiceIn)).toEqual(['de-DE', 'pt_BR', undefined, undefined]);
});

test('mute silences the voice too', () => {
  changeSettings({ readAloud: true });
  expect(wantsVoice()).toBe(true);
  changeSettings({ sound: false });
  expect([wantsVoice(), wantsVoice(true)]).toEqual([false, false]);
});
