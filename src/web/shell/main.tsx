import { options, render } from 'preact';
import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import { openFirstGame } from '../current/opening.ts';
import { whenDrawing } from '../platform/drawing.ts';
import { readText, slots } from '../platform/local.ts';
import { applyAppearance } from '../profile/appearance.ts';
import { applyLanguage } from '../profile/language.ts';
import { App } from './app.tsx';
import { keepForOffline } from './offline.ts';

options.debounceRendering = whenDrawing;
applyAppearance();
ignoreStrayTaps();
keepForOffline();
// If this cannot be loaded, the children of an earlier release wait in storage for the next visit.
const adopted =
  readText('learn') && import('../profile/learn-family.ts').then((code) => code.adoptFamily(), reportError);
void Promise.all([applyLanguage(), adopted]).then(() => {
  openFirstGame();
  render(<App />, document.getElementById('app')!);
  if (slots().some((slot) => readText('classes', 'localStorage', slot)))
    import('../net/class-watch.ts').catch(reportError);
  // Reading the logs properly takes 20 KB of code, which only an unsent result is worth.
  if (readText('races')?.includes('"solved"')) import('../net/race-logs.ts').catch(reportError);
});
