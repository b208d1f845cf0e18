// Every sound is a few soft sine notes, made on the spot, so there is nothing to download.
import { preferences } from '../platform/preferences.ts';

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
  tick: [{ hertz: 660, seconds: 0.15, volume: 0.09 }],
  go: chime([1047, 1319], 0.03),
  star: chime([784, 1175], 0.08),
  win: chime([523, 659, 784, 1047, 1319], 0.09),
} satisfies Record<string, Note[]>;

type SoundName = keyof typeof SOUNDS;

const SAMPLE_RATE = 22_050;
const ATTACK_SECONDS = 0.005;
/** A note's loudness at its end, as a share of its peak. */
const FADED = 0.005;
// Closer than this, clicks blur into a buzz.
const MIN_CLICK_GAP_MS = 60;

const buffers: Partial<Record<SoundName, AudioBuffer>> = {};
let context: AudioContext | undefined;
let lastClickAt = 0;

function synthesize(notes: readonly Note[]): AudioBuffer {
  const end = Math.max(...notes.map(({ seconds, delay = 0 }) => seconds + delay));
  const buffer = new AudioBuffer({ length: Math.ceil(end * SAMPLE_RATE) + 1, sampleRate: SAMPLE_RATE });
  const samples = buffer.getChannelData(0);
  for (const { hertz, seconds, volume, delay = 0, fall = 1 } of notes) {
    for (let index = 0, phase = 0; index < seconds * SAMPLE_RATE; index++) {
      const time = index / SAMPLE_RATE;
      phase += (2 * Math.PI * hertz * fall ** (time / seconds)) / SAMPLE_RATE;
      const loudness = volume * Math.min(1, time / ATTACK_SECONDS) * FADED ** (time / seconds);
      samples[Math.floor(delay * SAMPLE_RATE) + index]! += Math.sin(phase) * loudness;
    }
  }
  return buffer;
}

/** Opening the sound device takes several frames, so it is best done before the first move. */
export function prepareSound(): void {
  try {
    if (preferences().sound) context ??= new AudioContext();
  } catch {
    // A device with no sound still plays.
  }
}

export function playSound(name: SoundName): void {
  prepareSound();
  if (!context || !preferences().sound) return;
  if (SOUNDS[name].length === 1) {
    if (performance.now() - lastClickAt < MIN_CLICK_GAP_MS) return;
    lastClickAt = performance.now();
  }
  const source = new AudioBufferSourceNode(context, { buffer: (buffers[name] ??= synthesize(SOUNDS[name])) });
  if (context.state !== 'running') context.resume().catch(() => {});
  source.connect(context.destination);
  source.start();
}
