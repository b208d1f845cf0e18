// The one place where anything starts. Importing a module elsewhere sets no timer and makes no request.
import { options, render } from 'preact';
import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import text from '../../words/compiled/app.ts';
import { startClassroom } from '../classroom/start.ts';
import { openFirstGame } from '../current/opening.ts';
import { allowSpeechAtFirstTap } from '../hints/allow-speech.ts';
import { hasOldKeys } from '../keeping/migrations/old-keys.ts';
import { startKeeping } from '../keeping/start.ts';
import { keepScoresFresh } from '../net/ranking.ts';
import { hasServer, startOutbox } from '../net/server.ts';
import { whenDrawing } from '../platform/drawing.ts';
import { watchNetwork } from '../platform/network.ts';
import { survivePageTranslation } from '../platform/page-translation.ts';
import { takePreferencesFrom } from '../platform/preferences.ts';
import { startRouter } from '../platform/router.ts';
import { browserStorage } from '../platform/storage.ts';
import { applyAppearance } from '../profile/appearance.ts';
import { applyLanguage } from '../profile/language.ts';
import { watchLock } from '../profile/lock.ts';
import { nobodysStores, openProfile } from '../profile/profile.ts';
import { setPageStores } from '../store/define.ts';
import { settings } from '../store/kept/settings.ts';
import { chosenSlot, pinSlot, slotsIn } from '../store/slots.ts';
import { Alert } from '../ui/alert.tsx';
import { App } from './app.tsx';
import { keepForOffline } from './offline.ts';

const root = document.getElementById('app')!;
const isEmpty = browserStorage.local.keys().length === 0;

async function migrate(): Promise<void> {
  if (hasOldKeys(browserStorage)) (await import('../keeping/migrations/migrate.ts')).migrateStorage(browserStorage);
}

function start(): void {
  const slot = chosenSlot(browserStorage);
  const profile = openProfile(browserStorage, slot);
  setPageStores(profile?.stores ?? nobodysStores(browserStorage));
  takePreferencesFrom(settings);
  // The tab keeps its player when another tab switches, but not when another tab removes them.
  pinSlot(browserStorage, slot);
  browserStorage.onOtherTabWrite(() => slotsIn(browserStorage).includes(slot) || location.reload());
  watchLock(browserStorage, slot);

  applyAppearance();
  if (profile) openFirstGame();
  render(<App slot={slot} profile={profile} />, root);
  allowSpeechAtFirstTap();
  startClassroom();
  keepScoresFresh();
  if (hasServer) watchNetwork();
  startOutbox();
  startKeeping(isEmpty);
}

/** Without its migration, a player's work would seem to be gone, and a pupil would not be locked. */
function offerReload(): void {
  render(<Alert remedy={{ label: text.reload, run: () => location.reload() }}>{text.loadFailed}</Alert>, root);
}

options.debounceRendering = whenDrawing;
startRouter();
ignoreStrayTaps();
survivePageTranslation();
keepForOffline();
Promise.all([applyLanguage(), migrate()]).then(start, offerReload);
