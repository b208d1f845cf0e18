import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import text from '../../words/compiled/hints.ts';
import { changeSettings, settings } from '../store/kept/settings.ts';
import { IconButton } from '../ui/button.tsx';
import { bestVoice } from './voices.ts';

const SPEECH_ICON = { path: 'M4 5h16v11H11l-4 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2' };

function stopSpeaking(): void {
  globalThis.speechSynthesis?.cancel();
}

/** Reads text aloud in place of whatever was being said, a little slowly. */
function speak(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** While `asked`, reads out the lines that are new. */
export function useReadAloud(lines: readonly string[], asked: boolean): void {
  const voice = asked ? bestVoice() : undefined;
  const wanted = voice !== undefined;
  const spoken = useRef<readonly string[]>([]);
  useEffect(() => (wanted ? stopSpeaking : undefined), [wanted]);
  useEffect(() => {
    const fresh = lines.filter((line) => !spoken.current.includes(line));
    spoken.current = wanted ? lines : [];
    if (voice && fresh.length > 0) speak(fresh.join(' '), voice);
  }, [lines.join(' '), wanted]);
}

export const wantsVoice = (forChild = false): boolean => settings.value.sound && (settings.value.readAloud ?? forChild);

/** Turns reading aloud on and off, everywhere. Asking for it ends a mute. */
export function VoiceButton({ forChild }: { forChild?: boolean }): JSX.Element | null {
  const on = wantsVoice(forChild);
  if (!bestVoice()) return null;
  return (
    <IconButton
      look="hint-voice"
      icon={SPEECH_ICON}
      label={text.readAloud}
      aria-pressed={on}
      onClick={() => changeSettings(on ? { readAloud: false } : { readAloud: true, sound: true })}
    />
  );
}
