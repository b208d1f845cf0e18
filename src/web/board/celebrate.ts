import { prefersStillness } from '../platform/preferences.ts';
import { settings } from '../store/kept/settings.ts';
import { playSound } from '../ui/sounds.ts';

/** A fanfare, and confetti unless the player has asked for less motion. */
export function celebrate(): void {
  playSound('win');
  if (prefersStillness() || settings.value.animation === 'off') return;
  import('./confetti.ts').then(
    ({ throwConfetti }) => throwConfetti(),
    () => {
      // The win stands without it.
    },
  );
}
