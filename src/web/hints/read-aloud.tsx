import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import text from '../../words/compiled/hints.ts';
import { changeSettings, settings } from '../store/kept/settings.ts';
import { IconButton } from '../ui/button.tsx';
import { bestVoice, canSpeak } from './voices.ts';

const SPEECH_ICON = { path: 'M4 5h16v11H11l-4 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2' };

function stopSpeaking(): void {
  globalThis.speechSynthesis?.cancel();
}

/** Reads text aloud in place of whatever was being said, a little slowly. */
function speak(text: string): void {
  const voice = bestVoice() ?? null;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang ?? 'en', rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** While `asked`, reads out the lines that are new. */
export function useReadAloud(lines: readonly string[], asked: boolean): void {
  const wanted = asked && canSpeak();
  const spoken = useRef<readonly string[]>([]);
  useEffect(() => (wanted ? stopSpeaking : undefined), [wanted]);
  useEffect(() => {
    const fresh = lines.filter((line) => !spoken.current.includes(line));
    spoken.current = wanted ? lines : [];
    if (wanted && fresh.length > 0) speak(fresh.join(' '));
  }, [lines.join(' '), wanted]);
}

export const wantsVoice = (forChild = false): boolean => settings.value.readAloud ?? (forChild && settings.value.sound);

/** Turns reading aloud on and off, everywhere. */
export function VoiceButton({ forChild }: { forChild?: boolean }): JSX.Element | null {
  const on = wantsVoice(forChild);
  if (!canSpeak()) return null;
  return (
    <IconButton
      look="hint-voice"
      icon={SPEECH_ICON}
      label={text.readAloud}
      aria-pressed={on}
      onClick={() => changeSettings({ readAloud: !on })}
    />
  );
}
