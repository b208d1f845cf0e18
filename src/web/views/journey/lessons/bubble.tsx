import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useReadAloud, wantsVoice } from '../../../hints/read-aloud.tsx';
import { announce } from '../../../ui/announcer.tsx';
import { Mascot } from '../mascot.tsx';

/** What the coach is saying. The first line is the headline. */
export function Bubble({ lines, happy }: { lines: readonly string[]; happy?: boolean }): JSX.Element {
  useReadAloud(lines, wantsVoice(true));
  // A live region says nothing of what it starts with.
  useEffect(() => announce(lines.join(' ')), []);
  return (
    <div class="coach-says">
      <Mascot happy={happy} />
      <div class="bubble" aria-live="polite">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </div>
  );
}
