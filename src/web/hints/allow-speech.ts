import { settings } from '../store/kept/settings.ts';

/** iOS ignores speech until a page has spoken within a tap, so the first tap says nothing, aloud. */
export function allowSpeechAtFirstTap(): void {
  addEventListener('click', function allow() {
    const { sound, readAloud } = settings.value;
    if (!sound || readAloud === false) return;
    removeEventListener('click', allow);
    globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
  });
}
