import text from '../../words/compiled/app.ts';
import { chosenLanguage } from '../profile/first-words.ts';
import { toast } from '../ui/toast.tsx';

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  // Each release that is here, or on its way, keeps its own words for this language.
  for (const worker of [registration.installing, registration.waiting, registration.active]) {
    worker?.postMessage({ language: chosenLanguage });
  }
  // Said only as the page opens, never in the middle of play.
  if (registration.waiting && registration.active) toast(text.updateWaiting);
}

/** Has the site kept for offline play, once the first view is up. Browsers allow it on HTTPS and localhost only. */
export function keepForOffline(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  addEventListener('load', () => {
    register().catch(() => {
      // The game works without it, while there is a network.
    });
  });
}
