// Every sound is a few soft sine notes, made on the spot, so there is nothing to download.
import { settings } from '../settings/settings.ts';

interface Note {
  readonly hertz: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
  /** The pitch at the end, as a share of the start. A fast fall sounds like wood. */
  readonly fall?: number;
}

const chime = (pitches: number[], step: number): Note[] =>
  pitches.map((hertz, index) => ({ hertz, seconds: 0.5, volume: 0.07, delay: index * step }));

const SOUNDS = {
  slide: [{ hertz: 420, seconds: 0.07, volume: 0.11, fall: 0.45 }],
  home: [{ hertz: 640, seconds: 0.09, volume: 0.1, fall: 0.7 }],
  blocked: [{ hertz: 150, seconds: 0.1, volume: 0.12, fall: 0.7 }],
  shuffle: [0, 1, 2, 3, 4].map((index) => ({
    hertz: 330 + index * 60,
    seconds: 0.06,
    volume: 0.07,
    fall: 0.5,
    delay: index * 0.035,
  })),
  star: chime([784, 1175], 0.08),
  win: chime([523, 659, 784, 1047, 1319], 0.09),
} satisfies Record<string, Note[]>;

// Closer than this, clicks blur into a buzz.
const MIN_CLICK_GAP_MS = 45;

let context: AudioContext | undefined;
let lastClickAt = 0;

function playNote(audio: AudioContext, { hertz, seconds, volume, delay = 0, fall = 1 }: Note): void {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio);
  const loudness = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * fall, start + seconds);
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings.value.sound) return;
  const notes: Note[] = SOUNDS[name];
  if (notes.length === 1) {
    if (performance.now() - lastClickAt < MIN_CLICK_GAP_MS) return;
    lastClickAt = performance.now();
  }
  try {
    context ??= new AudioContext();
    if (context.state === 'suspended') context.resume().catch(() => {});
    for (const note of notes) playNote(context, note);
  } catch {
    // A device with no sound still plays.
  }
}
