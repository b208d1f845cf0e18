export const canSpeak = (): boolean => Boolean(globalThis.speechSynthesis);

export function stopSpeaking(): void {
  globalThis.speechSynthesis?.cancel();
}

/** Reads text aloud in place of whatever was being said, a little slowly, and on the device itself where it can. */
export function speak(text: string): void {
  if (!canSpeak()) return;
  const { lang } = document.documentElement;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang, rate: 0.9 });
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(lang));
  utterance.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
