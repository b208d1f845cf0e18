import { options, render } from 'preact';
import '../ui/theme.css';
import '../ui/controls.css';
import { App } from './app.tsx';
import { whenDrawing } from '../platform/drawing.ts';
import { keepForOffline } from './offline.ts';
import { openFirstGame } from '../current/opening.ts';
import { applyAppearance } from '../profile/appearance.ts';

options.debounceRendering = whenDrawing;
applyAppearance();
openFirstGame();
render(<App />, document.getElementById('app')!);
keepForOffline();
