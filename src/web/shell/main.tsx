import { options, render } from 'preact';
import { chooseLanguage } from '../i18n/language.ts';
import { ignoreStrayTaps } from '../ui/stray-taps.ts';
import '../ui/theme.css';
import '../ui/controls.css';
import { openFirstGame } from '../current/opening.ts';
import { whenDrawing } from '../platform/drawing.ts';
import { applyAppearance } from '../profile/appearance.ts';
import { App } from './app.tsx';
import { keepForOffline } from './offline.ts';

options.debounceRendering = whenDrawing;
applyAppearance();
ignoreStrayTaps();
keepForOffline();
void chooseLanguage().then(() => {
  openFirstGame();
  render(<App />, document.getElementById('app')!);
});
