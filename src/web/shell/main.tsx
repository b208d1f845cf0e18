// The one place where anything starts. Importing a module elsewhere sets no timer and makes no request.

import { options, render } from 'preact';
import { startKeeping } from '../keeping/start.ts';
import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import { startClassroom } from '../classroom/start.ts';
import { openFirstGame } from '../current/opening.ts';
import { migrateStorage } from '../keeping/migrations/migrate.ts';
import { keepScoresFresh } from '../net/ranking.ts';
import { startOutbox } from '../net/server.ts';
import { whenDrawing } from '../platform/drawing.ts';
import { startRouter } from '../platform/router.ts';
import { browserStorage } from '../platform/storage.ts';
import { applyAppearance } from '../profile/appearance.ts';
import { applyLanguage } from '../profile/language.ts';
import { watchLock } from '../profile/lock.ts';
import { nobodysStores, openProfile } from '../profile/profile.ts';
import { setPageStores } from '../store/define.ts';
import { chosenSlot, pinSlot, slotsIn } from '../store/slots.ts';
import { App } from './app.tsx';
import { keepForOffline } from './offline.ts';

const isEmpty = browserStorage.local.keys().length === 0;
migrateStorage(browserStorage);
const slot = chosenSlot(browserStorage);
const profile = openProfile(browserStorage, slot);
setPageStores(profile?.stores ?? nobodysStores(browserStorage));
// The tab keeps its player when another tab switches, but not when another tab removes them.
pinSlot(browserStorage, slot);
browserStorage.onOtherTabWrite(() => slotsIn(browserStorage).includes(slot) || location.reload());
watchLock(browserStorage, slot);

options.debounceRendering = whenDrawing;
startRouter();
applyAppearance();
ignoreStrayTaps();
keepForOffline();
void applyLanguage().then(() => {
  if (profile) openFirstGame();
  render(<App slot={slot} profile={profile} />, document.getElementById('app')!);
  startClassroom();
  keepScoresFresh();
  startOutbox();
  startKeeping(isEmpty);
});
