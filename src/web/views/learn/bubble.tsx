import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announcer.tsx';
import { Mascot } from './mascot.tsx';
import { currentProfile } from './profiles.ts';
import { speak, stopSpeaking } from './speech.ts';

interface BubbleProps {
  /** The first is the headline. */
  readonly lines: readonly string[];
  readonly happy?: boolean;
  readonly children?: ComponentChildren;
}

/** What the coach is saying. Screen readers and read-aloud get only the lines that are new. */
export function Bubble({ lines, happy, children }: BubbleProps): JSX.Element {
  const { readAloud } = currentProfile();
  const spoken = useRef<readonly string[]>([]);
  const text = lines.join(' ');

  // A live region says nothing of what it starts with.
  useEffect(() => {
    announce(text);
    return stopSpeaking;
  }, []);
  useEffect(() => {
    const fresh = lines.filter((line) => !spoken.current.includes(line));
    spoken.current = readAloud ? lines : [];
    if (!readAloud) stopSpeaking();
    else if (fresh.length > 0) speak(fresh.join(' '));
  }, [text, readAloud]);

  return (
    <div class="coach-says">
      <Mascot happy={happy} />
      <div class="bubble">
        <div aria-live="polite">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}
